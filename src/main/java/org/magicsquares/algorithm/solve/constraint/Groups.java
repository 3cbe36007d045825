package org.magicsquares.algorithm.solve.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Property;

/** The sets of cells that have a fixed sum. Whatever the property, a group of k cells adds to k/n of the total. */
public final class Groups {
    /** The corners, the centre, and the middles of opposite sides. They follow from the lines, and shorten a search. */
    private static final int[][] IMPLIED_AT_ORDER_FOUR = {{0, 3, 12, 15}, {5, 6, 9, 10}, {1, 2, 13, 14}, {4, 7, 8, 11}};

    private Groups() {}

    /** Their order decides the course of a search, and so which solution comes first. */
    public static int[][] of(int n, Set<Property> required) {
        List<int[]> groups = new ArrayList<>();
        List<int[]> afterLines = new ArrayList<>();
        for (Requirement each : Requirement.of(required)) {
            each.groups(n).forEach((each.hasSmallGroups() ? groups : afterLines)::add);
        }
        Line.all(n).forEach(line -> groups.add(line.cells(n)));
        groups.addAll(afterLines);
        groups.addAll(n == 4 ? List.of(IMPLIED_AT_ORDER_FOUR) : List.of());
        return groups.toArray(int[][]::new);
    }
}
