package org.magicsquares.service.square;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;

/**
 * The numbers that fill a square.
 *
 * @param surplus what each line has on top of the progression's total, from raising the largest n·surplus numbers by 1
 */
record CellNumbers(Progression numbers, int surplus) {

    static CellNumbers of(SquareRequest request) {
        Long first = request.first();
        Long sum = request.sum();
        if (request.wantsPrimes() && (first != null || request.increment() != null || sum != null)) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "A square of primes has its own numbers, and the smallest total that they allow.")
                    .suggest(Option.FIRST.to(), Option.INCREMENT.to(), Option.SUM.to());
        }
        int order = request.choice().order();
        Progression asked = Progression.of(first, request.increment());
        CellNumbers cells = sum == null ? new CellNumbers(asked, 0) : forSum(order, asked, first, sum);
        cells.numbers.requireFits(cells.terms(order));
        return cells;
    }

    private static CellNumbers forSum(int order, Progression asked, @Nullable Long first, long sum) {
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

    /** The totals on each side that need no surplus. */
    List<BigInteger> nearestTotals(int order) {
        BigInteger below = numbers.total(order, Square.magicConstant(order));
        return List.of(below, below.add(BigInteger.valueOf(order)));
    }

    BigInteger total(int order) {
        return numbers.total(order, Square.magicConstant(order) + surplus);
    }
}
