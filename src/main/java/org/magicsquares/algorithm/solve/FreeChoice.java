package org.magicsquares.algorithm.solve;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;

/**
 * With any numbers allowed there is no end of solutions, so this chooses ones that look like the clues: near them, of
 * their sign, and with their decimal places or denominator. It counts in the clues' smallest step, searches briefly for
 * different whole numbers of those, and then draws at random.
 */
final class FreeChoice {
    /** A term of exact algebra costs about this fraction of a node. */
    private static final int TERMS_PER_NODE = 4;

    private static final long SEARCH_NODES = 300_000;
    private static final int MOST_SPARE_DRAWS = 200;
    private static final int MOST_SPARE_CELLS = 50_000;
    private static final int MOST_SPREAD = 1 << 28;

    private record Unlikeness(long ofOtherSign, long offStep, int repeats) {
        static final Comparator<Unlikeness> LEAST_FIRST = Comparator.comparing(Unlikeness::ofOtherSign)
                .thenComparing(Unlikeness::offStep)
                .thenComparing(Unlikeness::repeats);
    }

    private final Problem problem;
    private final @Nullable BigFraction total;
    private final BigFraction mean;
    private final boolean oneSign;
    /** The clues' smallest step, with their sign. */
    private final BigFraction step;

    FreeChoice(Problem problem, @Nullable BigFraction total, Notation notation) {
        this.problem = problem;
        this.total = total;
        List<BigFraction> clues = problem.clues().clues();
        this.mean = total != null
                ? total.divide(problem.order())
                : clues.isEmpty()
                        ? BigFraction.of(problem.clues().size())
                        : Exact.sum(clues).divide(clues.size());
        this.oneSign = mean.signum() != 0 && clues.stream().allMatch(clue -> clue.signum() == mean.signum());
        BigInteger steps = notation.fractions()
                ? problem.given().stream().map(Exact::denominator).reduce(BigInteger.ONE, Exact::lcm)
                : BigInteger.TEN.pow(problem.given().stream().map(Exact::places).reduce(0, Math::max));
        this.step = BigFraction.of(mean.signum() < 0 ? BigInteger.ONE.negate() : BigInteger.ONE, steps);
    }

    void addTo(Solutions solutions, Grid deduced, LinearSystem algebra, Budget budget) {
        search(deduced, budget.share(SEARCH_NODES)).forEach(solutions::add);
        if (!solutions.isFull()) {
            draw(algebra, budget).takeWhile(grid -> !solutions.isFull()).forEach(solutions::add);
        }
    }

    private List<Grid> search(Grid deduced, Budget budget) {
        Grid inSteps = scaled(deduced, step.reciprocal());
        BigFraction sum = total == null ? null : total.divide(step);
        Solutions found = problem.noSolutions();
        if (Stream.concat(inSteps.clues().stream(), Stream.ofNullable(sum)).allMatch(DistinctSearch::takes)) {
            try {
                new DistinctSearch(inSteps, problem.required(), oneSign).run(sum, budget, found);
            } catch (Contradiction tooFewSteps) {
                return List.of();
            }
        }
        return found.list().stream().map(grid -> scaled(grid, step)).toList();
    }

    private Stream<Grid> draw(LinearSystem algebra, Budget budget) {
        Dice dice = new Dice(0);
        int spare =
                Math.min(MOST_SPARE_DRAWS, MOST_SPARE_CELLS / problem.clues().size());
        BigFraction meanSteps = mean.divide(step);
        BigInteger centre = Exact.numerator(meanSteps).divide(Exact.denominator(meanSteps));
        double reach = oneSign ? centre.doubleValue() : problem.clues().size();
        long cost = 1 + algebra.size() / TERMS_PER_NODE;
        Map<Grid, Unlikeness> drawn = new LinkedHashMap<>();
        for (int draw = 0; (draw < spare || drawn.size() < problem.limit()) && budget.spend(cost); draw++) {
            // The spare draws try wide and narrow spreads in turn. After those it widens, so that new ones keep coming.
            int spread = (int) Math.min(MOST_SPREAD, reach / (1 << draw % 8) + Math.max(0, draw - spare));
            Grid grid = algebra.solution(() ->
                    step.multiply(centre.add(BigInteger.valueOf(dice.below(2 * spread + 1) - spread))));
            drawn.computeIfAbsent(grid, this::unlikeness);
        }
        return drawn.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Unlikeness.LEAST_FIRST))
                .map(Map.Entry::getKey);
    }

    private Unlikeness unlikeness(Grid grid) {
        List<BigFraction> cells = grid.clues();
        return new Unlikeness(
                cells.stream()
                        .filter(cell -> oneSign && cell.signum() != step.signum())
                        .count(),
                cells.stream()
                        .filter(cell -> Exact.denominator(step)
                                        .mod(Exact.denominator(cell))
                                        .signum()
                                != 0)
                        .count(),
                cells.size() - Set.copyOf(cells).size());
    }

    private static Grid scaled(Grid grid, BigFraction factor) {
        return Grid.of(
                grid.order(),
                cell -> grid.isBlank(cell) ? null : grid.number(cell).multiply(factor));
    }
}
