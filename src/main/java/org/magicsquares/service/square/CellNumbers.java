package org.magicsquares.service.square;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/**
 * The numbers that fill a square.
 *
 * @param surplus what each line has on top of the progression's total, from raising the largest n·surplus numbers by 1
 */
record CellNumbers(Progression numbers, int surplus) {

    /** @param mayLeaveGap whether a total that no progression has may be met by search instead */
    static CellNumbers of(
            int order, @Nullable Long first, @Nullable Long increment, @Nullable Long sum, boolean mayLeaveGap) {
        CellNumbers cells = sum == null
                ? new CellNumbers(Progression.of(first, increment), 0)
                : forSum(order, first, increment, sum, mayLeaveGap);
        cells.numbers.requireFits(cells.terms(order));
        return cells;
    }

    private static CellNumbers forSum(
            int order, @Nullable Long first, @Nullable Long increment, long sum, boolean mayLeaveGap) {
        Progression asked = Progression.of(first, increment);
        BigInteger n = BigInteger.valueOf(order);
        BigInteger usual = asked.total(order, Square.magicConstant(order));
        BigInteger over = BigInteger.valueOf(sum).subtract(usual);
        if (first != null && over.signum() != 0) {
            throw new Refusal(
                            Refusal.Kind.UNREACHABLE_SUM,
                            "Starting from %d, every line adds to %s, not %d.",
                            first,
                            usual,
                            sum)
                    .suggest(Option.SUM.to(usual), Option.FIRST.to());
        }
        BigInteger surplus = over.mod(n);
        if (surplus.signum() != 0 && !(mayLeaveGap && asked.increment() == 1 && order > 3)) {
            BigInteger below = BigInteger.valueOf(sum).subtract(surplus);
            BigInteger above = below.add(n);
            String why = order == 3
                    ? "The total of a 3×3 square is three times its centre, so with integers it is a multiple of 3."
                    : Words.format(
                            "Adding 1 to every cell adds %d to the total, so this square cannot reach %d.", order, sum);
            Refusal refusal = new Refusal(
                    Refusal.Kind.UNREACHABLE_SUM, "%s The nearest totals are %s and %s.", why, below, above);
            throw order == 3
                    ? refusal.suggest(Option.SUM.to(below, above))
                    : refusal.suggest(Option.SUM.to(below, above), Option.METHOD.to(Method.AUTO.id()));
        }
        BigInteger start = over.subtract(surplus).divide(n).add(BigInteger.valueOf(asked.first()));
        if (start.bitLength() >= Long.SIZE) {
            throw new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "The first number would be %s, which overflows a 64-bit integer.",
                            start)
                    .suggest(Option.INCREMENT.to(), Option.SUM.to());
        }
        return new CellNumbers(new Progression(start.longValue(), asked.increment()), surplus.intValue());
    }

    /** How far along the progression the largest number is. */
    long terms(int order) {
        return (long) order * order + (surplus > 0 ? 1 : 0);
    }

    /** The progression that moves a square of this total to the one asked for. They differ by a multiple of the order. */
    Progression shiftFrom(long total, int order) {
        return new Progression(
                total(order)
                                .subtract(BigInteger.valueOf(total))
                                .divide(BigInteger.valueOf(order))
                                .longValueExact()
                        + 1,
                1);
    }

    BigInteger total(int order) {
        return numbers.total(order, Square.magicConstant(order) + surplus);
    }
}
