package org.magicsquares.algorithm.method;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.MagicianSquare;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.theorem.Implications;
import org.magicsquares.algorithm.theorem.Theorem;

/**
 * Decides which method makes a square, in one order: a theorem, the named method, a method that guarantees the properties,
 * one whose square happens to have them, a search, a refusal. {@link NearestServed} fills in a refusal's nearest values.
 */
record MethodChooser(WantedSquare request, int n, NumberSequence numbers, OrderLimits limits) {
    static MethodChooser of(WantedSquare request, OrderLimits limits) {
        request.choice().requireOrder(limits.maxOrder(), "");
        Catalogue.requireExists(request.choice().order());
        return new MethodChooser(request, request.choice().order(), NumberSequence.of(request), limits);
    }

    Method method() {
        proofAgainst().ifPresent(proof -> {
            throw withAlternatives(
                    new Refusal(Refusal.Kind.NO_SUCH_SQUARE, "%s%s", proof, onlyChecked(request.required())));
        });
        Method method = request.choice().isAuto() ? anyMethod().or(this::search).orElseThrow(this::refusal) : named();
        if (request.seed() != null && request.choice().method() != Method.RANDOM) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "Only a random square has a seed.")
                    .suggest(
                            MessageCode.DROP_SEED_OR_USE_RANDOM,
                            Option.SEED.to(),
                            Option.METHOD.to(Method.RANDOM.id()));
        }
        return method;
    }

    private Optional<String> proofAgainst() {
        boolean evenlySpaced = !request.wantsPrimes() && !request.choice().isMagician() && numbers.surplus() == 0;
        return Theorem.against(
                request.required(), n, evenlySpaced ? Theorem.Scope.EVENLY_SPACED : Theorem.Scope.DIFFERENT_NUMBERS);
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
        requireReachesTotal(named);
        if (!impliesRequired(named.properties(n)) && !happensToSuit(named)) {
            Stream<String> able = Method.ALL.stream()
                    .filter(method -> method == Method.AUTO || guaranteesRequired(method) || happensToSuit(method))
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

    private void requireReachesTotal(Method named) {
        if (named == Method.MAGICIAN) {
            MagicianSquare.requireReaches(request.sum());
        } else if (!reachesTotal(named)) {
            throw unreachableSum();
        }
    }

    private Optional<Method> anyMethod() {
        List<Method> reaching = Method.ALL.stream()
                .filter(method -> method != Method.MAGICIAN)
                .filter(this::reachesTotal)
                .toList();
        return reaching.stream()
                .filter(this::guaranteesRequired)
                .findFirst()
                .or(() -> reaching.stream().filter(this::happensToSuit).findFirst());
    }

    private Optional<Method> search() {
        boolean canBeSought =
                request.required().stream().allMatch(each -> each == Property.PRIME || Requirement.existsFor(each));
        boolean inReach = request.wantsPrimes()
                ? n >= 3 && n <= PrimeSquare.LARGEST_EXHAUSTED_ORDER
                : totalIsPossible() && n <= limits.maxSolveOrder();
        return canBeSought && inReach ? Optional.of(Method.searchFor(request.required())) : Optional.empty();
    }

    private boolean totalIsPossible() {
        return numbers.surplus() == 0 || mayLeaveGap();
    }

    private Refusal refusal() {
        return totalIsPossible() ? notMade() : unreachableSum();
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
        return withAlternatives(new Refusal(
                Refusal.Kind.NO_KNOWN_METHOD,
                template,
                n,
                Property.inWords(required),
                numbers.surplus() == 0 ? "" : ", with this total",
                onlyChecked(required)));
    }

    /** Offers to drop the properties, and another total or another order. */
    Refusal withAlternatives(Refusal refusal) {
        boolean otherTotalMayHelp = request.sum() != null
                && Theorem.against(request.required(), n, Theorem.Scope.DIFFERENT_NUMBERS)
                        .isEmpty();
        return otherTotalMayHelp
                ? refusal.suggest(MessageCode.NEAREST_TOTAL, Option.SUM.to(), Option.REQUIRE.to())
                : refusal.suggest(MessageCode.NEAREST_ORDER, Option.ORDER.to(), Option.REQUIRE.to());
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

    private boolean reachesTotal(Method method) {
        return numbers.surplus() == 0 || mayLeaveGap() && method == Method.RANDOM;
    }

    /** Whether the total is one that no progression has, but that a run with a gap in it does. */
    private boolean mayLeaveGap() {
        return numbers.surplus() > 0 && numbers.progression().increment() == 1 && n > 3 && n <= limits.maxRandomOrder();
    }

    private boolean guaranteesRequired(Method method) {
        return method.serves(n, limits) && (request.required().isEmpty() || impliesRequired(method.guarantees(n)));
    }

    /** A small square is checked, since it may be more than its method promises: the bimagic 16 has equal quadrants. */
    private boolean happensToSuit(Method method) {
        boolean canBeChecked = method.isConstruction() && method.serves(n, limits) && n <= limits.maxSolveOrder();
        return canBeChecked && method.verifiedProperties(n).containsAll(request.required());
    }

    private boolean impliesRequired(List<Property> properties) {
        return Implications.of(properties, n).containsAll(request.required());
    }
}
