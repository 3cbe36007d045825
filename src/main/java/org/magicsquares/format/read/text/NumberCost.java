package org.magicsquares.format.read.text;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;

/** Counts what a body's numbers will cost as they are read, since 1e999 is five bytes to send and 400 to hold. */
public final class NumberCost {
    /** What a number that is no 64-bit integer takes as it is checked, besides its digits. */
    private static final int FRACTION_BYTES = 64;

    private static final int TERM_BYTES = 200;
    /** The lines of order 3. */
    private static final int FEWEST_SUMS = 8;

    /** Reducing a fraction takes time as the square of its shorter part. This is 2,000 fractions of 1,000 digits. */
    private static final long MOST_REDUCING = 2_000L * 416 * 416;

    private final Meter meter;
    private long bytes;

    private long reducing;
    private BigInteger commonDenominator = BigInteger.ONE;
    private double scaledDigits;

    public NumberCost(Meter meter) {
        this.meter = meter;
    }

    /** The grid's sums must be reduced too, and the fractions read from now on will not be added to its own. */
    public void endGrid() {
        long length = commonDenominator.bitLength() / Byte.SIZE;
        reducing += FEWEST_SUMS * length * length;
        commonDenominator = BigInteger.ONE;
    }

    void addExpression(Linear expression, Place place) {
        int size = TERM_BYTES * (1 + expression.terms().size());
        bytes += size;
        ReadLimits.requireHeld(bytes, place);
        meter.input(size);
        meter.work(size);
    }

    void add(BigFraction value, Place place) {
        long top = value.getNumerator().bitLength() / Byte.SIZE;
        long bottom = value.getDenominator().bitLength() / Byte.SIZE;
        if (top < Long.BYTES && Exact.isInteger(value)) {
            return;
        }
        bytes += top + bottom;
        meter.input(FRACTION_BYTES + top + bottom);
        meter.work(1 + (top + bottom) / 4);
        reducing += Math.min(top, bottom) * Math.min(top, bottom);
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
        requireWithinLimits(place);
    }

    /** The limits that count over all the grids. */
    public void requireWithinLimits(Place place) {
        ReadLimits.requireHeld(bytes, place);
        if (reducing > MOST_REDUCING || scaledDigits > Exact.MOST_SCALED_DIGITS) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "By %s there are more long decimals and fractions than can be checked in time. Round them, or scale them to integers.",
                    place);
        }
    }
}
