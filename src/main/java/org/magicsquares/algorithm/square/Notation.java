package org.magicsquares.algorithm.square;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * How a grid writes its numbers, so that an answer can write them in the same way.
 *
 * @param fractions whether 5/8 stays 5/8, and does not become 0.625
 * @param places the fewest decimal places to show, as in 1.60
 * @param mixed whether 9/2 is written 4 1/2
 * @param denominator what fractions are written over, unreduced, as in 6/8; 0 for each one's own
 */
public record Notation(boolean fractions, int places, boolean mixed, int denominator) {
    public static final Notation PLAIN = new Notation(false, 0);
    public static final Notation FRACTIONS = new Notation(true, 0);

    public static final Notation MIXED = new Notation(true, 0, true, 0);

    public Notation(boolean fractions, int places) {
        this(fractions, places, false, 0);
    }

    /** The same with no mixed numbers, and so with no space inside a number. */
    public Notation improper() {
        return new Notation(fractions, places, false, denominator);
    }

    /** This one or, if some of the numbers have no decimal form, fractions throughout. */
    public Notation suiting(Collection<BigFraction> numbers) {
        return fractions || numbers.stream().allMatch(Exact::isDecimal) ? this : FRACTIONS;
    }

    /**
     * The notation of an answer, when some numbers were written in this one and a total or a list in another. The other's
     * denominator is taken only if none of the numbers would change by it.
     */
    public Notation beside(Notation other, Collection<BigFraction> numbers) {
        if (!other.fractions) {
            return this;
        }
        BigInteger offered = BigInteger.valueOf(other.denominator);
        boolean takesOffered = denominator == 0
                && numbers.stream().allMatch(each -> Exact.denominator(each).equals(offered));
        return new Notation(true, 0, mixed || other.mixed, takesOffered ? other.denominator : denominator);
    }

    public String text(BigFraction value) {
        if (mixed && Exact.isInteger(value)) {
            return Exact.fractionText(value);
        }
        if (mixed && value.abs().compareTo(BigFraction.ONE) > 0) {
            BigInteger whole = Exact.numerator(value).divide(Exact.denominator(value));
            return whole + " " + text(value.subtract(whole).abs());
        }
        if (denominator > 0 && Exact.isInteger(value.multiply(denominator))) {
            return Exact.numerator(value.multiply(denominator)) + "/" + denominator;
        }
        if (fractions) {
            return Exact.fractionText(value);
        }
        int own = places == 0 ? -1 : Exact.places(value);
        return own < 0 || own >= places
                ? Exact.text(value)
                : Exact.text(value) + (own == 0 ? "." : "") + "0".repeat(places - own);
    }

    /** As {@link Words#format}, with exact numbers in this notation. */
    public String format(String template, Object... arguments) {
        return Words.format(
                template,
                Arrays.stream(arguments)
                        .map(each -> each instanceof BigFraction number ? text(number) : each)
                        .toArray());
    }
}
