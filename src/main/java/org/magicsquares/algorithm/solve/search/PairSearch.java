package org.magicsquares.algorithm.solve.search;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;

/**
 * A local search for a large associative square of evenly spaced numbers. It finds solutions, and never proves anything.
 *
 * <p>Measure each number from the middle one. Opposite cells then hold +d and −d, so the diagonals are always right, and
 * a line is right if its mirror image is. The search deals the pairs out, and puts the rows right from the outside in, by
 * exchanges with the rows that are still to do. It then does the same for the columns, by exchanges within rows. A line
 * that is nearly right comes right by chance, about once in n² exchanges, so the whole costs about n³.
 */
public final class PairSearch {
    /** Below this the backtracker is quick. */
    private static final int LEAST_ORDER = 12;

    private static final long MOST_NODES = 2_000_000;
    /** A line that is still wrong after this many exchanges for each cell of the grid has too few blanks left. */
    private static final int PATIENCE = 8;

    private final int n;
    private final int size;
    private final int[] freeCells;
    private final BitSet isFree = new BitSet();
    /** Twice each cell's distance from the middle number, counted in steps. */
    private final int[] offsets;

    private final long[] rowSums;
    private final long[] columnSums;
    private final Dice dice = new Dice(0);
    private final Budget budget;

    private PairSearch(int order, Map<Integer, Integer> placed, Budget budget) {
        this.n = order;
        this.size = n * n;
        this.budget = budget;
        this.offsets = new int[size];
        this.rowSums = new long[n];
        this.columnSums = new long[n];
        this.freeCells = IntStream.range(0, size)
                .filter(cell -> !placed.containsKey(cell))
                .toArray();
        placed.forEach(this::write);
        int[] unused = IntStream.range(0, size)
                .map(rank -> 2 * rank - (size - 1))
                .filter(offset -> !placed.containsValue(offset))
                .toArray();
        // Both lists are symmetric, so opposite cells get opposite offsets.
        for (int k = 0; k < freeCells.length; k++) {
            write(freeCells[k], unused[k]);
            isFree.set(freeCells[k]);
        }
    }

    /** Adds associative squares of these ascending, evenly spaced numbers, which must include the clues. */
    public static void offer(Grid clues, List<BigFraction> numbers, Budget budget, Solutions solutions) {
        if (clues.order() >= LEAST_ORDER) {
            placedByClues(clues, numbers)
                    .map(placed -> new PairSearch(clues.order(), placed, budget.share(MOST_NODES)))
                    .ifPresent(search -> search.run(numbers, solutions));
        }
    }

    /** The offset of each clue and of the cell opposite it. Empty if the clues do not pair up. */
    private static Optional<Map<Integer, Integer>> placedByClues(Grid clues, List<BigFraction> numbers) {
        int last = clues.size() - 1;
        BiMap<Integer, Integer> placed = HashBiMap.create();
        if (last % 2 == 0) {
            placed.put(last / 2, 0);
        }
        for (int cell = 0; cell <= last; cell++) {
            if (clues.isBlank(cell)) {
                continue;
            }
            int offset = 2 * Collections.binarySearch(numbers, clues.number(cell)) - last;
            boolean isNew = !placed.containsKey(cell) && !placed.containsValue(offset);
            if (isNew) {
                placed.put(cell, offset);
                placed.put(last - cell, -offset);
            } else if (!Objects.equals(placed.get(cell), offset)) {
                return Optional.empty();
            }
        }
        return Optional.of(placed);
    }

    private void run(List<BigFraction> numbers, Solutions solutions) {
        while (!solutions.isFull() && budget.spend(size)) {
            for (int cell : freeCells) {
                exchange(cell, freeCells[dice.below(freeCells.length)]);
            }
            if (IntStream.range(0, n / 2).allMatch(this::mendRow)
                    && IntStream.range(0, n / 2).allMatch(this::mendColumn)) {
                solutions.add(Grid.of(n, cell -> numbers.get((offsets[cell] + size - 1) / 2)));
            }
        }
    }

    private boolean mendRow(int row) {
        return mend(rowSums, row, () -> row * n + dice.below(n), cell -> lineStillToDo(row) * n + dice.below(n));
    }

    private boolean mendColumn(int column) {
        return mend(columnSums, column, () -> dice.below(n) * n + column, cell -> cell / n * n + lineStillToDo(column));
    }

    /** Any line after this one, up to its mirror image. */
    private int lineStillToDo(int line) {
        return line + 1 + dice.below(n - 1 - 2 * line);
    }

    /** Makes random exchanges until a line is right, and undoes any that takes it far from right. */
    private boolean mend(long[] sums, int line, IntSupplier anyCell, IntUnaryOperator anyPartner) {
        for (int tries = 0; sums[line] != 0 && tries < PATIENCE * size && budget.spend(1); tries++) {
            int cell = anyCell.getAsInt();
            int partner = anyPartner.applyAsInt(cell);
            long allowed = Math.max(Math.abs(sums[line]), size);
            if (isFree.get(cell) && isFree.get(partner)) {
                exchange(cell, partner);
                if (Math.abs(sums[line]) > allowed) {
                    exchange(cell, partner);
                }
            }
        }
        return sums[line] == 0;
    }

    /** Exchanges two cells, and the two that are opposite them. */
    private void exchange(int one, int other) {
        int oneOffset = offsets[one];
        int otherOffset = offsets[other];
        write(one, otherOffset);
        write(size - 1 - one, -otherOffset);
        write(other, oneOffset);
        write(size - 1 - other, -oneOffset);
    }

    private void write(int cell, int offset) {
        rowSums[cell / n] += offset - offsets[cell];
        columnSums[cell % n] += offset - offsets[cell];
        offsets[cell] = offset;
    }
}
