package org.magicsquares.algorithm.puzzle;

import com.google.common.collect.Collections2;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The eight sets of cells of order 4 that have one cell in every row, column and diagonal. Adding to the cells of one
 * keeps a square's sums equal, and multiplying them keeps its products equal. Each is given as a column for each row.
 */
final class Transversals {
    static final List<List<Integer>> ALL = Collections2.orderedPermutations(List.of(0, 1, 2, 3)).stream()
            .filter(columns -> meetings(columns, row -> row) == 1 && meetings(columns, row -> 3 - row) == 1)
            .toList();
    /** Two families of four, each of which covers the grid once. Any two of different families share one cell. */
    static final List<List<Integer>> ONE_FAMILY =
            ALL.stream().filter(each -> !meetsTheFirstOnce(each)).toList();

    static final List<List<Integer>> OTHER_FAMILY =
            ALL.stream().filter(Transversals::meetsTheFirstOnce).toList();

    private Transversals() {}

    /** Counted row by row. */
    static IntStream cells(List<Integer> columns) {
        return IntStream.range(0, 4).map(row -> 4 * row + columns.get(row));
    }

    private static boolean meetsTheFirstOnce(List<Integer> columns) {
        return meetings(columns, ALL.get(0)::get) == 1;
    }

    private static long meetings(List<Integer> columns, IntUnaryOperator otherColumns) {
        return IntStream.range(0, 4)
                .filter(row -> columns.get(row) == otherColumns.applyAsInt(row))
                .count();
    }
}
