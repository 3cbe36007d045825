package org.magicsquares.algorithm.verify;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.NumberList;

/**
 * Finds whether rounding is all that keeps a grid's totals apart. There are two ways to show it:
 *
 * <ul>
 *   <li>The decimals are rounded from fractions with one small denominator, as 0.333 and 0.667 are from thirds, and with
 *       those fractions the totals are exactly equal.
 *   <li>Some decimals are as long as a computer's, as 0.30000000000000004 is, and the totals differ by no more than the
 *       errors in such numbers can add up to.
 * </ul>
 */
final class RoundingCheck {
    /** A decimal with one place, such as 1.5, is taken to be exact. */
    private static final int FEWEST_ROUNDED_PLACES = 2;
    /** Up to this many places, a grid that one change would mend is taken to have a typo. */
    private static final int MOST_TYPED_PLACES = 6;

    private static final int LARGEST_DENOMINATOR = 100;
    /** People round to the nearest, as in 0.667, or cut digits off, as in 0.666. One grid does not mix the two. */
    private static final List<RoundingMode> WAYS_TO_ROUND = List.of(RoundingMode.HALF_UP, RoundingMode.DOWN);

    /** A spreadsheet keeps 15 digits, of which the last may be a 0. A program prints up to 17. */
    private static final int FEWEST_FLOAT_DIGITS = 14;

    private static final int MOST_FLOAT_DIGITS = 17;
    /** What a cell may be out by after many steps of working, as a share of the largest such cell. */
    private static final BigDecimal FLOAT_ERROR = new BigDecimal("1e-14");
    /** However large the numbers are, a greater difference may have been typed. */
    private static final BigDecimal LARGEST_FLOAT_SPREAD = new BigDecimal("1e-6");

    /** Rounding to two places moves each cell by less than this, so it moves two lines apart by less than 2n times this. */
    private static final BigFraction LARGEST_CELL_ERROR = BigFraction.of(1, 100);

    private final Grid grid;
    private final LineSums sums;
    private final Meter meter;

    private RoundingCheck(Grid grid, LineSums sums, Meter meter) {
        this.grid = grid;
        this.sums = sums;
        this.meter = meter;
    }

    /** @param repairable whether changing one cell, or exchanging two, would make the grid magic */
    static Optional<Rounding> of(Grid grid, LineSums sums, boolean repairable, Meter meter) {
        boolean onlyIntegers = grid.rows().stream().allMatch(NumberList::isAllLong);
        if (onlyIntegers || sums.allEqual()) {
            return Optional.empty();
        }
        return new RoundingCheck(grid, sums, meter).find(repairable);
    }

    private Optional<Rounding> find(boolean repairable) {
        BigFraction spread = Collections.max(sums.all()).subtract(Collections.min(sums.all()));
        if (spread.compareTo(LARGEST_CELL_ERROR.multiply(2 * grid.order())) > 0) {
            return Optional.empty();
        }
        int places = 0;
        BigDecimal largestFloat = BigDecimal.ZERO;
        for (int index = 0; index < grid.size(); index++) {
            meter.work(1);
            if (!Exact.isDecimal(grid.number(index))) {
                return Optional.empty();
            }
            BigDecimal cell = decimal(grid.number(index));
            places = Math.max(places, cell.scale());
            if (isFloat(cell)) {
                largestFloat = largestFloat.max(cell.abs());
            }
        }
        boolean looksLikeTypo = repairable && places <= MOST_TYPED_PLACES;
        if (places < FEWEST_ROUNDED_PLACES || looksLikeTypo) {
            return Optional.empty();
        }
        Optional<Rounding> fractions = ofFractions(places);
        return fractions.isPresent() ? fractions : ofFloats(spread, largestFloat);
    }

    /** Any decimals are near some fractions, so the denominator is kept far below what the places could express. */
    private Optional<Rounding> ofFractions(int places) {
        double largest = Math.min(LARGEST_DENOMINATOR, Math.pow(10, places / 2.0));
        for (int denominator = 2; denominator <= largest; denominator++) {
            for (RoundingMode way : WAYS_TO_ROUND) {
                if (areAllRoundedFrom(denominator, way)) {
                    return withFractions(denominator);
                }
            }
        }
        return Optional.empty();
    }

    private boolean areAllRoundedFrom(int denominator, RoundingMode way) {
        return IntStream.range(0, grid.size()).allMatch(index -> isRoundedFrom(grid.number(index), denominator, way));
    }

    private boolean isRoundedFrom(BigFraction cell, int denominator, RoundingMode way) {
        meter.work(1);
        BigDecimal written = decimal(cell);
        int places = Math.max(written.scale(), FEWEST_ROUNDED_PLACES);
        return nearestFraction(cell, denominator).bigDecimalValue(places, way).compareTo(written) == 0;
    }

    /** Puts the fractions in place of the decimals, and adds up again. */
    private Optional<Rounding> withFractions(int denominator) {
        Grid exact = Grid.of(grid.order(), index -> nearestFraction(grid.number(index), denominator));
        List<BigFraction> totals = new ScaledGrid(exact, meter).lineSums();
        if (!totals.stream().allMatch(totals.get(0)::equals)) {
            return Optional.empty();
        }
        return IntStream.range(0, grid.size())
                .filter(index -> !exact.number(index).equals(grid.number(index)))
                .boxed()
                .min(Comparator.comparing(index -> exact.number(index).abs()))
                .map(index ->
                        new Rounding.OfFractions(decimal(grid.number(index)), exact.number(index), totals.get(0)));
    }

    private Optional<Rounding> ofFloats(BigFraction spread, BigDecimal largestFloat) {
        BigDecimal tolerance = largestFloat
                .multiply(FLOAT_ERROR)
                .multiply(BigDecimal.valueOf(2L * grid.order()))
                .min(LARGEST_FLOAT_SPREAD);
        if (decimal(spread).compareTo(tolerance) > 0) {
            return Optional.empty();
        }
        int soundPlaces = tolerance.round(new MathContext(1)).scale() - 2;
        BigDecimal total = sums.commonest().bigDecimalValue(soundPlaces, RoundingMode.HALF_UP);
        return Optional.of(new Rounding.OfFloats(total.stripTrailingZeros()));
    }

    private static boolean isFloat(BigDecimal cell) {
        return cell.scale() > MOST_TYPED_PLACES
                && cell.precision() >= FEWEST_FLOAT_DIGITS
                && cell.precision() <= MOST_FLOAT_DIGITS;
    }

    private static BigFraction nearestFraction(BigFraction cell, int denominator) {
        BigInteger numerator = cell.multiply(denominator)
                .bigDecimalValue(0, RoundingMode.HALF_UP)
                .toBigInteger();
        return BigFraction.of(numerator, BigInteger.valueOf(denominator));
    }

    /** With no more places than it needs. */
    private static BigDecimal decimal(BigFraction value) {
        return value.bigDecimalValue(Exact.places(value), RoundingMode.UNNECESSARY);
    }
}
