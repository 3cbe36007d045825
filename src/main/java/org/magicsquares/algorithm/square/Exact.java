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

    public static BigFraction sum(Collection<BigFraction> values) {
        return values.stream().reduce(BigFraction.ZERO, BigFraction::add);
    }

    public static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.mod(b).signum() == 0 ? a : a.divide(a.gcd(b)).multiply(b);
    }

    /** An integer or a finite decimal in plain digits, and anything else as "7/3". */
    public static String text(BigFraction value) {
        if (isInteger(value)) {
            BigInteger integer = numerator(value);
            return integer.bitLength() < Long.SIZE ? Long.toString(integer.longValue()) : integer.toString();
        }
        BigInteger denominator = denominator(value);
        BigInteger odd = denominator.shiftRight(denominator.getLowestSetBit());
        boolean finite = FIVE.modPow(BigInteger.valueOf(odd.bitLength()), odd).signum() == 0;
        return finite
                ? new BigDecimal(numerator(value))
                        .divide(new BigDecimal(denominator))
                        .toPlainString()
                : numerator(value) + "/" + denominator;
    }
}
