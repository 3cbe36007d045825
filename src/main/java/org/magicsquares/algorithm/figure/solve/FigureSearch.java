package org.magicsquares.algorithm.figure.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.solve.search.Backtracker;
import org.magicsquares.algorithm.solve.search.Board;
import org.magicsquares.algorithm.solve.search.Pool;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;

/**
 * A complete search for a figure's solutions, one total at a time, on the squares' {@link Backtracker}.
 *
 * <p>A figure's total depends on where its numbers stand, so it is not known beforehand. But it is the sum of some line, and
 * a line has few ways to be filled: those sums are the totals to try.
 */
final class FigureSearch {

    private final FigureProblem problem;
    private final List<List<Integer>> lines;
    private final Pool pool;
    private final Budget budget;

    /** @param problem one whose clues are different numbers of its list */
    FigureSearch(FigureProblem problem, Budget budget) {
        this.problem = problem;
        this.lines = problem.figure().lines();
        this.pool = Pool.of(
                problem.numbers(),
                problem.clues().stream().filter(Objects::nonNull).toList());
        this.budget = budget;
    }

    /** Ascending. No other total has a solution. */
    List<BigFraction> totalsToTry() {
        Range<BigFraction> inReach =
                Range.closed(meanOfLines(Lists.reverse(problem.numbers())), meanOfLines(problem.numbers()));
        List<Integer> fullest = Collections.min(lines, Comparator.comparingInt(this::blanksIn));
        return sumsOf(fullest).stream()
                .filter(inReach::contains)
                .filter(total -> problem.total() == null || total.equals(problem.total()))
                .toList();
    }

    /** The mean of the lines' sums, if the numbers go in order from the cell in fewest lines to the cell in most. */
    private BigFraction meanOfLines(List<BigFraction> numbers) {
        Figure figure = problem.figure();
        int[] times = IntStream.range(0, figure.size())
                .map(figure::linesThrough)
                .sorted()
                .toArray();
        List<BigFraction> counted = IntStream.range(0, times.length)
                .mapToObj(k -> numbers.get(k).multiply(times[k]))
                .toList();
        return Exact.sum(counted).divide(lines.size());
    }

    private int blanksIn(List<Integer> line) {
        return line.size() - cluesIn(line).size();
    }

    private List<BigFraction> cluesIn(List<Integer> line) {
        return line.stream().map(problem.clues()::get).filter(Objects::nonNull).toList();
    }

    /** Every sum that a line can have. */
    private SortedSet<BigFraction> sumsOf(List<Integer> line) {
        Set<BigFraction> unused = new HashSet<>(problem.numbers());
        problem.clues().forEach(unused::remove);
        BigFraction given = Exact.sum(cluesIn(line));
        SortedSet<BigFraction> sums = new TreeSet<>();
        for (Set<BigFraction> filling : Sets.combinations(unused, blanksIn(line))) {
            sums.add(Exact.plus(given, Exact.sum(filling)));
        }
        return sums;
    }

    /** Hands over the solutions with a total while more are wanted. It returns false if the budget ended before that. */
    boolean run(BigFraction total, Predicate<List<BigFraction>> wantsMore) {
        List<BigFraction> counts = Lists.transform(lines, line -> pool.countOfLine(total, line.size()));
        if (!counts.stream().allMatch(Exact::isInteger)) {
            return true;
        }
        Backtracker search = new Backtracker(board(counts), null);
        boolean wantedAll = search.advance(Long.MAX_VALUE, budget, indexes -> wantsMore.test(filled(indexes)));
        return !wantedAll || search.hasEnded();
    }

    /** @param counts what each line adds to, in the pool's units */
    private Board board(List<BigFraction> counts) {
        long[] cells = problem.clues().stream()
                .mapToLong(clue -> clue == null ? Board.BLANK : pool.count(clue))
                .toArray();
        int[][] groups = lines.stream().map(Ints::toArray).toArray(int[][]::new);
        long[] sums = counts.stream()
                .mapToLong(count -> Exact.numerator(count).longValueExact())
                .toArray();
        long sumOfCells = problem.numbers().stream().mapToLong(pool::count).sum();
        return Board.withSums(cells, pool.values(), groups, sums, sumOfCells, new long[0]);
    }

    private List<BigFraction> filled(int[] indexes) {
        List<BigFraction> solution = new ArrayList<>(problem.clues().size());
        int blank = 0;
        for (BigFraction clue : problem.clues()) {
            solution.add(clue != null ? clue : requireNonNull(pool.numbers().get(indexes[blank++])));
        }
        return solution;
    }
}
