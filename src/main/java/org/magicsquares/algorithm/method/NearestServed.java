package org.magicsquares.algorithm.method;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.theorem.Implications;

/** Finds the orders or the totals that a refusal calls the nearest, by trying each in turn on both sides of the request. */
public record NearestServed(WantedSquare refused, Trials trials) {
    /** How many are tried on each side. */
    private static final int MOST_TRIED = 2_000;

    /** The first that is served on one side, if any, and whether every nearer one is known to be refused. */
    private record Side(Optional<Long> served, boolean sure) {}

    /** The refusal with the values that it speaks of. If it speaks of no nearest order or total, it is left as it is. */
    public Refusal complete(Refusal refusal) {
        return switch (refusal.code()) {
            case NEAREST_ORDER -> offer(refusal, Option.ORDER, nearestOrders(), MessageCode.SERVED_ORDER);
            case NEAREST_TOTAL -> offer(refusal, Option.SUM, nearestTotals(), MessageCode.SERVED_TOTAL);
            default -> refusal;
        };
    }

    /** @param unsure the wording for when a nearer one might be served after a longer search */
    private static Refusal offer(Refusal refusal, Option option, List<Side> sides, MessageCode unsure) {
        Object[] served = sides.stream().flatMap(side -> side.served.stream()).toArray();
        List<Refusal.WayOut> others =
                refusal.waysOut().stream().filter(way -> way.option() != option).toList();
        if (served.length == 0) {
            // The request has a second fault. Any values that the refusal came with are still a first step.
            return refusal.suggest(
                    MessageCode.REASON_ALONE,
                    refusal.waysOut().stream()
                            .filter(way ->
                                    way.option() != option || !way.values().isEmpty())
                            .toArray(Refusal.WayOut[]::new));
        }
        MessageCode wording = sides.stream().allMatch(Side::sure) ? refusal.code() : unsure;
        return refusal.suggest(
                wording,
                Stream.concat(Stream.of(option.to(served)), others.stream()).toArray(Refusal.WayOut[]::new));
    }

    private List<Side> nearestOrders() {
        int n = refused.choice().order();
        // The square of order 1 has nearly every property, and is what nobody means.
        int least = n == 2 ? 1 : 3;
        OrderLimits limits = trials.limits();
        List<Method> able = Method.ALL.stream()
                .filter(method -> method.sampledOrders().anyMatch(order -> guaranteesAll(method, order)))
                .toList();
        int most = able.isEmpty() ? limits.maxSolveOrder() : limits.maxOrder();
        IntPredicate worthTrying = order ->
                order <= limits.maxSolveOrder() || able.stream().anyMatch(method -> guaranteesAll(method, order));
        return Stream.of(
                        IntStream.iterate(Math.min(n - 1, most), order -> order >= least, order -> order - 1),
                        IntStream.rangeClosed(Math.max(least, n + 1), most))
                .map(orders -> first(orders.filter(worthTrying).asLongStream(), order -> refused.atOrder((int) order)))
                .toList();
    }

    private boolean guaranteesAll(Method method, int order) {
        return method.serves(order, trials.limits())
                && Implications.of(method.guarantees(order), order).containsAll(refused.required());
    }

    /** Adding 1 to every cell adds n to the total, so the next n totals stand for all the rest. */
    private List<Side> nearestTotals() {
        long sum = requireNonNull(refused.sum());
        int n = refused.choice().order();
        return Stream.of(-1L, 1L)
                .map(sign -> LongStream.rangeClosed(1, n).map(distance -> LongMath.saturatedAdd(sum, sign * distance)))
                .map(totals -> first(totals, refused::withSum))
                .toList();
    }

    private Side first(LongStream values, LongFunction<WantedSquare> request) {
        boolean sure = true;
        PrimitiveIterator.OfLong candidates = values.limit(MOST_TRIED).iterator();
        while (candidates.hasNext()) {
            long value = candidates.nextLong();
            Trials.Result result = trials.of(request.apply(value));
            if (result == Trials.Result.SERVED) {
                return new Side(Optional.of(value), sure);
            }
            sure &= result == Trials.Result.REFUSED;
        }
        return new Side(Optional.empty(), sure);
    }
}
