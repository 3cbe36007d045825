package org.magicsquares.algorithm.construct;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/** A grid that meets every condition of a normal magic square but one. Each is a small change to a magic square. */
public enum NearMiss {
    NONE("Nothing is wrong: this is a normal magic square."),
    ROWS("Two rows have the wrong total. Everything else is right."),
    COLUMNS("Two columns have the wrong total. Everything else is right."),
    DIAGONAL("The diagonal from the top left has the wrong total. Everything else is right."),
    ANTIDIAGONAL("The diagonal from the top right has the wrong total. Everything else is right."),
    REPEATS("Every line has the right total and every number is in range, but a number repeats."),
    RANGE("Every line has the right total and the numbers all differ, but some are out of range.");

    /** The usual square of order 4 keeps its diagonal's total however it is cycled. */
    private static final long[] WRONG_DIAGONAL_OF_FOUR = {2, 1, 15, 16, 14, 12, 3, 5, 11, 8, 6, 9, 7, 13, 10, 4};

    private final String text;

    NearMiss(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    /** @param n 3 or more */
    public Grid grid(int n) {
        long[] magic = Grid.of(Catalogue.auto(n).square(n)).flat().longs();
        // The two ends of the second column, and of the second row, are on no diagonal.
        return switch (this) {
            case NONE -> grid(magic, n);
            case ROWS -> Grid.of(n, cell -> Exact.of(magic[exchanged(cell, 1, n * (n - 1) + 1)]));
            case COLUMNS -> Grid.of(n, cell -> Exact.of(magic[exchanged(cell, n, 2 * n - 1)]));
            case DIAGONAL -> withWrongDiagonal(magic, n);
            case ANTIDIAGONAL -> Symmetry.FLIP_LEFT_RIGHT.applyTo(withWrongDiagonal(magic, n));
            case REPEATS -> withOtherNumbers(magic, n, true);
            case RANGE -> withOtherNumbers(magic, n, false);
        };
    }

    private static Grid withWrongDiagonal(long[] magic, int n) {
        if (n == 4) {
            return grid(WRONG_DIAGONAL_OF_FOUR, n);
        }
        return IntStream.rangeClosed(2, n)
                .mapToObj(rows -> cycled(magic, n, rows))
                .filter(cells ->
                        IntStream.range(0, n).mapToLong(k -> cells[k * n + k]).sum() != Square.magicConstant(n))
                .map(cells -> grid(cells, n))
                .findFirst()
                .orElseThrow();
    }

    /** Cycles the first rows, and the columns in which the antidiagonal crosses them. Only the diagonal's total can change. */
    private static long[] cycled(long[] magic, int n, int rows) {
        IntUnaryOperator next = row -> row < rows ? (row + 1) % rows : row;
        return IntStream.range(0, n * n)
                .mapToLong(cell -> magic[next.applyAsInt(cell / n) * n + n - 1 - next.applyAsInt(n - 1 - cell % n)])
                .toArray();
    }

    /** Either in range with a repeat, or out of range with none. A shift by n² is sure to give the second. */
    private static Grid withOtherNumbers(long[] magic, int n, boolean repeats) {
        return LongStream.of(1, -1, 2, -2, magic.length)
                .mapToObj(amount -> shifted(magic, n, amount))
                .filter(cells -> repeats == Arrays.stream(cells).allMatch(cell -> cell >= 1 && cell <= magic.length))
                .filter(cells -> repeats == Arrays.stream(cells).distinct().count() < magic.length)
                .map(cells -> grid(cells, n))
                .findFirst()
                .orElseThrow();
    }

    /** Raises some cells and lowers others, so that every line keeps its total. */
    private static long[] shifted(long[] magic, int n, long amount) {
        int lastRow = n * (n - 1);
        int[] raised = n == 3 ? new int[] {1, 5, 6} : new int[] {1, lastRow + n - 2};
        int[] lowered = n == 3 ? new int[] {2, 3, 7} : new int[] {n - 2, lastRow + 1};
        long[] cells = magic.clone();
        for (int k = 0; k < raised.length; k++) {
            cells[raised[k]] += amount;
            cells[lowered[k]] -= amount;
        }
        return cells;
    }

    private static int exchanged(int index, int one, int other) {
        return index == one ? other : index == other ? one : index;
    }

    private static Grid grid(long[] cells, int n) {
        return Grid.of(n, cell -> Exact.of(cells[cell]));
    }
}
