package org.magicsquares.service;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;

/**
 * The numbers that fill a square.
 *
 * @param surplus what each line has on top of the progression's total, from raising the largest n·surplus numbers by 1
 */
record Filling(Progression numbers, int surplus) {

    /** @param mayLeaveGap whether a total that no progression has may be met by search instead */
    static Filling of(
            int order, @Nullable Long first, @Nullable Long increment, @Nullable Long sum, boolean mayLeaveGap) {
        Filling filling = sum == null
                ? new Filling(Progression.of(first, increment), 0)
                : forSum(order, first, increment, sum, mayLeaveGap);
        filling.numbers.requireFits(filling.terms(order));
        return filling;
    }

    private static Filling forSum(
            int order, @Nullable Long first, @Nullable Long increment, long sum, boolean mayLeaveGap) {
        Progression asked = Progression.of(first, increment);
        BigInteger n = BigInteger.valueOf(order);
        BigInteger usual = asked.total(order, Square.magicConstant(order));
        BigInteger over = BigInteger.valueOf(sum).subtract(usual);
        if (first != null && over.signum() != 0) {
            throw new Refusal(
                    Refusal.Kind.UNREACHABLE_SUM,
                    "With first=%d every line adds to %s, not %d. Give first or sum, and the other follows.",
                    first,
                    usual,
                    sum);
        }
        BigInteger surplus = over.mod(n);
        if (surplus.signum() != 0 && !(mayLeaveGap && asked.increment() == 1 && order > 3)) {
            BigInteger below = BigInteger.valueOf(sum).subtract(surplus);
            throw order == 3
                    ? new Refusal(
                            Refusal.Kind.UNREACHABLE_SUM,
                            "The total of a 3×3 square is three times its centre, so with integers it is a multiple of 3. The nearest totals are %s and %s.",
                            below,
                            below.add(n))
                    : new Refusal(
                            Refusal.Kind.UNREACHABLE_SUM,
                            "Adding 1 to every cell adds %d to the total, so this square cannot reach %d. The nearest totals are %s and %s. With method=auto and no increment, any total can be met, up to the largest random order.",
                            order,
                            sum,
                            below,
                            below.add(n));
        }
        BigInteger start = over.subtract(surplus).divide(n).add(BigInteger.valueOf(asked.first()));
        if (start.bitLength() >= Long.SIZE) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "The first number would be %s, which overflows a 64-bit integer. Bring increment or sum nearer to 0.",
                    start);
        }
        return new Filling(new Progression(start.longValue(), asked.increment()), surplus.intValue());
    }

    /** How far along the progression the largest number is. */
    long terms(int order) {
        return (long) order * order + (surplus > 0 ? 1 : 0);
    }

    BigInteger total(int order) {
        return numbers.total(order, Square.magicConstant(order) + surplus);
    }
}
