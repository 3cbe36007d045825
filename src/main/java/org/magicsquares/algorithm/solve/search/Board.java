package org.magicsquares.algorithm.solve.search;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/**
 * A search in machine integers: put values from a pool into the blanks, so that each group's blanks meet its target.
 *
 * @param values the different values, ascending; a solution gives each blank's index among them
 * @param copies how often each value may be used
 * @param groups the blanks of each group, numbered from 0
 * @param guide a likely value for each blank, or nothing
 */
public record Board(int blanks, long[] values, int[] copies, int[][] groups, long[] targets, long[] guide) {

    /** Keeps every sum that a search forms far inside a long. */
    public static final int VALUE_BITS = 52;

    /**
     * @param cells each clue's value; what stands at a blank is ignored
     * @param pool the values for the blanks, ascending, each as often as it may be used
     * @param target a group's sum, by its number of cells
     */
    public static Board of(
            long[] cells, int[] blanks, long[] pool, int[][] groups, LongUnaryOperator target, long[] guide) {
        int[] blankAt = new int[cells.length];
        Arrays.fill(blankAt, -1);
        for (int blank = 0; blank < blanks.length; blank++) {
            blankAt[blanks[blank]] = blank;
        }
        int[][] open = new int[groups.length][];
        long[] targets = new long[groups.length];
        for (int group = 0; group < groups.length; group++) {
            int[] members = new int[groups[group].length];
            int count = 0;
            targets[group] = target.applyAsLong(members.length);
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
        return new Board(blanks.length, Arrays.copyOf(values, size), Arrays.copyOf(copies, size), open, targets, guide);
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
