package org.magicsquares.algorithm.find;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * Finds a magic square from a shuffled grid, in stages that each keep what the last achieved: the rows, by exchanges
 * within columns; the columns, by exchanges within rows; the diagonals, by reordering whole rows and columns. Any
 * square can come, but not all are equally likely.
 */
public final class RandomSquare {

    private final int n;
    private final long total;
    private final Dice dice;
    private final int[] cells;
    /** The grid's rows and columns in the order that they will be shown in. */
    private final int[] rows;

    private final int[] columns;
    /** What each move on offer would add to the line in hand. No two of the moves touch the same cell. */
    private final int[] gains;
    /** A hash table: for a gain, the last move that offered it. Entries may be stale, and are checked. */
    private final char[] moveOfGain;

    private RandomSquare(int order, int surplus, Dice dice) {
        int lowCount = order * (order - surplus);
        this.n = order;
        this.total = Square.magicConstant(order) + surplus;
        this.dice = dice;
        this.cells = new int[order * order];
        Arrays.setAll(cells, k -> k < lowCount ? k + 1 : k + 2);
        this.rows = IntStream.range(0, order).toArray();
        this.columns = rows.clone();
        this.gains = new int[order];
        this.moveOfGain = new char[Integer.highestOneBit(order) * 16];
    }

    /**
     * A square of 1..n² whose largest n·surplus numbers are each raised by 1, which adds {@code surplus} to every line.
     * The surplus is below the order, and 0 at order 3.
     */
    public static StoredSquare find(int order, int surplus, Dice dice) {
        Catalogue.requireExists(order);
        checkArgument(
                surplus >= 0 && surplus < (order > 3 ? order : 1), "Order %s has no surplus of %s", order, surplus);
        RandomSquare search = new RandomSquare(order, surplus, dice);
        while (true) {
            dice.shuffle(search.cells);
            if (search.balanceRows()
                    && search.transposed().balanceRows()
                    && search.balanceDiagonal()
                    && search.balanceAntidiagonal()) {
                // The stages favour some turns of a square over others; this evens that out.
                Symmetry turn = Symmetry.values()[dice.below(Symmetry.values().length)];
                int[] ordered = new int[order * order];
                for (int row = 0; row < order; row++) {
                    for (int column = 0; column < order; column++) {
                        ordered[turn.move(row * order + column, order)] = search.at(row, column);
                    }
                }
                return new StoredSquare(order, ordered);
            }
        }
    }

    /** Puts each row right in turn, at the cost of a later one. The last is then right by itself. */
    private boolean balanceRows() {
        for (int row = 0; row < n - 1; row++) {
            int own = row * n;
            long lacking = total;
            for (int k = 0; k < n; k++) {
                lacking -= cells[own + k];
            }
            for (int tries = 0; lacking != 0; tries++) {
                if (tries == 2 * n) {
                    return false;
                }
                int other = (row + 1 + dice.below(n - 1 - row)) * n;
                for (int k = 0; k < n; k++) {
                    gains[k] = cells[other + k] - cells[own + k];
                }
                lacking = makeMoves(n, lacking, k -> Dice.swap(cells, own + k, other + k));
            }
        }
        return true;
    }

    private RandomSquare transposed() {
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < row; column++) {
                Dice.swap(cells, row * n + column, column * n + row);
            }
        }
        return this;
    }

    /** By exchanging pairs of rows. */
    private boolean balanceDiagonal() {
        int[] places = IntStream.range(0, n).toArray();
        long lacking = total - IntStream.range(0, n).mapToLong(k -> at(k, k)).sum();
        for (int tries = 0; lacking != 0 && tries < 2 * n; tries++) {
            dice.shuffle(places);
            for (int k = 0; k < n / 2; k++) {
                int a = places[2 * k];
                int b = places[2 * k + 1];
                gains[k] = across(a, b) - at(a, a) - at(b, b);
            }
            lacking = makeMoves(n / 2, lacking, k -> Dice.swap(rows, places[2 * k], places[2 * k + 1]));
        }
        return lacking == 0;
    }

    /** By exchanging pairs of rows and the same pairs of columns, which keeps the diagonal's numbers on it. */
    private boolean balanceAntidiagonal() {
        int last = n - 1;
        int[] places = IntStream.range(0, n / 2).toArray();
        long lacking =
                total - IntStream.range(0, n).mapToLong(k -> at(k, last - k)).sum();
        for (int tries = 0; lacking != 0 && n > 3 && tries < 2 * n; tries++) {
            dice.shuffle(places);
            for (int k = 0; k < n / 4; k++) {
                places[2 * k] = dice.below(2) == 0 ? places[2 * k] : last - places[2 * k];
                int a = places[2 * k];
                int b = places[2 * k + 1];
                gains[k] = across(b, last - a) + across(a, last - b) - across(a, last - a) - across(b, last - b);
            }
            lacking = makeMoves(n / 4, lacking, k -> {
                Dice.swap(rows, places[2 * k], places[2 * k + 1]);
                Dice.swap(columns, places[2 * k], places[2 * k + 1]);
            });
        }
        return lacking == 0;
    }

    /**
     * Makes moves until the line is near its total, then looks for one or two more that meet it exactly. Failing that
     * it makes one at random, so that the next try differs. Returns what the line still lacks.
     */
    private long makeMoves(int count, long start, IntConsumer move) {
        long lacking = start;
        long near = (long) n * n / 4;
        for (int k = dice.below(count), left = count;
                left > 0 && Math.abs(lacking) > near;
                left--, k = k + 1 == count ? 0 : k + 1) {
            if (Math.abs(lacking - gains[k]) < Math.abs(lacking)) {
                lacking -= make(k, move);
            }
        }
        int mask = moveOfGain.length - 1;
        int wanted = (int) lacking;
        for (int k = 0; k < count && lacking != 0; k++) {
            int partner = moveOfGain[wanted - gains[k] & mask];
            if (gains[k] == wanted) {
                return lacking - make(k, move);
            }
            if (gains[partner] == wanted - gains[k] && partner < k) {
                return lacking - make(k, move) - make(partner, move);
            }
            moveOfGain[gains[k] & mask] = (char) k;
        }
        return lacking == 0 ? 0 : lacking - make(dice.below(count), move);
    }

    /** Makes a move and returns its gain. Making it again would take it back. */
    private int make(int k, IntConsumer move) {
        move.accept(k);
        gains[k] = -gains[k];
        return -gains[k];
    }

    private int across(int a, int b) {
        return at(a, b) + at(b, a);
    }

    private int at(int row, int column) {
        return cells[rows[row] * n + columns[column]];
    }
}
