package org.magicsquares.service;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Orders;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Property;

/** What {@code method} may name: a construction, {@code auto}, or {@code random}, which has no construction. */
public record Method(Construction.Description description, IntFunction<Optional<Construction>> construction) {

    public static final Method AUTO = new Method(
            new Construction.Description(
                    "auto",
                    List.of(),
                    "Automatic",
                    "The square of MATLAB's and Octave's magic(n): siamese for odd orders, spring-blocks for multiples of 4, and strachey for the rest.",
                    new Orders("order 1, and orders from 3", n -> n != 2)),
            n -> Optional.of(Catalogue.auto(n)));

    static final Method RANDOM = new Method(
            new Construction.Description(
                    "random",
                    List.of(),
                    "Random",
                    "A square found by search from a shuffled grid. One seed always gives one square.",
                    new Orders("order 1, and orders from 3 to a limit, 1,000 by default", n -> n != 2)),
            n -> Optional.empty());

    public static final List<Method> ALL = Stream.of(
                    Stream.of(AUTO),
                    Catalogue.ALL.stream().map(each -> new Method(each.description(), n -> Optional.of(each))),
                    Stream.of(RANDOM))
            .flatMap(Function.identity())
            .toList();

    /** What every square of it is sure to be is what those of these orders all are. */
    private static final int TELLING_ORDERS = 16;

    public String id() {
        return description.id();
    }

    public boolean hasSteps() {
        return !equals(RANDOM);
    }

    /** What it guarantees at an order or, with none, at every order that it serves from 4 up. */
    public List<Property> guarantees(@Nullable Integer order) {
        int[] orders = order != null
                ? new int[] {order}
                : IntStream.rangeClosed(4, TELLING_ORDERS)
                        .filter(description.orders().test())
                        .toArray();
        boolean dependsOnMoves = id().equals(Walk.UNIFORM_STEP.id());
        return Arrays.stream(Property.values())
                .filter(property -> !dependsOnMoves
                        && Arrays.stream(orders)
                                .allMatch(n -> construction
                                        .apply(n)
                                        .filter(each -> each.guarantees(n).contains(property))
                                        .isPresent()))
                .toList();
    }
}
