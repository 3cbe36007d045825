package org.magicsquares.algorithm.puzzle;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Line;

/** Whether the sums alone finish a puzzle, by the solver's named rules. That depends only on which cells are shown. */
final class SumsGrader {
    private final int cells;
    /** Sets of cells, as bits, that each add to the total. */
    private final long[] lines;

    private final long[] linesAndMore;
    /** Sets of cells in which any two give the third. */
    private final long[] triples;

    SumsGrader(int n) {
        this.cells = n * n;
        this.lines = masks(Line.all(n).stream().map(line -> line.cells(n)));
        // At order 3 the centre alone gives the total, and the total gives it.
        this.linesAndMore = masks(
                Stream.concat(Stream.of(Groups.of(n, Set.of())), n == 3 ? Stream.of(new int[] {4}) : Stream.empty()));
        this.triples = masks(n == 3 ? Groups.HALFWAY_AT_ORDER_THREE.stream() : Stream.empty());
    }

    /** @param shown bit k is set if the k-th cell is a clue */
    boolean finishes(long shown, boolean totalShown, Difficulty grade) {
        long known = shown;
        boolean total = totalShown;
        long before = ~known;
        boolean totalBefore = total;
        while (known != before || total != totalBefore) {
            before = known;
            totalBefore = total;
            for (long group : grade == Difficulty.EASY ? lines : linesAndMore) {
                total |= (group & ~known) == 0;
                known |= total && Long.bitCount(group & ~known) == 1 ? group : 0;
            }
            for (long triple : triples) {
                known |= grade != Difficulty.EASY && Long.bitCount(triple & ~known) == 1 ? triple : 0;
            }
        }
        return Long.bitCount(known) == cells;
    }

    static long mask(int[] group) {
        return Arrays.stream(group).mapToLong(cell -> 1L << cell).sum();
    }

    private static long[] masks(Stream<int[]> groups) {
        return groups.mapToLong(SumsGrader::mask).toArray();
    }
}
