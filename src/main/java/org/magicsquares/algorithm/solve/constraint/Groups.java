package org.magicsquares.algorithm.solve.constraint;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.ArithmeticUtils;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.theorem.Implications;

/** The sets of cells that have a fixed sum. Whatever the property, a group of k cells adds to k/n of the total. */
public final class Groups {
    /** These follow from the lines at order 4. People use them, and they shorten a search. */
    public static final Map<String, int[]> OF_ORDER_FOUR = ImmutableMap.of(
            "the four corners", new int[] {0, 3, 12, 15},
            "the four centre cells", new int[] {5, 6, 9, 10},
            "the middle cells of the top and bottom rows", new int[] {1, 2, 13, 14},
            "the middle cells of the left and right columns", new int[] {4, 7, 8, 11});

    /** At order 3: a cell, then two that it is halfway between. */
    public static final List<int[]> HALFWAY_AT_ORDER_THREE = List.of(
            new int[][] {{4, 0, 8}, {4, 1, 7}, {4, 2, 6}, {4, 3, 5}, {0, 5, 7}, {2, 3, 7}, {6, 1, 5}, {8, 1, 3}});

    private static final int MOST_CELLS_NAMED = 5;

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
        groups.addAll(n == 4 ? OF_ORDER_FOUR.values() : List.of());
        return groups.toArray(int[][]::new);
    }

    /**
     * The total of a square of integers is a multiple of this, so that each group's share is whole. Broken diagonals ask
     * for more, by Pólya's argument for queens on a torus: weigh each cell by its row plus its column, and by the square of
     * that, and compare the sums modulo n.
     */
    public static int totalStep(int n, int[][] groups, Set<Property> required) {
        int step = Implications.of(required, n).contains(Property.PANDIAGONAL) ? ArithmeticUtils.gcd(n, 6) : 1;
        for (int[] group : groups) {
            step = ArithmeticUtils.lcm(step, n / ArithmeticUtils.gcd(n, group.length));
        }
        return step;
    }

    /** Throws the proof, if no square of integers with these properties has this total. */
    public static void requireWholeShares(int n, Set<Property> required, BigFraction total) throws Contradiction {
        int step = totalStep(n, of(n, required), required);
        if (!Exact.isInteger(total.divide(step))) {
            throw new Contradiction(
                    "At order %d, the required properties make the total of a square of integers a multiple of %d, and %s is not.",
                    n, step, total);
        }
    }

    /** What a sentence calls a group. */
    public static String name(int[] cells, int n) {
        return Stream.concat(
                        Line.all(n).stream().map(line -> Map.entry(line.inWords(), line.cells(n))),
                        OF_ORDER_FOUR.entrySet().stream().filter(each -> n == 4))
                .filter(each -> Arrays.equals(each.getValue(), cells))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> kindOf(cells, n) + " (" + places(cells, n) + ")");
    }

    private static String kindOf(int[] cells, int n) {
        return Stream.of(Requirement.values())
                .filter(each -> each.groups(n).anyMatch(group -> Arrays.equals(group, cells)))
                .findFirst()
                .orElseThrow()
                .groupName(cells, n);
    }

    /** Every cell of a small group. A long one runs in a pattern, which its first two cells and its last show. */
    private static String places(int[] cells, int n) {
        List<String> places = Arrays.stream(cells)
                .mapToObj(cell -> Position.of(cell, n).inWords())
                .toList();
        if (places.size() > MOST_CELLS_NAMED) {
            places = List.of(places.get(0), places.get(1), "…", Iterables.getLast(places));
        }
        return String.join("; ", places);
    }
}
