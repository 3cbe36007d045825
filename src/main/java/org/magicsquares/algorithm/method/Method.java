package org.magicsquares.algorithm.method;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.MagicianSquare;
import org.magicsquares.algorithm.construct.Orders;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Verifier;

/** A way to make a square: a construction, {@code auto}, the magician's square, or one of the searches, such as {@code prime} and {@code random}. */
public final class Method {
    public static final Method AUTO = new Method(
            new Construction.Description(
                    "auto",
                    List.of(),
                    "Automatic",
                    "The square of MATLAB's and Octave's magic(n): siamese for odd orders, spring-blocks for multiples of 4, and strachey for the rest.",
                    new Orders("order 1, and orders from 3", n -> n != 2)),
            Catalogue::auto,
            Set.of());

    /** It has steps, but no construction, since its numbers depend on the total. It is used only when it is named. */
    public static final Method MAGICIAN = new Method(MagicianSquare.DESCRIPTION, null, Set.of(Property.QUADRANTS));

    static final Method PRIME = new Method(
            new Construction.Description(
                    "prime",
                    List.of(),
                    "Primes",
                    "A square of different primes with the smallest possible total, found by search.",
                    new Orders(
                            "orders 3 to " + PrimeSquare.LARGEST_ORDER, n -> n >= 3 && n <= PrimeSquare.LARGEST_ORDER)),
            null,
            Set.of(Property.PRIME));

    public static final Method RANDOM = new Method(
            new Construction.Description(
                    "random",
                    List.of(),
                    "Random",
                    "A square found by search from a shuffled grid. One seed always gives one square.",
                    new Orders("order 1, and orders from 3 to a limit, 1,000 by default", n -> n != 2)),
            null,
            Set.of());

    public static final List<Method> ALL = Streams.concat(
                    Stream.of(AUTO), Catalogue.ALL.stream().map(Method::of), Stream.of(MAGICIAN, PRIME, RANDOM))
            .toList();

    static final Construction.Description SEARCH = new Construction.Description(
            "search", List.of(), "Search", "A square with given properties.", new Orders("orders from 4", n -> n >= 4));

    /** A method's guarantees repeat with the order's remainders, so this many of its orders stand for them all. */
    private static final int SAMPLED_ORDERS = 13;

    private static final Set<Property> DEPEND_ON_NUMBERING =
            Set.of(Property.PRIME, Property.MULTIPLICATIVE, Property.ANTIMAGIC);

    private final Construction.Description description;
    /** By order. Null for a search, and for the magician's square. */
    private final @Nullable IntFunction<Construction> construction;
    /** What a method with no construction promises. A search looks for these. */
    private final Set<Property> promised;

    private final int[] sampledOrders;
    private final Map<Integer, Set<Property>> verified = new ConcurrentHashMap<>();

    private Method(
            Construction.Description description,
            @Nullable IntFunction<Construction> construction,
            Set<Property> promised) {
        this.description = description;
        this.construction = construction;
        this.promised = promised;
        this.sampledOrders = IntStream.rangeClosed(4, 1_000_000)
                .filter(description.orders().test())
                .limit(SAMPLED_ORDERS)
                .toArray();
    }

    /** The one with this id or alias, whatever its case and accents. */
    public static Optional<Method> named(String name) {
        String id = Words.id(name);
        return ALL.stream()
                .filter(each ->
                        each.id().equals(id) || each.description.aliases().contains(id))
                .findFirst();
    }

    static Method of(Construction construction) {
        return new Method(construction.description(), n -> construction, Set.of());
    }

    /** Among the primes if that is one of the properties. Only {@code auto} leads to it. */
    static Method searchFor(Set<Property> required) {
        return new Method(required.contains(Property.PRIME) ? PRIME.description : SEARCH, null, required);
    }

    public Construction.Description description() {
        return description;
    }

    public String id() {
        return description.id();
    }

    public boolean hasSteps() {
        return isConstruction() || this == MAGICIAN;
    }

    /** Whether it arranges 1 to n² by a rule, so that a grid can be checked against it. */
    public boolean isConstruction() {
        return construction != null;
    }

    /** What it guarantees at an order or, with none, at every order that it serves from 4 up. */
    public List<Property> guarantees(@Nullable Integer order) {
        boolean dependsOnMoves = id().equals(Walk.UNIFORM_STEP.id());
        int[] orders = order == null ? sampledOrders : new int[] {order};
        if (dependsOnMoves || orders.length == 0) {
            return List.of();
        }
        Set<Property> common = EnumSet.allOf(Property.class);
        for (int n : orders) {
            common.retainAll(properties(n));
        }
        return List.copyOf(common);
    }

    /** What its square of this order is sure to be. Unlike {@link #guarantees}, it takes a walk's moves as settled. */
    List<Property> properties(int order) {
        return isConstruction() ? construction(order).guarantees(order) : List.copyOf(promised);
    }

    /** What its square of this order turns out to be, which may be more than it guarantees. It makes the whole square. */
    Set<Property> verifiedProperties(int order) {
        return verified.computeIfAbsent(order, n -> {
            Grid square = Grid.of(construction(n).square(n));
            BigFraction total = BigFraction.of(Square.magicConstant(n));
            return Stream.of(Property.values())
                    .filter(Predicate.not(DEPEND_ON_NUMBERING::contains))
                    .filter(property -> Verifier.confirms(square, total, Set.of(property)))
                    .collect(Sets.toImmutableEnumSet());
        });
    }

    /** Refuses a search, which has no rule to follow. */
    Construction construction(int order) {
        if (construction == null) {
            throw new Refusal(
                            Refusal.Kind.NO_STEPS,
                            "A %s square is found by search, so there are no steps to follow by hand.",
                            id())
                    .suggest(MessageCode.CHOOSE_ANOTHER_METHOD, Option.METHOD.to());
        }
        return construction.apply(order);
    }

    /** Refuses an order at which it has no square, whatever the limits are. */
    void requireServes(int order) {
        Catalogue.requireExists(order);
        if (isConstruction()) {
            Catalogue.requireServes(construction(order), order);
        } else if (this == MAGICIAN && order != MagicianSquare.ORDER) {
            throw new Refusal(
                            Refusal.Kind.UNSUPPORTED_ORDER,
                            "The magician method builds order 4 only, not order %d.",
                            order)
                    .suggest(
                            MessageCode.USE_ORDER_OR_METHOD,
                            Option.ORDER.to(MagicianSquare.ORDER),
                            Option.METHOD.to(AUTO.id()));
        } else if (this == PRIME && order == 1) {
            throw new Refusal(Refusal.Kind.UNSUPPORTED_ORDER, "The prime method starts at order 3.")
                    .suggest(MessageCode.USE_ORDER_OR_METHOD, Option.ORDER.to(3), Option.METHOD.to(AUTO.id()));
        }
    }

    int largestOrder(OrderLimits limits) {
        if (this == PRIME) {
            return PrimeSquare.LARGEST_ORDER;
        }
        return this == RANDOM ? limits.maxRandomOrder() : limits.maxOrder();
    }

    public boolean serves(int order, OrderLimits limits) {
        return description.orders().include(order) && order <= largestOrder(limits);
    }

    IntStream sampledOrders() {
        return IntStream.of(sampledOrders);
    }
}
