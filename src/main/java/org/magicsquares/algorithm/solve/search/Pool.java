package org.magicsquares.algorithm.solve.search;

import com.google.common.primitives.Longs;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Refusal;

/**
 * The numbers that the blanks may take. A search works on small integers, so each number stands for its count of
 * units above an origin: 1/2, 3/4 and 5/4 are 0, 1 and 3. That keeps every sum true.
 *
 * @param values the counts, ascending, each as often as it may be used
 * @param numbers the number that each different count stands for
 */
public record Pool(long[] values, NumberList numbers, BigFraction origin, BigFraction unit) {

    /** Keeps every sum that a search forms far inside a long. */
    public static final int VALUE_BITS = 52;

    /** @param integers different, and ascending */
    public static Pool of(long[] integers) {
        return new Pool(integers, new NumberList(integers, integers.length), BigFraction.ZERO, BigFraction.ONE);
    }

    /** What is left of an ascending list once the clues, which it must hold, are taken out. */
    public static Pool of(List<BigFraction> list, List<BigFraction> clues) {
        BigFraction origin = list.get(0);
        BigFraction unit = commonStep(list);
        List<BigFraction> unused = new ArrayList<>(list);
        List<Long> values = new ArrayList<>(list.size());
        list.forEach(number -> values.add(count(number, origin, unit)));
        for (BigFraction clue : clues) {
            int place = Collections.binarySearch(values, count(clue, origin, unit));
            values.remove(place);
            unused.remove(place);
        }
        NumberList numbers = new NumberList(unused.size());
        unused.stream().distinct().forEach(numbers::add);
        return new Pool(Longs.toArray(values), numbers, origin, unit);
    }

    /** A clue's count of units. */
    public long count(BigFraction number) {
        return count(number, origin, unit);
    }

    /** The number that a count stands for. */
    public BigFraction number(long count) {
        return Exact.plus(origin, unit.equals(BigFraction.ONE) ? Exact.of(count) : unit.multiply(count));
    }

    /** What the counts of a line of so many cells add to, if its numbers add to the total. */
    public BigFraction countOfLine(BigFraction total, int cells) {
        return total.subtract(origin.multiply(cells)).divide(unit);
    }

    private static BigFraction commonStep(List<BigFraction> list) {
        BigInteger numerator = BigInteger.ZERO;
        BigInteger denominator = BigInteger.ONE;
        for (BigFraction number : list) {
            BigFraction gap = Exact.minus(number, list.get(0));
            numerator = numerator.equals(BigInteger.ONE) ? numerator : numerator.gcd(gap.getNumerator());
            denominator = Exact.lcm(denominator, Exact.denominator(gap));
        }
        return numerator.signum() == 0 ? BigFraction.ONE : BigFraction.of(numerator, denominator);
    }

    private static long count(BigFraction number, BigFraction origin, BigFraction unit) {
        BigFraction gap = Exact.minus(number, origin);
        BigInteger units = Exact.numerator(unit.equals(BigFraction.ONE) ? gap : gap.divide(unit));
        if (units.compareTo(BigInteger.ONE.shiftLeft(VALUE_BITS)) > 0) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "The listed numbers are too far apart to search among: the greatest may be at most 2^%d equal steps above the least. Use numbers that are closer together.",
                    VALUE_BITS);
        }
        return units.longValue();
    }
}
