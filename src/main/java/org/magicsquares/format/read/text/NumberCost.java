package org.magicsquares.format.read.text;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;

/** Counts what a body's numbers will cost as they are read, since 1e999 is five bytes to send and 400 to hold. */
public final class NumberCost {
    /** A number that is no 64-bit integer costs this much to check, and more by the square of its length. */
    private static final int EACH_FRACTION = 128;

    private static final int EXPRESSION_BYTES = 600;
    /** The lines of order 3. */
    private static final int FEWEST_SUMS = 8;

    private static final long LIGHT = 64 * 1024;
    /** Reducing a fraction takes time as the square of its shorter part. This is 2,000 fractions of 1,000 digits. */
    private static final long MOST_REDUCING = 2_000L * 416 * 416;

    private final Runnable whenHeavy;
    private long bytes;
    private long checking;
    private long reducing;
    private BigInteger commonDenominator = BigInteger.ONE;
    private double scaledDigits;

    /** @param whenHeavy is told when the numbers so far, however briefly written, are costly to hold or to check */
    public NumberCost(Runnable whenHeavy) {
        this.whenHeavy = whenHeavy;
    }

    /** The grid's sums must be reduced too, and the fractions read from now on will not be added to its own. */
    public void endGrid() {
        long length = commonDenominator.bitLength() / Byte.SIZE;
        reducing += FEWEST_SUMS * length * length;
        commonDenominator = BigInteger.ONE;
    }

    void addExpression(Place place) {
        bytes += EXPRESSION_BYTES;
        ReadLimits.requireHeld(bytes, place);
        if (bytes > LIGHT) {
            whenHeavy.run();
        }
    }

    void add(BigFraction value, Place place) {
        long top = value.getNumerator().bitLength() / Byte.SIZE;
        long bottom = value.getDenominator().bitLength() / Byte.SIZE;
        if (top < Long.BYTES && Exact.isInteger(value)) {
            return;
        }
        bytes += top + bottom;
        checking += EACH_FRACTION + (top + bottom) * (top + bottom) / 16;
        reducing += Math.min(top, bottom) * Math.min(top, bottom);
        ReadLimits.requireHeld(bytes, place);
        commonDenominator = Exact.lcm(commonDenominator, Exact.denominator(value));
        double digits = Exact.digits(commonDenominator);
        scaledDigits += digits;
        if (digits > Exact.MOST_DENOMINATOR_DIGITS) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "By %s the fractions' common denominator has more than %,d digits, which is the limit. Round them, or scale them to integers.",
                    place,
                    Exact.MOST_DENOMINATOR_DIGITS);
        }
        if (reducing > MOST_REDUCING || scaledDigits > Exact.MOST_SCALED_DIGITS) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "By %s there are more long decimals and fractions than can be checked in time. Round them, or scale them to integers.",
                    place);
        }
        if (checking > LIGHT) {
            whenHeavy.run();
        }
    }
}
