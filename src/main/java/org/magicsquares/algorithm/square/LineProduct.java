package org.magicsquares.algorithm.square;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;

/** The product of a line's cells. Products grow fast, so their length is found from logarithms before they are formed. */
public final class LineProduct {
    /** Keeps 10¹⁰⁰⁰, whose logarithm may come out just under 1,000, from passing as 1,000 digits. */
    private static final double LOGARITHM_ERROR = 1e-9;

    private LineProduct() {}

    public static BigFraction of(Collection<BigFraction> factors) {
        // It is reduced only once, since reducing costs far more than multiplying.
        BigInteger top = BigInteger.ONE;
        BigInteger bottom = BigInteger.ONE;
        for (BigFraction factor : factors) {
            top = top.multiply(Exact.numerator(factor));
            bottom = bottom.multiply(Exact.denominator(factor));
        }
        return bottom.equals(BigInteger.ONE) ? BigFraction.of(top) : BigFraction.of(top, bottom);
    }

    /** Whether the product's numerator or denominator, before it is reduced, has more than so many digits. */
    public static boolean isLongerThan(int digits, Collection<BigFraction> factors) {
        double top = 0;
        double bottom = 0;
        for (BigFraction factor : factors) {
            top += log10(factor.getNumerator().abs().max(BigInteger.ONE));
            bottom += log10(Exact.denominator(factor));
        }
        return Math.max(top, bottom) + LOGARITHM_ERROR >= digits;
    }

    /** Refuses a grid in which some line's numbers have too long a product, and names the line. */
    public static void requireShort(Grid grid, int mostDigits, Meter meter) {
        for (Line line : Line.all(grid.order())) {
            meter.work(grid.order());
            if (isLongerThan(mostDigits, numbersOn(line, grid))) {
                throw new Refusal(
                        Refusal.Kind.NUMBERS_TOO_LARGE,
                        "The product of %s has more than %,d digits, which is the limit. Use shorter numbers, or a smaller grid.",
                        line.inWords(),
                        mostDigits);
            }
        }
    }

    /** The product of each line of a full grid, in the order of {@link Line#all}. */
    public static List<BigFraction> ofEachLine(Grid grid, Meter meter) {
        return Line.all(grid.order()).stream()
                .map(line -> {
                    BigFraction product = of(numbersOn(line, grid));
                    meter.work(grid.order() + Exact.costOfLength(List.of(product), BigFraction.ONE));
                    return product;
                })
                .toList();
    }

    private static List<BigFraction> numbersOn(Line line, Grid grid) {
        return Arrays.stream(line.cells(grid.order()))
                .mapToObj(grid::at)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Of a positive number, which may be too large or too small for a double. */
    public static double log10(BigFraction value) {
        return log10(Exact.numerator(value)) - log10(Exact.denominator(value));
    }

    public static double log10(BigInteger value) {
        int droppedBits = Math.max(0, value.bitLength() - Long.SIZE);
        return Math.log10(value.shiftRight(droppedBits).doubleValue()) + droppedBits * Math.log10(2);
    }
}
