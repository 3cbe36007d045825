package org.magicsquares.algorithm.solve.constraint;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.theorem.Theorem;

/** A property that the solver can insist on. Each is a set of groups of cells that have their share of the total. */
public enum Requirement {
    PANDIAGONAL(Property.PANDIAGONAL, false, Requirement::brokenDiagonals, "a broken diagonal"),
    ASSOCIATIVE(Property.ASSOCIATIVE, true, Requirement::oppositePairs, "cells opposite through the centre"),
    COMPACT(Property.COMPACT, true, Requirement::blocks, "a 2×2 block"),
    ULTRAMAGIC(Property.ULTRAMAGIC, true, n -> Stream.empty(), "", PANDIAGONAL, ASSOCIATIVE),
    MOST_PERFECT(Property.MOST_PERFECT, true, Requirement::diagonalPairs, "cells half a diagonal apart", COMPACT),
    FRANKLIN(Property.FRANKLIN, false, Requirement::halvesAndBends, "a bent diagonal", COMPACT),
    CONCENTRIC(Property.CONCENTRIC, true, Requirement::borderPairs, "cells that face each other across a border"),
    QUADRANTS(Property.QUADRANTS, false, Requirement::quarters, "a quarter");

    private final Property property;
    private final boolean smallGroups;
    private final IntFunction<Stream<IntStream>> groups;
    private final String groupName;
    private final List<Requirement> parts;

    /**
     * @param smallGroups whether a group has a few cells at any order; the algebra is quickest with those first
     * @param parts other requirements whose groups it has too
     */
    Requirement(
            Property property,
            boolean smallGroups,
            IntFunction<Stream<IntStream>> groups,
            String groupName,
            Requirement... parts) {
        this.property = property;
        this.smallGroups = smallGroups;
        this.groups = groups;
        this.groupName = groupName;
        this.parts = List.of(parts);
    }

    /** The requirements of these properties, with their parts. */
    public static Set<Requirement> of(Set<Property> properties) {
        checkArgument(
                properties.stream().allMatch(Requirement::existsFor),
                "The solver cannot require all of %s",
                properties);
        Set<Requirement> requirements = EnumSet.noneOf(Requirement.class);
        for (Requirement each : values()) {
            if (properties.contains(each.property)) {
                requirements.add(each);
                requirements.addAll(each.parts);
            }
        }
        return requirements;
    }

    public static boolean existsFor(Property property) {
        return Stream.of(values()).anyMatch(each -> each.property == property);
    }

    /** Throws the proof, if a theorem says that such numbers cannot have these properties at this order. */
    public static void requirePossible(Set<Property> properties, int order, Theorem.Scope numbers)
            throws Contradiction {
        Optional<String> proof = Theorem.against(properties, order, numbers);
        if (proof.isPresent()) {
            throw new Contradiction("%s", proof.get());
        }
    }

    public Property property() {
        return property;
    }

    /** What a sentence calls one of its groups. */
    String groupName(int[] cells, int order) {
        if (this == FRANKLIN && cells.length < order) {
            return "a half line";
        }
        boolean isCross = this == PANDIAGONAL
                && order == 5
                && crossesOfOrderFive().anyMatch(cross -> Arrays.equals(cross.toArray(), cells));
        return isCross ? "a cross, which has the total in every pandiagonal 5×5 square" : groupName;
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

    private static Stream<IntStream> diagonalPairs(int n) {
        return IntStream.range(0, n % 2 == 0 ? n * n / 2 : 0)
                .mapToObj(cell -> IntStream.of(cell, wrapped(cell / n + n / 2, cell + n / 2, n)));
    }

    /** A corner faces the far corner, and any other cell the one straight across. The core is of order 3 or 4. */
    private static Stream<IntStream> borderPairs(int n) {
        return IntStream.range(0, (n - 3) / 2).boxed().flatMap(ring -> {
            int far = n - 1 - ring;
            return IntStream.range(ring, far)
                    .boxed()
                    .flatMap(k -> Stream.of(
                            IntStream.of(ring * n + k, far * n + (k.equals(ring) ? far : k)),
                            IntStream.of(k * n + far, (k.equals(ring) ? far : k) * n + ring)));
        });
    }

    private static Stream<IntStream> quarters(int n) {
        int half = n / 2;
        return IntStream.range(0, n % 2 == 0 ? 4 : 0)
                .mapToObj(quarter -> IntStream.range(0, half * half)
                        .map(k -> wrapped(quarter / 2 * half + k / half, quarter % 2 * half + k % half, n)));
    }

    /** Each is given for the rows, and reflected for the columns. */
    private static Stream<IntStream> halvesAndBends(int n) {
        return IntStream.range(0, n % 4 == 0 ? n : 0)
                .boxed()
                .flatMap(row -> Stream.of(
                        IntStream.range(row * n, row * n + n / 2),
                        IntStream.range(row * n + n / 2, row * n + n),
                        IntStream.range(0, n).map(k -> wrapped(row + Math.min(k, n - 1 - k), k, n)),
                        IntStream.range(0, n).map(k -> wrapped(row - Math.min(k, n - 1 - k), k, n))))
                .map(IntStream::toArray)
                .flatMap(cells -> Stream.of(
                        IntStream.of(cells), IntStream.of(cells).map(cell -> Symmetry.TRANSPOSE.move(cell, n))));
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
