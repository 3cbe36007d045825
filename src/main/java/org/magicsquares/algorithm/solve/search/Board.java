package org.magicsquares.algorithm.solve.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Grid;

/**
 * A search in machine integers: put values from a pool into the blanks, so that each group's blanks meet its target.
 *
 * @param values the different values, ascending; a solution gives each blank's index among them
 * @param copies how often each value may be used
 * @param groups the blanks of each group, numbered from 0
 * @param sumOfBlanks what the rows leave for all the blanks together
 * @param guide a likely value for each blank, or nothing
 * @param ascending pairs of blanks, of which the first may not be greater than the second
 */
public record Board(
        int blanks,
        long[] values,
        int[] copies,
        int[][] groups,
        long[] targets,
        long sumOfBlanks,
        long[] guide,
        int[][] ascending) {

    /** Marks a cell that has no clue. */
    public static final long BLANK = Long.MIN_VALUE;

    /**
     * The board of a square.
     *
     * @param cells each clue's value, or {@link #BLANK}
     * @param pool the values for the blanks, ascending, each as often as it may be used
     * @param groups sets of cells, each of whose shares of the total must be whole
     */
    public static Board of(int order, long[] cells, long[] pool, int[][] groups, long total, long[] guide) {
        long[] sums = new long[groups.length];
        for (int group = 0; group < groups.length; group++) {
            int size = groups[group].length;
            // In two parts, so that the product cannot overflow.
            sums[group] = total / order * size + total % order * size / order;
        }
        return withSums(cells, pool, groups, sums, total * order, guide);
    }

    /** The same for cells of any shape, where each group has a sum of its own. */
    public static Board withSums(
            long[] cells, long[] pool, int[][] groups, long[] sums, long sumOfCells, long[] guide) {
        int[] blankAt = new int[cells.length];
        int blanks = 0;
        long sumOfBlanks = sumOfCells;
        for (int cell = 0; cell < cells.length; cell++) {
            blankAt[cell] = cells[cell] == BLANK ? blanks++ : -1;
            sumOfBlanks -= cells[cell] == BLANK ? 0 : cells[cell];
        }
        int[][] open = new int[groups.length][];
        long[] targets = sums.clone();
        for (int group = 0; group < groups.length; group++) {
            int[] members = new int[groups[group].length];
            int count = 0;
            for (int cell : groups[group]) {
                if (blankAt[cell] < 0) {
                    targets[group] -= cells[cell];
                } else {
                    members[count++] = blankAt[cell];
                }
            }
            open[group] = Arrays.copyOf(members, count);
        }
        long[] values = new long[pool.length];
        int[] copies = new int[pool.length];
        int size = 0;
        for (long value : pool) {
            if (size == 0 || values[size - 1] != value) {
                values[size++] = value;
            }
            copies[size - 1]++;
        }
        return new Board(
                blanks,
                Arrays.copyOf(values, size),
                Arrays.copyOf(copies, size),
                open,
                targets,
                sumOfBlanks,
                guide,
                new int[0][]);
    }

    /**
     * This board with only one of each set of solutions that some {@link Rearrangements} turn into each other. A blank must
     * be the least of those that it can move to; then only the rearrangements that leave it in place are left to break.
     */
    Board without(List<int[]> rearrangements, Grid clues) {
        int[] cells = clues.blanks().toArray();
        List<int[]> left = new ArrayList<>(rearrangements);
        List<int[]> pairs = new ArrayList<>();
        for (int blank = 0; blank < cells.length; blank++) {
            int cell = cells[blank];
            int[] images = left.stream()
                    .mapToInt(moves -> moves[cell])
                    .filter(other -> other != cell)
                    .distinct()
                    .toArray();
            for (int image : images) {
                pairs.add(new int[] {blank, Arrays.binarySearch(cells, image)});
            }
            left.removeIf(moves -> moves[cell] != cell);
        }
        return new Board(blanks, values, copies, groups, targets, sumOfBlanks, guide, pairs.toArray(int[][]::new));
    }

    boolean isSolvedBy(int[] indexes) {
        return IntStream.range(0, groups.length)
                .allMatch(group -> targets[group]
                        == Arrays.stream(groups[group])
                                .mapToLong(blank -> values[indexes[blank]])
                                .sum());
    }

    int poolSize() {
        return Arrays.stream(copies).sum();
    }

    /** The groups that each blank is in. */
    int[][] groupsOfBlanks() {
        int[] counts = new int[blanks];
        for (int[] group : groups) {
            for (int blank : group) {
                counts[blank]++;
            }
        }
        int[][] groupsOf = new int[blanks][];
        Arrays.setAll(groupsOf, blank -> new int[counts[blank]]);
        for (int group = 0; group < groups.length; group++) {
            for (int blank : groups[group]) {
                groupsOf[blank][--counts[blank]] = group;
            }
        }
        return groupsOf;
    }
}
