package org.magicsquares.algorithm.verify;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Notation;

/**
 * Checks a grid of 64-bit integers a row at a time, in one bit for each of 1..n². A few numbers outside that range are
 * kept too; past those, whether all differ may stay unknown.
 */
public final class StreamVerifier {

    private static final int MOST_STRAYS = 100_000;

    private final int order;
    private final LongSums sums;
    private final long[] seen;
    private final BitSet seenAgain = new BitSet(0);
    private long[] strays = {};
    private long strayCount;

    public StreamVerifier(int order) {
        checkArgument(
                order >= 1 && (long) order * order < Integer.MAX_VALUE - Long.SIZE, "Order %s is out of range", order);
        this.order = order;
        this.sums = new LongSums(order);
        this.seen = new long[(order * order + Long.SIZE - 1) / Long.SIZE];
    }

    public void add(long[] row) {
        sums.add(row);
        for (int column = markNew(row, 0); column < order; column = markNew(row, column + 1)) {
            long cell = row[column];
            if (cell >= 1 && cell <= (long) order * order) {
                seenAgain.set((int) cell - 1);
            } else if (strayCount++ < MOST_STRAYS) {
                strays = Longs.ensureCapacity(strays, (int) strayCount, strays.length);
                strays[(int) strayCount - 1] = cell;
            }
        }
    }

    /** Marks cells as seen, and returns the column of the first that is not a new one of 1..n². */
    private int markNew(long[] row, int from) {
        long[] words = seen;
        long cells = (long) order * order;
        for (int column = from; column < order; column++) {
            long bit = row[column] - 1;
            if (bit < 0 || bit >= cells || (words[(int) (bit >>> 6)] & 1L << bit) != 0) {
                return column;
            }
            words[(int) (bit >>> 6)] |= 1L << bit;
        }
        return order;
    }

    public Verdict verdict() {
        int kept = (int) Math.min(strayCount, MOST_STRAYS);
        Arrays.sort(strays, 0, kept);
        long[] repeatedStrays = IntStream.range(1, kept)
                .filter(k -> strays[k] == strays[k - 1])
                .mapToLong(k -> strays[k])
                .distinct()
                .toArray();
        List<Fault.Repeated> repeated = LongStream.concat(
                        Arrays.stream(repeatedStrays),
                        seenAgain.stream().limit(Verdict.MOST_FAULTS).mapToLong(bit -> bit + 1L))
                .sorted()
                .limit(Verdict.MOST_FAULTS)
                .mapToObj(value -> new Fault.Repeated(BigFraction.of(value), 2, null))
                .toList();
        List<BigFraction> totals = sums.totals();
        BitSet present = BitSet.valueOf(seen);
        NumberCensus census = NumberCensus.of(
                totals,
                new WholeNumbers(order * order, present, Arrays.stream(strays, 0, kept), strayCount == kept),
                repeated,
                repeatedStrays.length + (long) seenAgain.cardinality(),
                strayCount == kept && repeated.isEmpty() && areConsecutive(present, kept));
        LineSums lineSums = census.judge(totals);
        return Verdict.of(
                lineSums,
                census,
                lineSums.allEqual() ? List.of() : null,
                null,
                null,
                null,
                List.of(
                        "The grid was too large to hold, so it was checked row by row. What needs the whole grid is left out."),
                Notation.PLAIN);
    }

    /** Of numbers that all differ. A progression with longer steps has too many strays to keep. */
    private boolean areConsecutive(BitSet present, int kept) {
        LongStream ends =
                present.isEmpty() ? LongStream.empty() : LongStream.of(present.nextSetBit(0) + 1L, present.length());
        LongSummaryStatistics range =
                LongStream.concat(ends, Arrays.stream(strays, 0, kept)).summaryStatistics();
        return range.getMax() - range.getMin() == (long) order * order - 1;
    }
}
