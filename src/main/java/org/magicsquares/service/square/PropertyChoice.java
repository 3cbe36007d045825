package org.magicsquares.service.square;

import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.theorem.Implications;
import org.magicsquares.algorithm.theorem.Theorem;
import org.magicsquares.service.capacity.MagicProperties;

/** Answers a request for properties: with a proof that no square has them, a method that guarantees them, or a search. */
final class PropertyChoice {
    /** Up to this order a search of 1..n² ends quickly, with a square or a proof. */
    private static final int LARGEST_SEARCHED_ORDER = 5;

    /** A larger total is searched for at this size, and then shifted. */
    private static final long LARGEST_SEARCHED_TOTAL = 1L << 40;

    private final SquareRequest request;
    private final CellNumbers cells;
    private final MagicProperties limits;
    private final int n;
    private final Set<Property> required;

    PropertyChoice(SquareRequest request, CellNumbers cells, MagicProperties limits) {
        this.request = request;
        this.cells = cells;
        this.limits = limits;
        this.n = request.choice().order();
        this.required = request.required();
    }

    /** @param named what the request would get with no properties */
    SquareSource source(SquareSource named) {
        boolean evenlySpaced = !request.wantsPrimes() && cells.surplus() == 0;
        Theorem.against(required, n, evenlySpaced ? Theorem.Scope.EVENLY_SPACED : Theorem.Scope.DIFFERENT_NUMBERS)
                .ifPresent(proof -> {
                    throw noSuchSquare(proof);
                });
        if (isGuaranteed(named.guarantees(), n)) {
            return named;
        }
        List<Method> able = Method.ALL.stream()
                .filter(method -> cells.surplus() == 0 && serves(method, n))
                .toList();
        if (!request.choice().isAuto()) {
            throw new Refusal(
                            Refusal.Kind.NO_KNOWN_METHOD,
                            "The %s method does not guarantee a square of order %d that is %s.",
                            named.id(),
                            n,
                            Property.inWords(required))
                    .suggest(Option.METHOD.to(Stream.concat(Stream.of(Method.AUTO), able.stream())
                            .map(Method::id)
                            .distinct()
                            .toArray()));
        }
        return able.isEmpty() ? search() : able.get(0).source(n);
    }

    private SquareSource search() {
        Set<Property> sums = Sets.immutableEnumSet(Sets.difference(required, Set.of(Property.PRIME)));
        if (sums.stream().allMatch(Requirement::existsFor)) {
            if (request.wantsPrimes()) {
                if (n >= 3 && n <= PrimeSquare.LARGEST_EXHAUSTED_ORDER) {
                    return new SquareSource.Primes(n, sums);
                }
            } else if (n <= (cells.surplus() == 0 ? LARGEST_SEARCHED_ORDER : limits.maxSolveOrder())) {
                return new SquareSource.Solved(
                        n, sums, cells.surplus() == 0 ? null : searchedTotal(), this::noKnownMethod);
            }
        }
        throw noKnownMethod();
    }

    private Long searchedTotal() {
        long total = cells.total(n).longValueExact();
        long near = Longs.constrainToRange(total, -LARGEST_SEARCHED_TOTAL, LARGEST_SEARCHED_TOTAL);
        return near + (total - near) % n;
    }

    private Refusal noSuchSquare(String proof) {
        List<Integer> orders = nearestOrders();
        return orders.isEmpty()
                ? new Refusal(Refusal.Kind.NO_SUCH_SQUARE, "%s", proof).suggest(Option.REQUIRE.to())
                : new Refusal(Refusal.Kind.NO_SUCH_SQUARE, "%s %s", proof, inWords(orders))
                        .suggest(Option.ORDER.to(orders.toArray()), Option.REQUIRE.to());
    }

    private Refusal noKnownMethod() {
        String template = "A magic square of order %d that is %s%s may exist, but no method here makes one. %s";
        String properties = Property.inWords(required);
        if (Method.ALL.stream().anyMatch(method -> serves(method, n))) {
            BigInteger below = cells.total(n).subtract(BigInteger.valueOf(cells.surplus()));
            BigInteger above = below.add(BigInteger.valueOf(n));
            return new Refusal(
                            Refusal.Kind.NO_KNOWN_METHOD,
                            template,
                            n,
                            properties,
                            ", with this total,",
                            "The nearest totals that are served are " + below + " and " + above + ".")
                    .suggest(Option.SUM.to(below, above));
        }
        List<Integer> orders = nearestOrders();
        Refusal refusal = new Refusal(Refusal.Kind.NO_KNOWN_METHOD, template, n, properties, "", inWords(orders));
        return orders.isEmpty()
                ? refusal.suggest(Option.REQUIRE.to())
                : refusal.suggest(Option.ORDER.to(orders.toArray()), Option.REQUIRE.to());
    }

    private static String inWords(List<Integer> orders) {
        return switch (orders.size()) {
            case 0 -> "None guarantees that at any other order from 3, either.";
            case 1 -> "The nearest order that is served is " + orders.get(0) + ".";
            default -> "The nearest orders that are served are " + Words.join(orders, "and") + ".";
        };
    }

    /** The next order below and the next above that some method serves, if there are any. */
    private List<Integer> nearestOrders() {
        List<Method> able = Method.ALL.stream()
                .filter(method -> method.sampledOrders().anyMatch(order -> serves(method, order)))
                .toList();
        return Stream.of(
                        IntStream.iterate(n - 1, order -> order >= 3, order -> order - 1),
                        IntStream.rangeClosed(Math.max(3, n + 1), limits.maxOrder()))
                .filter(orders -> !able.isEmpty())
                .flatMap(orders -> orders.filter(order -> able.stream().anyMatch(method -> serves(method, order)))
                        .limit(1)
                        .boxed())
                .toList();
    }

    private boolean serves(Method method, int order) {
        return method.serves(order, limits) && isGuaranteed(method.guarantees(order), order);
    }

    private boolean isGuaranteed(List<Property> guarantees, int order) {
        return Implications.of(guarantees, order).containsAll(required);
    }
}
