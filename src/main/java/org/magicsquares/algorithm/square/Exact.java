package org.magicsquares.algorithm.square;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/** Exact numbers are {@link BigFraction}s. These are the few things that the library does not say about them. */
public final class Exact {
    /** Adding fractions makes each as long as their common denominator, so these two bound the time that a check takes. */
    public static final int MOST_DENOMINATOR_DIGITS = 2_000;

    public static final long MOST_SCALED_DIGITS = 50_000_000;

    private static final BigInteger FIVE = BigInteger.valueOf(5);
    private static final double BITS_PER_FIVE = Math.log(5) / Math.log(2);

    /** Most cells and sums are among these. Sharing them spares making them, and makes comparing them quick. */
    private static final BigFraction[] SMALL =
            IntStream.range(Exact.LEAST_SMALL, 2048).mapToObj(BigFraction::of).toArray(BigFraction[]::new);

    private static final int LEAST_SMALL = -256;

    private Exact() {}

    public static BigFraction of(long integer) {
        return integer >= LEAST_SMALL && integer < LEAST_SMALL + SMALL.length
                ? SMALL[(int) integer - LEAST_SMALL]
                : BigFraction.of(integer);
    }

    /** Whether it is an integer that fits an int, so that sums of such are exact in a long. */
    private static boolean isInt(BigFraction value) {
        return value.getDenominator().equals(BigInteger.ONE)
                && value.getNumerator().bitLength() < Integer.SIZE;
    }

    /** The numerator that goes with a positive denominator. */
    public static BigInteger numerator(BigFraction value) {
        return value.getDenominator().signum() < 0 ? value.getNumerator().negate() : value.getNumerator();
    }

    public static BigInteger denominator(BigFraction value) {
        return value.getDenominator().abs();
    }

    public static boolean isInteger(BigFraction value) {
        return denominator(value).equals(BigInteger.ONE);
    }

    public static BigFraction of(BigDecimal decimal) {
        BigDecimal plain = decimal.setScale(Math.max(0, decimal.scale()));
        return plain.scale() == 0
                ? BigFraction.of(plain.unscaledValue())
                : BigFraction.of(plain.unscaledValue(), BigInteger.TEN.pow(plain.scale()));
    }

    /** The library seeks a common divisor even of integers, which takes most of its time. */
    public static BigFraction plus(BigFraction a, BigFraction b) {
        if (isInt(a) && isInt(b)) {
            return of(a.getNumerator().longValue() + b.getNumerator().longValue());
        }
        return isInteger(a) && isInteger(b) ? BigFraction.of(numerator(a).add(numerator(b))) : a.add(b);
    }

    public static BigFraction minus(BigFraction a, BigFraction b) {
        if (isInt(a) && isInt(b)) {
            return of(a.getNumerator().longValue() - b.getNumerator().longValue());
        }
        return isInteger(a) && isInteger(b) ? BigFraction.of(numerator(a).subtract(numerator(b))) : a.subtract(b);
    }

    public static BigFraction sum(Collection<BigFraction> values) {
        long ints = 0;
        // Over one denominator, since reducing a long fraction costs far more than adding it.
        BigInteger top = BigInteger.ZERO;
        BigInteger bottom = BigInteger.ONE;
        for (BigFraction value : values) {
            if (isInt(value)) {
                ints += value.getNumerator().longValue();
            } else if (denominator(value).equals(bottom)) {
                top = top.add(numerator(value));
            } else {
                BigInteger common = lcm(bottom, denominator(value));
                top = top.multiply(common.divide(bottom))
                        .add(numerator(value).multiply(common.divide(denominator(value))));
                bottom = common;
            }
        }
        if (top.signum() == 0) {
            return of(ints);
        }
        top = top.add(bottom.multiply(BigInteger.valueOf(ints)));
        return bottom.equals(BigInteger.ONE) ? BigFraction.of(top) : BigFraction.of(top, bottom);
    }

    /** The greatest integer that is not above it. */
    public static BigFraction floor(BigFraction value) {
        BigInteger denominator = denominator(value);
        return BigFraction.of(
                numerator(value).subtract(numerator(value).mod(denominator)).divide(denominator));
    }

    public static BigInteger commonDenominator(Collection<BigFraction> values) {
        return values.stream().map(Exact::denominator).reduce(BigInteger.ONE, Exact::lcm);
    }

    public static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.mod(b).signum() == 0 ? a : a.divide(a.gcd(b)).multiply(b);
    }

    /** What their length adds to the cost of multiplying these numbers by a factor, in nodes. Short numbers add nothing. */
    public static long costOfLength(Collection<BigFraction> numbers, BigFraction factor) {
        long cost = 0;
        for (BigFraction number : numbers) {
            long words = (bits(number) + bits(factor)) / Integer.SIZE;
            cost += words * words;
        }
        return cost;
    }

    private static int bits(BigFraction value) {
        return value.getNumerator().bitLength() + value.getDenominator().bitLength();
    }

    /** Its length in decimal digits, to within one. */
    public static double digits(BigInteger value) {
        return value.bitLength() * Math.log10(2);
    }

    /** Whether its decimal digits come to an end. */
    public static boolean isDecimal(BigFraction value) {
        return isInteger(value) || places(value) >= 0;
    }

    /** An integer or a finite decimal in plain digits, and anything else as "7/3". */
    public static String text(BigFraction value) {
        int places = isInteger(value) ? 0 : places(value);
        if (places <= 0) {
            return fractionText(value);
        }
        return new BigDecimal(
                        numerator(value).multiply(BigInteger.TEN.pow(places).divide(denominator(value))), places)
                .toPlainString();
    }

    /** How many decimal places it has, or -1 if they never end: that is, unless the denominator is 2ᵃ·5ᵇ. */
    public static int places(BigFraction value) {
        int twos = denominator(value).getLowestSetBit();
        BigInteger odd = denominator(value).shiftRight(twos);
        // No two powers of five have the same length in bits.
        int fives = (int) Math.ceil((odd.bitLength() - 1) / BITS_PER_FIVE);
        return FIVE.pow(fives).equals(odd) ? Math.max(twos, fives) : -1;
    }

    /** "7", or "5/8". */
    public static String fractionText(BigFraction value) {
        BigInteger numerator = numerator(value);
        String top = numerator.bitLength() < Long.SIZE ? Long.toString(numerator.longValue()) : numerator.toString();
        return isInteger(value) ? top : top + "/" + denominator(value);
    }
}
