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
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Position;

/**
 * Which numbers a grid repeats and which it lacks. The lists hold the smallest few.
 *
 * @param run the numbers that a faulty grid is evidently meant to hold; only those can be missing
 * @param progression whether the numbers are exactly an arithmetic progression, such as 0, 5, 10, …
 * @param complete whether every repeat was seen
 */
record NumberCensus(
        boolean normal,
        @Nullable Run run,
        boolean progression,
        boolean complete,
        List<Fault.Repeated> repeated,
        long repeatedCount,
        List<Fault.Missing> missing,
        long missingCount) {

    /** What a grid holds, whatever it is meant to hold. */
    private record Contents(WholeNumbers held, List<Fault.Repeated> repeated, long repeatedCount) {}

    private static final int INDEX_BITS = 24;
    private static final long INDEX_MASK = (1L << INDEX_BITS) - 1;

    /** An exact progression lacks nothing, whatever its totals are. */
    static NumberCensus of(
            List<BigFraction> sums,
            WholeNumbers held,
            List<Fault.Repeated> repeated,
            long repeatedCount,
            boolean progression) {
        Run run = progression ? null : IntendedRun.of(held, sums).orElse(null);
        List<Fault.Missing> missing = List.of();
        long missingCount = 0;
        if (run != null) {
            missingCount = run.length() - held.countBetween(run.first(), run.last());
            missing = LongStream.rangeClosed(run.first(), run.last())
                    .filter(number -> !held.contains(number))
                    .limit(Math.min(missingCount, Verdict.MOST_FAULTS))
                    .mapToObj(number -> new Fault.Missing(BigFraction.of(number)))
                    .toList();
        }
        return new NumberCensus(
                held.areOneToLast(),
                run,
                progression,
                held.isComplete(),
                repeated,
                repeatedCount,
                missing,
                missingCount);
    }

    static NumberCensus of(ScaledGrid grid, List<BigFraction> sums) {
        Contents found = contentsOf(grid);
        boolean progression = found.held.areOneToLast() || isAnotherProgression(found, grid, sums);
        return of(sums, found.held, found.repeated, found.repeatedCount, progression);
    }

    /** Evenly spaced numbers, unless it is one wrong cell that makes them so. */
    private static boolean isAnotherProgression(Contents found, ScaledGrid grid, List<BigFraction> sums) {
        return found.repeatedCount == 0 && isProgression(grid) && !showOneWrongCell(sums);
    }

    /** Finds repeats by sorting the cells' hashes, which takes eight bytes a cell whatever the numbers are. */
    private static Contents contentsOf(ScaledGrid grid) {
        int cells = grid.size();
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
            return new Contents(new WholeNumbers(cells, present, LongStream.empty(), true), List.of(), 0);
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
        return new Contents(
                new WholeNumbers(cells, present, grid.strays(), true), List.copyOf(smallest.values()), count);
    }

    /** Its repeats alone, for a cube or a square of products. No run is assumed, so nothing is missing. */
    static NumberCensus ofRepeats(ScaledGrid grid) {
        Contents found = contentsOf(grid);
        return new NumberCensus(
                found.held.areOneToLast(), null, false, true, found.repeated, found.repeatedCount, List.of(), 0);
    }

    /** The totals, to be judged in the light of these numbers. */
    LineSums judge(List<BigFraction> totals) {
        int order = totals.size() / 2 - 1;
        Run whole = normal ? Run.from(1, order) : run;
        return new LineSums(
                totals, whole != null && whole.fills(order) ? whole.magicConstant(order) : null, progression);
    }

    /** Writing 10 for the 1 of order 3 leaves 2 to 10, but one wrong row and one wrong column show that it was a slip. */
    private static boolean showOneWrongCell(List<BigFraction> totals) {
        LineSums sums = new LineSums(totals, null, false);
        return Stream.of(sums.rows(), sums.columns())
                .allMatch(lines -> Collections.frequency(lines, sums.commonest()) == sums.order() - 1);
    }

    /** Different numbers are one if each is a whole number of steps from the least, and n² − 1 steps reach the most. */
    private static boolean isProgression(ScaledGrid grid) {
        int cells = grid.size();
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
