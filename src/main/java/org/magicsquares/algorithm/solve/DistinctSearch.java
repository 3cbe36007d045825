package org.magicsquares.algorithm.solve;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.search.BoardSearch;
import org.magicsquares.algorithm.solve.search.Pool;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/**
 * Fills the blanks with different integers. When they must be positive and the total is modest, every one that could
 * occur is searched. Otherwise the search is among the integers near a real-valued solution, ever more widely, and
 * proves nothing.
 */
final class DistinctSearch {

    /** The most bits of candidates that a board may have. */
    private static final long MOST_CANDIDATES = 1 << 21;

    private static final int MOST_VALUES = 1 << 15;
    private static final int CLUE_BITS = Pool.VALUE_BITS - 10;
    private static final int RELAXATION_WORK = 400_000;
    private static final long FIRST_ROUND_NODES = 20_000;
    private static final int LAST_GROWING_ROUND = 12;

    private final Grid grid;
    private final int n;
    private final int[][] groups;
    private final Set<Property> required;
    private final boolean positive;
    private final int[] blanks;
    private final long[] cells;
    private final Set<Long> taken;

    DistinctSearch(Grid grid, Set<Property> required, boolean positive) {
        this.grid = grid;
        this.n = grid.order();
        this.groups = Groups.of(n, required);
        this.required = required;
        this.positive = positive;
        this.blanks = grid.blanks().toArray();
        this.cells = IntStream.range(0, grid.size())
                .mapToLong(cell -> grid.isBlank(cell) ? 0 : small(grid.number(cell)))
                .toArray();
        this.taken = grid.clues().stream().map(BigFraction::longValue).collect(Collectors.toSet());
    }

    /** Says whether every solution was seen. */
    boolean run(@Nullable BigFraction total, Budget budget, Solutions solutions) throws Contradiction {
        int step = Groups.totalStep(n, groups, required);
        if (total != null) {
            Groups.requireWholeShares(n, required, total);
            offerKnownSquares(total, budget, solutions);
        }
        BoardSearch search = new BoardSearch(grid, required, budget, solutions);
        if (total != null && positive && solutions.wantsCompleteSearch()) {
            requireRoom(small(total));
            if (small(total) <= mostValues()) {
                long[] pool = LongStream.rangeClosed(1, small(total))
                        .filter(value -> !taken.contains(value))
                        .toArray();
                return search.run(Pool.of(pool), total, guide(small(total), 0));
            }
        }
        for (int round = 0; !solutions.isFull() && budget.spend(FIRST_ROUND_NODES / 2); round++) {
            long sum = total != null ? small(total) : likelyTotal(round);
            if (sum % step == 0) {
                long[] guide = guide(sum, round);
                int growth = Math.min(round, LAST_GROWING_ROUND);
                long nodes = (FIRST_ROUND_NODES + 500L * blanks.length) << growth / 2;
                search.run(Pool.of(near(guide, growth)), BigFraction.of(sum), guide, nodes);
            }
        }
        return false;
    }

    /** With consecutive numbers, the largest of them raised by 1 to meet the total. */
    private void offerKnownSquares(BigFraction total, Budget budget, Solutions solutions) {
        long over = small(total) - Square.magicConstant(n);
        long first = 1 + Math.floorDiv(over, n);
        long lowCount = cells.length - (long) n * Math.floorMod(over, n);
        if (first > 0 || !positive) {
            KnownSquares.offer(
                    grid,
                    LongStream.range(0, cells.length)
                            .mapToObj(k -> BigFraction.of(first + k + (k < lowCount ? 0 : 1)))
                            .toList(),
                    total,
                    required,
                    budget,
                    solutions);
        }
    }

    /** A total near the real-valued solution's. Most are multiples of the order, which suit every property. */
    private long likelyTotal(int round) {
        long mean =
                Math.round(relaxed(null, round)[cells.length] / n) + (round % 2 == 0 ? -round / 2 : (round + 1) / 2);
        return mean * n + (round % 3 == 2 ? round / 3 % n : 0);
    }

    /** Each line, and the whole grid, holds its clues and at least the smallest unused numbers. */
    private void requireRoom(long total) throws Contradiction {
        for (Line line : Line.all(n)) {
            if (leastSum(line.cells(n)) > total) {
                throw new Contradiction(
                        "With different positive integers in the blanks, %s adds to at least %d, which is more than %d.",
                        line.inWords(), leastSum(line.cells(n)), total);
            }
        }
        long least = leastSum(IntStream.range(0, cells.length).toArray());
        if (least > total * n) {
            throw new Contradiction(
                    "With different positive integers in the blanks, the grid adds to at least %d, but %s of %d make only %d.",
                    least, Words.count(n, "row"), total, total * n);
        }
    }

    private long leastSum(int[] group) {
        LongStream unused = LongStream.iterate(1, value -> value + 1).filter(value -> !taken.contains(value));
        return Arrays.stream(group).mapToLong(cell -> cells[cell]).sum()
                + unused.limit(Arrays.stream(group).filter(grid::isBlank).count())
                        .sum();
    }

    /** A likely value for each blank. */
    private long[] guide(long total, int round) {
        double[] relaxed = relaxed(total, round);
        return Arrays.stream(blanks)
                .mapToLong(cell -> Math.round(relaxed[cell]))
                .toArray();
    }

    /** The unused integers within some distance of a blank's guide: enough of them, and more with each round. */
    private long[] near(long[] guide, int growth) {
        long[] centres = Arrays.stream(guide).sorted().toArray();
        long wanted = Math.min(mostValues(), (blanks.length + 8L) * (3 + growth * growth) / 2);
        for (long radius = 2; ; radius += 1 + radius / 4) {
            LongStream.Builder pool = LongStream.builder();
            long next = positive ? 1 : Long.MIN_VALUE;
            for (long centre : centres) {
                for (next = Math.max(next, centre - radius); next <= centre + radius; next++) {
                    pool.add(next);
                }
            }
            long[] values = pool.build().filter(value -> !taken.contains(value)).toArray();
            if (values.length >= wanted) {
                return values;
            }
        }
    }

    /**
     * A real number for each cell, and then the total, that nearly meet the sums. Each group in turn shares out what it
     * lacks among its blanks. Positive numbers are preferred, at first with room to spare, even where they need not be.
     */
    private double[] relaxed(@Nullable Long total, int round) {
        double usual = Math.max(
                Arrays.stream(cells).sum() / (double) Math.max(1, cells.length - blanks.length),
                positive ? cells.length * (0.75 + round / 4.0) : Double.NEGATIVE_INFINITY);
        double[] x = new double[cells.length + 1];
        Arrays.setAll(x, k -> k < cells.length ? cells[k] : total != null ? total : usual * n);
        Arrays.stream(blanks).forEach(cell -> x[cell] = x[cells.length] / n);
        int[][] open = Arrays.stream(groups)
                .map(group -> Arrays.stream(group).filter(grid::isBlank).toArray())
                .toArray(int[][]::new);
        int passes = 60 + RELAXATION_WORK / (n * groups.length) / 4;
        for (int pass = 0; pass < passes; pass++) {
            double floor = !positive && pass >= passes / 2
                    ? Double.NEGATIVE_INFINITY
                    : pass < passes / 4 ? cells.length / 2.0 + round : 1;
            for (int group = 0; group < groups.length; group++) {
                double share = (double) groups[group].length / n;
                double lacking = x[cells.length] * share;
                for (int cell : groups[group]) {
                    lacking -= x[cell];
                }
                double each = lacking / Math.max(1, open[group].length + (total == null ? share * share : 0));
                x[cells.length] -= total == null ? each * share : 0;
                for (int cell : open[group]) {
                    x[cell] = Math.max(floor, x[cell] + each);
                }
            }
        }
        return x;
    }

    private long mostValues() {
        return Math.min(MOST_VALUES, Math.max(2L * blanks.length, MOST_CANDIDATES / blanks.length));
    }

    static boolean takes(BigFraction number) {
        return Exact.isInteger(number)
                && number.getNumerator().abs().compareTo(BigInteger.ONE.shiftLeft(CLUE_BITS)) <= 0;
    }

    private static long small(BigFraction number) {
        if (!takes(number)) {
            throw new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "A search for different integers takes clues and totals up to 2^%d.",
                            CLUE_BITS)
                    .suggest(MessageCode.MORE_CLUES_OR_OTHER_NUMBERS, Option.NUMBERS.to("any"));
        }
        return number.longValue();
    }
}
