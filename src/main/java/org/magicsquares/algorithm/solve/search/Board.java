package org.magicsquares.algorithm.solve.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * A search in machine integers: put values from a pool into the blanks, so that each group's blanks meet its target.
 *
 * @param values the different values, ascending; a solution gives each blank's index among them
 * @param copies how often each value may be used
 * @param groups the blanks of each group, numbered from 0
 * @param guide a likely value for each blank, or nothing
 * @param ascending pairs of blanks, of which the first may not be greater than the second
 */
public record Board(
        int blanks, long[] values, int[] copies, int[][] groups, long[] targets, long[] guide, int[][] ascending) {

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
        return new Board(
                blanks.length,
                Arrays.copyOf(values, size),
                Arrays.copyOf(copies, size),
                open,
                targets,
                guide,
                new int[0][]);
    }

    /**
     * This board with only one of each set of solutions that the clues' own symmetries turn into each other. A blank must
     * be the least of those that it can move to; then only the symmetries that leave it in place are left to break.
     */
    Board withoutSymmetriesOf(Grid clues) {
        int n = clues.order();
        int[] cells = clues.blanks().toArray();
        List<Symmetry> left = new ArrayList<>(List.of(Symmetry.values()));
        left.removeIf(each -> !each.applyTo(clues).equals(clues));
        List<int[]> pairs = new ArrayList<>();
        for (int blank = 0; blank < cells.length; blank++) {
            int cell = cells[blank];
            for (int image : left.stream()
                    .mapToInt(each -> each.move(cell, n))
                    .filter(other -> other != cell)
                    .distinct()
                    .toArray()) {
                pairs.add(new int[] {blank, Arrays.binarySearch(cells, image)});
            }
            left.removeIf(each -> each.move(cell, n) != cell);
        }
        return new Board(blanks, values, copies, groups, targets, guide, pairs.toArray(int[][]::new));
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
