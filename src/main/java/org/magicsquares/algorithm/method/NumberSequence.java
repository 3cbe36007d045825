package org.magicsquares.algorithm.method;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;

/**
 * The numbers that fill a square: a progression, with one number skipped if the total calls for that.
 *
 * @param surplus what each line has on top of the progression's total, from raising the largest n·surplus numbers by 1
 */
public record NumberSequence(int order, Progression progression, int surplus) {

    static NumberSequence of(WantedSquare request) {
        Long first = request.first();
        Long sum = request.sum();
        if (request.wantsPrimes() && (first != null || request.increment() != null || sum != null)) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "A square of primes has its own numbers, and the smallest total that they allow.")
                    .suggest(MessageCode.DROP_NUMBERING, Option.FIRST.to(), Option.INCREMENT.to(), Option.SUM.to());
        }
        if (request.choice().isMagician() && (first != null || request.increment() != null)) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "The magician's square has its own numbers: 1 to 12, and four that follow from the total.")
                    .suggest(MessageCode.DROP_FIRST_AND_INCREMENT, Option.FIRST.to(), Option.INCREMENT.to());
        }
        int order = request.choice().order();
        Progression asked = Progression.of(first, request.increment());
        NumberSequence numbers = sum == null ? new NumberSequence(order, asked, 0) : forSum(order, asked, first, sum);
        numbers.progression.requireFits(numbers.terms());
        return numbers;
    }

    private static NumberSequence forSum(int order, Progression asked, @Nullable Long first, long sum) {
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
                    .suggest(MessageCode.FIRST_CONTRADICTS_SUM, Option.SUM.to(usual), Option.FIRST.to());
        }
        BigInteger surplus = over.mod(n);
        BigInteger start = over.subtract(surplus).divide(n).add(BigInteger.valueOf(asked.first()));
        if (start.bitLength() >= Long.SIZE) {
            throw new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "The first number would be %s, which overflows a 64-bit integer.",
                            start)
                    .suggest(MessageCode.SMALLER_INCREMENT_OR_SUM, Option.INCREMENT.to(), Option.SUM.to());
        }
        return new NumberSequence(order, new Progression(start.longValue(), asked.increment()), surplus.intValue());
    }

    /** How far along the progression the largest number is. */
    public long terms() {
        return (long) order * order + (surplus > 0 ? 1 : 0);
    }

    /** The totals on each side that need no surplus. */
    List<BigInteger> nearestTotals() {
        BigInteger below = progression.total(order, Square.magicConstant(order));
        return List.of(below, below.add(BigInteger.valueOf(order)));
    }

    BigInteger total() {
        return progression.total(order, Square.magicConstant(order) + surplus);
    }
}
