package org.magicsquares.algorithm.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;

/**
 * Which numbers a grid repeats and which of 1..n² it lacks. The lists hold the smallest few.
 *
 * @param natural whether the grid is evidently meant to hold 1..n²; only then is a number missing
 * @param progression whether the numbers are exactly an arithmetic progression, such as 0, 5, 10, …
 * @param complete whether every repeat was seen
 */
record NumberCensus(
        boolean normal,
        boolean natural,
        boolean progression,
        boolean complete,
        List<Fault.Repeated> repeated,
        long repeatedCount,
        List<Fault.Missing> missing,
        long missingCount) {

    private static final int INDEX_BITS = 24;
    private static final long INDEX_MASK = (1L << INDEX_BITS) - 1;

    /**
     * A grid is meant to hold 1..n² if it has at least three quarters of those numbers, unless they are another
     * progression or its lines agree on some other total: a square of 0..n²−1 lacks nothing.
     *
     * @param present bit k is set if the grid holds k + 1
     */
    static NumberCensus of(
            List<BigFraction> sums,
            BitSet present,
            List<Fault.Repeated> repeated,
            long repeatedCount,
            boolean progression,
            boolean complete) {
        int order = sums.size() / 2 - 1;
        int cells = order * order;
        int found = present.cardinality();
        BigFraction usual = new LineSums(sums, true, false).commonest();
        boolean otherTotal = !usual.equals(BigFraction.of(Square.magicConstant(order)))
                && 2 * Collections.frequency(sums, usual) > sums.size();
        boolean natural = found == cells || (4L * found >= 3L * cells && !progression && !otherTotal);
        List<Fault.Missing> missing = !natural
                ? List.of()
                : IntStream.iterate(present.nextClearBit(0), bit -> bit < cells, bit -> present.nextClearBit(bit + 1))
                        .limit(Verdict.MOST_FAULTS)
                        .mapToObj(bit -> new Fault.Missing(BigFraction.of(bit + 1)))
                        .toList();
        return new NumberCensus(
                found == cells,
                natural,
                progression,
                complete,
                repeated,
                repeatedCount,
                missing,
                natural ? cells - found : 0);
    }

    /** Finds repeats by sorting the cells' hashes, which takes eight bytes a cell whatever the numbers are. */
    static NumberCensus of(ScaledGrid grid, List<BigFraction> sums) {
        int cells = grid.order() * grid.order();
        BitSet present = new BitSet(cells);
        long[] keys = new long[cells];
        for (int index = 0; index < cells; index++) {
            long natural = grid.naturalAt(index);
            if (natural > 0) {
                present.set((int) natural - 1);
            }
            keys[index] = (natural > 0 ? natural : grid.hashAt(index)) << INDEX_BITS | index;
        }
        if (present.cardinality() == cells) {
            return of(sums, present, List.of(), 0, true, true);
        }
        Arrays.sort(keys);
        TreeMap<BigInteger, Fault.Repeated> smallest = new TreeMap<>();
        long count = 0;
        int end;
        for (int start = 0; start < cells; start = end) {
            end = start + 1;
            while (end < cells && keys[end] >> INDEX_BITS == keys[start] >> INDEX_BITS) {
                end++;
            }
            if (end - start > 1) {
                count += addRepeats(grid, keys, start, end, smallest);
            }
        }
        return of(
                sums,
                present,
                List.copyOf(smallest.values()),
                count,
                count == 0 && isProgression(grid) && !showOneWrongCell(sums),
                true);
    }

    /** Writing 10 for the 1 of order 3 leaves 2 to 10, but one wrong row and one wrong column show that it was a slip. */
    private static boolean showOneWrongCell(List<BigFraction> totals) {
        LineSums sums = new LineSums(totals, false, false);
        return Stream.of(sums.rows(), sums.columns())
                .allMatch(lines -> Collections.frequency(lines, sums.commonest()) == sums.order() - 1);
    }

    /** Different numbers are one if each is a whole number of steps from the least, and n² − 1 steps reach the most. */
    private static boolean isProgression(ScaledGrid grid) {
        int cells = grid.order() * grid.order();
        BigInteger least = grid.at(0);
        BigInteger most = least;
        for (int index = 1; index < cells; index++) {
            BigInteger cell = grid.at(index);
            least = least.min(cell);
            most = most.max(cell);
        }
        if (cells == 1) {
            return true;
        }
        BigInteger[] step = most.subtract(least).divideAndRemainder(BigInteger.valueOf(cells - 1L));
        BigInteger offset = least.mod(step[0]);
        return step[1].signum() == 0
                && IntStream.range(0, cells)
                        .allMatch(index -> grid.at(index).mod(step[0]).equals(offset));
    }

    /** Sorts out a run of cells that share a hash, and returns how many different numbers repeat in it. */
    private static int addRepeats(
            ScaledGrid grid, long[] keys, int start, int end, TreeMap<BigInteger, Fault.Repeated> smallest) {
        Map<BigInteger, Integer> times = new HashMap<>();
        Map<BigInteger, List<Position>> places = new HashMap<>();
        for (int k = start; k < end; k++) {
            int index = (int) (keys[k] & INDEX_MASK);
            BigInteger value = grid.at(index);
            if (times.merge(value, 1, Integer::sum) <= Verdict.MOST_FAULTS) {
                places.computeIfAbsent(value, v -> new ArrayList<>()).add(Position.of(index, grid.order()));
            }
        }
        times.values().removeIf(count -> count == 1);
        times.forEach((value, count) -> {
            smallest.put(value, new Fault.Repeated(grid.unscale(value), count, places.get(value)));
            if (smallest.size() > Verdict.MOST_FAULTS) {
                smallest.pollLastEntry();
            }
        });
        return times.size();
    }

    @Nullable
    Boolean distinct() {
        return repeatedCount > 0 ? Boolean.FALSE : complete ? Boolean.TRUE : null;
    }
}
