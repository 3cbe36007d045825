package org.magicsquares.algorithm.solve.constraint;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Words;

/** A property that the solver can insist on. Each is a set of groups of cells that have their share of the total. */
public enum Requirement {
    PANDIAGONAL(Property.PANDIAGONAL, false, n -> n % 4 == 2, Requirement::brokenDiagonals, "a broken diagonal"),
    ASSOCIATIVE(
            Property.ASSOCIATIVE,
            true,
            n -> n % 4 == 2,
            Requirement::oppositePairs,
            "cells opposite through the centre"),
    COMPACT(Property.COMPACT, true, n -> n % 4 == 2, Requirement::blocks, "a 2×2 block");

    private final Property property;
    private final boolean smallGroups;
    private final IntPredicate impossibleAt;
    private final IntFunction<Stream<IntStream>> groups;
    private final String groupName;

    /**
     * @param smallGroups whether a group has a few cells at any order; the algebra is quickest with those first
     * @param impossibleAt the orders at which no square of evenly spaced numbers has the property
     */
    Requirement(
            Property property,
            boolean smallGroups,
            IntPredicate impossibleAt,
            IntFunction<Stream<IntStream>> groups,
            String groupName) {
        this.groupName = groupName;
        this.property = property;
        this.smallGroups = smallGroups;
        this.impossibleAt = impossibleAt;
        this.groups = groups;
    }

    public static Set<Requirement> of(Set<Property> properties) {
        Set<Requirement> requirements = EnumSet.allOf(Requirement.class);
        requirements.removeIf(each -> !properties.contains(each.property));
        checkArgument(requirements.size() == properties.size(), "The solver cannot require all of %s", properties);
        return requirements;
    }

    /** Throws the proof, if a theorem says that evenly spaced numbers cannot have these properties at this order. */
    public static void requirePossible(Set<Property> properties, int order) throws Contradiction {
        List<Property> impossible = of(properties).stream()
                .filter(each -> each.impossibleAt.test(order))
                .map(Requirement::property)
                .sorted()
                .toList();
        if (!impossible.isEmpty()) {
            throw new Contradiction(
                    "No %s square of evenly spaced numbers exists at order 6, 10, 14, …: half of it would need a sum that is not whole.",
                    Words.join(Words.ids(impossible), "or"));
        }
    }

    public Property property() {
        return property;
    }

    String groupName(int order) {
        return this == PANDIAGONAL && order == 5 ? groupName + ", or a cross that follows from those" : groupName;
    }

    boolean hasSmallGroups() {
        return smallGroups;
    }

    Stream<int[]> groups(int order) {
        return groups.apply(order).map(IntStream::toArray);
    }

    private static Stream<IntStream> oppositePairs(int n) {
        return IntStream.range(0, (n * n + 1) / 2)
                .mapToObj(cell -> IntStream.of(cell, n * n - 1 - cell).distinct());
    }

    private static Stream<IntStream> blocks(int n) {
        return IntStream.range(0, n > 1 ? n * n : 0)
                .mapToObj(cell -> IntStream.range(0, 4).map(k -> wrapped(cell / n + k / 2, cell + k % 2, n)));
    }

    private static Stream<IntStream> brokenDiagonals(int n) {
        Stream<IntStream> diagonals = IntStream.range(1, n)
                .boxed()
                .flatMap(shift -> Stream.of(
                        IntStream.range(0, n).map(row -> wrapped(row, shift + row, n)),
                        IntStream.range(0, n).map(row -> wrapped(row, shift - 1 - row, n))));
        return n == 5 ? Stream.concat(diagonals, crossesOfOrderFive()) : diagonals;
    }

    /**
     * Any cell, with the four that an arm reaches as it turns by quarters. These sums follow from the broken diagonals,
     * so they rule nothing out, but with them a search sees dead ends sooner.
     */
    private static Stream<IntStream> crossesOfOrderFive() {
        int[][] arms = {{0, 1}, {1, 1}, {0, 2}, {2, 2}};
        return IntStream.range(0, 25)
                .boxed()
                .flatMap(cell -> Stream.of(arms).map(arm -> {
                    int[] downs = {0, arm[0], arm[1], -arm[0], -arm[1]};
                    int[] rights = {0, arm[1], -arm[0], -arm[1], arm[0]};
                    return IntStream.range(0, 5).map(k -> wrapped(cell / 5 + downs[k], cell + rights[k], 5));
                }));
    }

    private static int wrapped(int row, int column, int n) {
        return Math.floorMod(row, n) * n + Math.floorMod(column, n);
    }
}
