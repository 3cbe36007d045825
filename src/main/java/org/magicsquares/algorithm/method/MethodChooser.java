package org.magicsquares.algorithm.method;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.theorem.Implications;
import org.magicsquares.algorithm.theorem.Theorem;

/** Decides which method makes a square, in one order: a theorem, the named method, any method, a search, a refusal. */
record MethodChooser(WantedSquare request, int n, NumberSequence numbers, OrderLimits limits) {
    static MethodChooser of(WantedSquare request, OrderLimits limits) {
        request.choice().requireOrder(limits.maxOrder(), "");
        Catalogue.requireExists(request.choice().order());
        return new MethodChooser(request, request.choice().order(), NumberSequence.of(request), limits);
    }

    Method method() {
        proofAgainst(n).ifPresent(proof -> {
            throw new Refusal(Refusal.Kind.NO_SUCH_SQUARE, "%s%s", proof, onlyChecked(request.required()))
                    .suggest(MessageCode.NEAREST_ORDER, Option.ORDER.to(nearestOrders()), Option.REQUIRE.to());
        });
        Method method =
                request.choice().isAuto() ? anyMethod().or(() -> search(n)).orElseThrow(this::refusal) : named();
        if (request.seed() != null && request.choice().method() != Method.RANDOM) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "Only a random square has a seed.")
                    .suggest(
                            MessageCode.DROP_SEED_OR_USE_RANDOM,
                            Option.SEED.to(),
                            Option.METHOD.to(Method.RANDOM.id()));
        }
        return method;
    }

    private Optional<String> proofAgainst(int order) {
        boolean evenlySpaced = !request.wantsPrimes() && numbers.surplus() == 0;
        return Theorem.against(
                request.required(),
                order,
                evenlySpaced ? Theorem.Scope.EVENLY_SPACED : Theorem.Scope.DIFFERENT_NUMBERS);
    }

    private Method named() {
        Method named = request.choice().resolved();
        int largest = named.largestOrder(limits);
        if (n > largest) {
            throw new Refusal(
                            Refusal.Kind.UNSUPPORTED_ORDER,
                            "The %s method goes up to order %,d, not %,d.",
                            named.id(),
                            largest,
                            n)
                    .suggest(
                            MessageCode.USE_ORDER_OR_METHOD,
                            Option.ORDER.to(largest),
                            Option.METHOD.to(Method.AUTO.id()));
        }
        if (!reachesTotal(named)) {
            throw unreachableSum();
        }
        if (!hasProperties(named.properties(n), n)) {
            Stream<String> able = Method.ALL.stream()
                    .filter(method -> method == Method.AUTO || serves(method, n))
                    .map(Method::id);
            throw new Refusal(
                            Refusal.Kind.NO_KNOWN_METHOD,
                            "The %s method does not guarantee a square of order %d that is %s.",
                            named.id(),
                            n,
                            Property.inWords(request.required()))
                    .suggest(MessageCode.USE_METHOD, Option.METHOD.to(able.toArray()), Option.REQUIRE.to());
        }
        return named;
    }

    private Optional<Method> anyMethod() {
        return Method.ALL.stream()
                .filter(method -> serves(method, n) && reachesTotal(method))
                .findFirst();
    }

    /** A search for primes, or for a total that skips a number. Other requests are settled by a method or a theorem wherever a search could finish. */
    private Optional<Method> search(int order) {
        boolean inReach = request.wantsPrimes()
                ? order >= 3 && order <= PrimeSquare.LARGEST_EXHAUSTED_ORDER
                : mayLeaveGap() && order == n && n <= limits.maxSolveOrder();
        return inReach
                        && request.required().stream()
                                .allMatch(each -> each == Property.PRIME || Requirement.existsFor(each))
                ? Optional.of(Method.searchFor(request.required()))
                : Optional.empty();
    }

    private Refusal refusal() {
        if (numbers.surplus() == 0) {
            return notMade().suggest(MessageCode.NEAREST_ORDER, Option.ORDER.to(nearestOrders()), Option.REQUIRE.to());
        }
        return mayLeaveGap() ? notMade() : unreachableSum();
    }

    /** Bimagic squares are published at orders 8 to 25, and Pan and Huang (2020) proved them at the multiples of 4. */
    Refusal notMade() {
        Set<Property> required = request.required();
        boolean exists = required.equals(Set.of(Property.BIMAGIC))
                && numbers.surplus() == 0
                && n >= 8
                && (n <= 25 || n % 4 == 0);
        String template = exists
                ? "A magic square of order %d that is %s%s exists, but is not made here.%s"
                : "No method here makes a magic square of order %d that is %s%s.%s";
        return withNearestTotals(new Refusal(
                Refusal.Kind.NO_KNOWN_METHOD,
                template,
                n,
                Property.inWords(required),
                numbers.surplus() == 0 ? "" : ", with this total",
                onlyChecked(required)));
    }

    /** Offers to drop the properties or, if the total skips a number, the nearest totals that do not. */
    Refusal withNearestTotals(Refusal refusal) {
        return numbers.surplus() == 0
                ? refusal.suggest(MessageCode.REASON_ALONE, Option.REQUIRE.to())
                : refusal.suggest(
                        MessageCode.NEAREST_TOTAL,
                        Option.SUM.to(numbers.nearestTotals().toArray()),
                        Option.REQUIRE.to());
    }

    /** A remark for someone who requires only antimagic or multiplicative, and so does not mean a square that is magic too. */
    private static String onlyChecked(Set<Property> required) {
        return required.equals(Set.of(Property.ANTIMAGIC)) || required.equals(Set.of(Property.MULTIPLICATIVE))
                ? " A square that is only " + Property.inWords(required) + " can be checked here, but not made."
                : "";
    }

    private Refusal unreachableSum() {
        String why = n == 3
                ? "The total of a 3×3 square is three times its centre, so with integers it is a multiple of 3."
                : Words.format(
                        "Adding 1 to every cell adds %d to the total, so this square cannot reach %s.",
                        n, String.valueOf(request.sum()));
        List<BigInteger> totals = numbers.nearestTotals();
        Refusal refusal = new Refusal(
                Refusal.Kind.UNREACHABLE_SUM,
                "%s The nearest totals are %s and %s.",
                why,
                totals.get(0),
                totals.get(1));
        Refusal.WayOut sum = Option.SUM.to(totals.toArray());
        return mayLeaveGap()
                ? refusal.suggest(MessageCode.ANY_TOTAL_WITH_AUTO, sum, Option.METHOD.to(Method.AUTO.id()))
                : refusal.suggest(MessageCode.REASON_ALONE, sum);
    }

    /** The next order below and the next above that a method or a search serves, if there are any. */
    private Object[] nearestOrders() {
        List<Method> able = Method.ALL.stream()
                .filter(method -> method.sampledOrders().anyMatch(order -> serves(method, order)))
                .toList();
        IntPredicate served = order -> able.stream().anyMatch(method -> serves(method, order))
                || search(order).isPresent() && proofAgainst(order).isEmpty();
        int largest = able.isEmpty() ? PrimeSquare.LARGEST_EXHAUSTED_ORDER : limits.maxOrder();
        return Stream.of(
                        IntStream.iterate(Math.min(n - 1, largest), order -> order >= 3, order -> order - 1),
                        IntStream.rangeClosed(Math.max(3, n + 1), largest))
                .flatMap(orders -> orders.filter(served).limit(1).boxed())
                .toArray();
    }

    private boolean reachesTotal(Method method) {
        return numbers.surplus() == 0 || mayLeaveGap() && method == Method.RANDOM;
    }

    /** Whether the total is one that no progression has, but that a run with a gap in it does. */
    private boolean mayLeaveGap() {
        return numbers.surplus() > 0 && numbers.progression().increment() == 1 && n > 3 && n <= limits.maxRandomOrder();
    }

    private boolean serves(Method method, int order) {
        return method.serves(order, limits)
                && (request.required().isEmpty() || hasProperties(method.guarantees(order), order));
    }

    private boolean hasProperties(List<Property> guarantees, int order) {
        return Implications.of(guarantees, order).containsAll(request.required());
    }
}
