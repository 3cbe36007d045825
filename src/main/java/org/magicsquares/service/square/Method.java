package org.magicsquares.service.square;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Orders;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult.Seed;

/** What a user can choose a square by: a construction, {@code auto}, {@code prime} or {@code random}. */
public final class Method {
    static final Method AUTO = new Method(
            new Construction.Description(
                    "auto",
                    List.of(),
                    "Automatic",
                    "The square of MATLAB's and Octave's magic(n): siamese for odd orders, spring-blocks for multiples of 4, and strachey for the rest.",
                    new Orders("order 1, and orders from 3", n -> n != 2)),
            n -> new SquareSource.Constructed(Catalogue.auto(n), n, null));
    static final Method PRIME = new Method(
            new Construction.Description(
                    "prime",
                    List.of(),
                    "Primes",
                    "A square of different primes with the smallest possible total, found by search.",
                    new Orders(
                            "orders 3 to " + PrimeSquare.LARGEST_ORDER, n -> n >= 3 && n <= PrimeSquare.LARGEST_ORDER)),
            n -> new SquareSource.Searched(n, Set.of(Property.PRIME)));

    /** Its seed is fixed unless the user names it, so that a square which auto takes from it depends only on the request. */
    static final Method RANDOM = new Method(
            new Construction.Description(
                    "random",
                    List.of(),
                    "Random",
                    "A square found by search from a shuffled grid. One seed always gives one square.",
                    new Orders("order 1, and orders from 3 to a limit, 1,000 by default", n -> n != 2)),
            n -> new SquareSource.Shuffled(n, Seed.of(0L)));

    public static final List<Method> ALL = Streams.concat(
                    Stream.of(AUTO), Catalogue.ALL.stream().map(Method::of), Stream.of(PRIME, RANDOM))
            .toList();

    /** A method's guarantees repeat with the order's remainders, so this many of its orders stand for them all. */
    private static final int SAMPLED_ORDERS = 13;

    private final Construction.Description description;
    private final IntFunction<SquareSource> source;
    private final int[] sampledOrders;

    private Method(Construction.Description description, IntFunction<SquareSource> source) {
        this.description = description;
        this.source = source;
        this.sampledOrders = IntStream.rangeClosed(4, 1_000_000)
                .filter(description.orders().test())
                .limit(SAMPLED_ORDERS)
                .toArray();
    }

    static Method of(Construction construction) {
        return new Method(construction.description(), n -> new SquareSource.Constructed(construction, n, null));
    }

    public Construction.Description description() {
        return description;
    }

    public String id() {
        return description.id();
    }

    public boolean hasSteps() {
        return sampledOrders().anyMatch(n -> source(n) instanceof SquareSource.Constructed);
    }

    /** What it guarantees at an order or, with none, at every order that it serves from 4 up. */
    public List<Property> guarantees(@Nullable Integer order) {
        boolean dependsOnMoves = id().equals(Walk.UNIFORM_STEP.id());
        return (order == null ? sampledOrders() : IntStream.of(order))
                        .mapToObj(n ->
                                dependsOnMoves ? List.<Property>of() : source(n).guarantees())
                        .reduce((some, others) ->
                                some.stream().filter(others::contains).toList())
                        .orElse(List.of())
                        .stream()
                        .sorted()
                        .toList();
    }

    /** Refuses an order that it does not serve. */
    SquareSource source(int order) {
        return source.apply(order);
    }

    boolean serves(int order, MagicProperties limits) {
        return description.orders().include(order) && order <= source(order).largestOrder(limits);
    }

    IntStream sampledOrders() {
        return IntStream.of(sampledOrders);
    }
}
