package org.magicsquares.algorithm.verify;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;

/**
 * Adds up the lines of a grid of 64-bit integers, a row at a time. The high and low halves of the cells are added
 * separately, so that nothing can overflow and no addition needs a check.
 */
final class LongSums {

    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private final int order;
    private final long[] columnHighs;
    private final long[] columnLows;
    private final List<BigFraction> rowSums = new ArrayList<>();
    private BigInteger diagonal = BigInteger.ZERO;
    private BigInteger antidiagonal = BigInteger.ZERO;

    LongSums(int order) {
        this.order = order;
        this.columnHighs = new long[order];
        this.columnLows = new long[order];
    }

    void add(long[] row) {
        checkArgument(row.length >= order && rowSums.size() < order, "The grid has %s rows of as many cells", order);
        long high = 0;
        long low = 0;
        for (int column = 0; column < order; column++) {
            long cell = row[column];
            high += cell >> 32;
            low += cell & LOW_HALF;
        }
        long[] highs = columnHighs;
        long[] lows = columnLows;
        for (int column = 0; column < order; column++) {
            highs[column] += row[column] >> 32;
            lows[column] += row[column] & LOW_HALF;
        }
        diagonal = diagonal.add(BigInteger.valueOf(row[rowSums.size()]));
        antidiagonal = antidiagonal.add(BigInteger.valueOf(row[order - 1 - rowSums.size()]));
        rowSums.add(joined(high, low));
    }

    List<BigFraction> totals() {
        checkState(rowSums.size() == order, "Only %s of %s rows were added", rowSums.size(), order);
        List<BigFraction> totals = new ArrayList<>(rowSums);
        IntStream.range(0, order).forEach(column -> totals.add(joined(columnHighs[column], columnLows[column])));
        totals.add(BigFraction.of(diagonal));
        totals.add(BigFraction.of(antidiagonal));
        return totals;
    }

    private static BigFraction joined(long high, long low) {
        return high == 0
                ? Exact.of(low)
                : BigFraction.of(BigInteger.valueOf(high).shiftLeft(32).add(BigInteger.valueOf(low)));
    }
}
