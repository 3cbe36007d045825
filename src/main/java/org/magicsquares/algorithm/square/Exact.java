package org.magicsquares.algorithm.square;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import org.apache.commons.numbers.fraction.BigFraction;

/** Exact numbers are {@link BigFraction}s. These are the few things that the library does not say about them. */
public final class Exact {

    private static final BigInteger FIVE = BigInteger.valueOf(5);

    private Exact() {}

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
        return BigFraction.of(plain.unscaledValue(), BigInteger.TEN.pow(plain.scale()));
    }

    /** The library seeks a common divisor even of integers, which takes most of its time. */
    public static BigFraction plus(BigFraction a, BigFraction b) {
        return isInteger(a) && isInteger(b) ? BigFraction.of(numerator(a).add(numerator(b))) : a.add(b);
    }

    public static BigFraction minus(BigFraction a, BigFraction b) {
        return isInteger(a) && isInteger(b) ? BigFraction.of(numerator(a).subtract(numerator(b))) : a.subtract(b);
    }

    public static BigFraction sum(Collection<BigFraction> values) {
        return values.stream().reduce(BigFraction.ZERO, Exact::plus);
    }

    public static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.mod(b).signum() == 0 ? a : a.divide(a.gcd(b)).multiply(b);
    }

    /** Whether its decimal digits come to an end. */
    public static boolean isDecimal(BigFraction value) {
        BigInteger odd = denominator(value).shiftRight(denominator(value).getLowestSetBit());
        return odd.equals(BigInteger.ONE)
                || FIVE.modPow(BigInteger.valueOf(odd.bitLength()), odd).signum() == 0;
    }

    /** An integer or a finite decimal in plain digits, and anything else as "7/3". */
    public static String text(BigFraction value) {
        return !isInteger(value) && isDecimal(value)
                ? new BigDecimal(numerator(value))
                        .divide(new BigDecimal(denominator(value)))
                        .toPlainString()
                : fractionText(value);
    }

    /** "7", or "5/8". */
    public static String fractionText(BigFraction value) {
        BigInteger numerator = numerator(value);
        String top = numerator.bitLength() < Long.SIZE ? Long.toString(numerator.longValue()) : numerator.toString();
        return isInteger(value) ? top : top + "/" + denominator(value);
    }
}
