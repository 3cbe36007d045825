package org.magicsquares.algorithm.verify;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;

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
    private final long[] strays = new long[MOST_STRAYS];
    private long strayCount;

    public StreamVerifier(int order) {
        this.order = order;
        this.sums = new LongSums(order);
        this.seen = new long[(order * order + Long.SIZE - 1) / Long.SIZE];
    }

    public void add(long[] row) {
        sums.add(row);
        long cells = (long) order * order;
        for (int column = 0; column < order; column++) {
            long bit = row[column] - 1;
            if (bit >= 0 && bit < cells) {
                int word = (int) (bit >>> 6);
                if ((seen[word] & 1L << bit) != 0) {
                    seenAgain.set((int) bit);
                }
                seen[word] |= 1L << bit;
            } else if (strayCount++ < MOST_STRAYS) {
                strays[(int) strayCount - 1] = row[column];
            }
        }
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
        Census census = Census.of(
                totals,
                BitSet.valueOf(seen),
                repeated,
                repeatedStrays.length + (long) seenAgain.cardinality(),
                strayCount == kept);
        LineSums lineSums = new LineSums(totals, census.natural());
        return Verdict.of(
                lineSums,
                census,
                lineSums.allEqual() ? List.of() : null,
                null,
                List.of(
                        "The grid was too large to hold, so it was checked row by row. What needs the whole grid is null."));
    }
}
