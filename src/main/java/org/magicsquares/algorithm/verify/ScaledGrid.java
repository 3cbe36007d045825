package org.magicsquares.algorithm.verify;

import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** A full grid times its common denominator. Equal sums and products stay equal, and only integers are left. A cube is one tall grid, with each layer under the last. */
final class ScaledGrid {

    private static final int BITS_PER_NODE = 512;
    private static final int NODES_PER_REPORT = 1024;

    private final List<NumberList> rows;
    private final int order;
    private final BigInteger scale;
    private final Meter meter;
    private long unreportedBits;

    ScaledGrid(Grid grid) {
        this(grid, Meter.NONE);
    }

    /** @param meter is told of the cells that are looked at, which is all that a check does */
    ScaledGrid(Grid grid, Meter meter) {
        this(grid.rows(), meter);
    }

    /** @param rows all of one length, which is the order */
    ScaledGrid(List<NumberList> rows, Meter meter) {
        this.meter = meter;
        this.rows = rows;
        this.order = rows.get(0).size();
        long mostDigits = Math.min(Exact.MOST_DENOMINATOR_DIGITS, Exact.MOST_SCALED_DIGITS / size());
        BigInteger common = BigInteger.ONE;
        for (NumberList row : rows) {
            for (int k = row.nextNotLong(0); k >= 0; k = row.nextNotLong(k + 1)) {
                if (row.isBlank(k)) {
                    throw unfinished(order, blanks());
                }
                common = Exact.lcm(common, row.denominator(k));
                if (Exact.digits(common) > mostDigits) {
                    throw new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "The fractions' common denominator has more than %,d digits, the limit at order %d. Round them, or scale them to integers.",
                            mostDigits,
                            order);
                }
            }
        }
        this.scale = common;
    }

    /** The refusal of a grid that has blanks at these indexes. */
    static Refusal unfinished(int order, IntStream blanks) {
        IntSummaryStatistics indexes = blanks.summaryStatistics();
        return new Refusal(
                        Refusal.Kind.BLANK_CELLS,
                        "The grid has no number in %s, and has %s in all.",
                        Position.of(indexes.getMin(), order).inWords(),
                        Words.count(indexes.getCount(), "blank"))
                .suggest(MessageCode.FILL_OR_SOLVE_BLANKS);
    }

    int order() {
        return order;
    }

    /** How many cells it has. */
    int size() {
        return rows.size() * order;
    }

    private IntStream blanks() {
        return IntStream.range(0, size())
                .filter(index -> rows.get(index / order).isBlank(index % order));
    }

    List<NumberList> rows() {
        return rows;
    }

    Meter meter() {
        return meter;
    }

    boolean isWhole() {
        return scale.equals(BigInteger.ONE);
    }

    BigInteger at(int row, int column) {
        NumberList cells = rows.get(row);
        BigInteger numerator = cells.numerator(column);
        BigInteger scaled = isWhole() ? numerator : numerator.multiply(scale.divide(cells.denominator(column)));
        unreportedBits += Long.SIZE + scaled.bitLength();
        if (unreportedBits > NODES_PER_REPORT * BITS_PER_NODE) {
            meter.work(unreportedBits / BITS_PER_NODE);
            unreportedBits = 0;
        }
        return scaled;
    }

    BigInteger at(int index) {
        return at(index / order, index % order);
    }

    /** The cell at a place that may have run over the edges. */
    BigInteger wrapped(int row, int column) {
        return at(Math.floorMod(row, order), Math.floorMod(column, order));
    }

    /** The unscaled cell if it is one of 1..size, else 0. */
    long naturalAt(int index) {
        NumberList cells = rows.get(index / order);
        long value = cells.isLong(index % order) ? cells.longAt(index % order) : 0;
        return value >= 1 && value <= size() ? value : 0;
    }

    /** The unscaled cells that are 64-bit integers outside 1..size. */
    LongStream strays() {
        return IntStream.range(0, size())
                .filter(index -> rows.get(index / order).isLong(index % order) && naturalAt(index) == 0)
                .mapToLong(index -> rows.get(index / order).longAt(index % order));
    }

    long hashAt(int index) {
        return Hashing.sipHash24().hashBytes(at(index).toByteArray()).asLong();
    }

    BigFraction unscale(BigInteger scaled) {
        return BigFraction.of(scaled, scale);
    }

    BigInteger sum(int count, IntFunction<BigInteger> term) {
        BigInteger sum = BigInteger.ZERO;
        for (int k = 0; k < count; k++) {
            sum = sum.add(term.apply(k));
        }
        return sum;
    }

    /** The sum of a power of the cells along a line. */
    BigInteger sum(Line line, int power) {
        int[] cells = line.cells(order);
        return sum(order, k -> power == 1 ? at(cells[k]) : at(cells[k]).pow(power));
    }

    /** By halves, so that the factors stay of a size and the fast multiplications apply. */
    static BigInteger product(IntFunction<BigInteger> factor, int from, int to) {
        int middle = (from + to) / 2;
        return to - from == 1
                ? factor.apply(from)
                : product(factor, from, middle).multiply(product(factor, middle, to));
    }

    BigInteger product(Line line) {
        int[] cells = line.cells(order);
        return product(k -> at(cells[k]), 0, order);
    }

    /** No scaled cell is longer than this. */
    long mostBits() {
        long most = Long.SIZE;
        for (NumberList row : rows) {
            for (int k = row.nextNotLong(0); k >= 0; k = row.nextNotLong(k + 1)) {
                most = Math.max(most, row.numerator(k).bitLength());
            }
        }
        return most + scale.bitLength();
    }

    List<BigFraction> lineSums() {
        if (rows.stream().allMatch(NumberList::isAllLong)) {
            LongSums sums = new LongSums(order);
            rows.forEach(row -> sums.add(row.longs()));
            return sums.totals();
        }
        return Line.all(order).stream().map(line -> unscale(sum(line, 1))).toList();
    }
}
