package org.magicsquares.algorithm.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;

/**
 * Gives values to letters that the sums leave free, and solves the problem that each choice leaves.
 *
 * @param differentNumbers how many different numbers the sums let a solution have
 */
record LetterSearch(Problem problem, Numbers numbers, int differentNumbers, Budget budget, Scale scale) {
    /** Examples tried before one with negative numbers will do. */
    private static final int FUSSY_TRIES = 200;

    private static final int TRIES_PER_SOLUTION = 20;
    private static final int LARGEST_VALUE = 1 << 28;
    /** What a term of an expression costs to work with, in nodes. */
    private static final int TERM_NODES = 16;

    /** Says whether every solution was seen. */
    boolean run(Solutions solutions) {
        return numbers.isListed() ? tryListedNumbers(solutions) : tryExamples(solutions);
    }

    /** A cell with a letter must be one of the numbers, and each of those makes an equation. */
    private boolean tryListedNumbers(Solutions solutions) {
        Linear cell = Collections.min(
                problem.expressions().values(),
                Comparator.comparing(each -> each.terms().size()));
        char letter = cell.terms().lastKey();
        boolean exhaustive = true;
        for (BigFraction number : new LinkedHashSet<>(numbers.list())) {
            if (!solutions.wantsCompleteSearch() || !spend()) {
                return false;
            }
            Linear value = cell.minus(Linear.of(number)).solvedFor(letter);
            Outcome outcome = solve(with(each -> each.with(letter, value), problem.limit()));
            outcome.solutions().forEach(solutions::add);
            solutions.addToCount(solutions.isCounting() ? outcome.count() : 0);
            exhaustive &= outcome.exhaustive() && solutions.wantsCompleteSearch();
        }
        return exhaustive;
    }

    /** Small whole values that make no needless repeat, and by preference those that make the clues positive. */
    private boolean tryExamples(Solutions solutions) {
        Dice dice = new Dice(0);
        int differentClues = problem.clues().differentNumbers()
                + Set.copyOf(problem.expressions().values()).size();
        int mostTries = 2 * FUSSY_TRIES + TRIES_PER_SOLUTION * problem.limit();
        for (int tries = 0; !solutions.isFull() && tries < mostTries && spend(); tries++) {
            int reach = reach(tries);
            Map<Character, Integer> values = Maps.toMap(problem.letters(), letter -> 1 + dice.below(reach));
            Problem example = with(each -> evaluated(each, values), 1).withGoal(Problem.Goal.FIND);
            List<BigFraction> clues = example.clues().clues();
            boolean signsWillDo = tries >= FUSSY_TRIES || clues.stream().allMatch(clue -> clue.signum() > 0);
            if (signsWillDo && example.clues().differentNumbers() == differentClues) {
                solve(example).solutions().stream()
                        .filter(square -> square.differentNumbers() == differentNumbers)
                        .forEach(solutions::add);
            }
        }
        return false;
    }

    /** The largest value for a letter. It grows slowly at first, and then fast, since many cells need room to differ. */
    private static int reach(int tries) {
        long late = Math.max(0, tries - FUSSY_TRIES);
        return (int) Math.min(LARGEST_VALUE, 5 + tries / 2 + late * late * late / 10);
    }

    private static Linear evaluated(Linear expression, Map<Character, Integer> values) {
        List<BigFraction> terms = new ArrayList<>(List.of(expression.constant()));
        expression.terms().forEach((letter, times) -> terms.add(times.multiply(requireNonNull(values.get(letter)))));
        return Linear.of(Exact.sum(terms));
    }

    private Problem with(UnaryOperator<Linear> change, int limit) {
        Map<Integer, Linear> changed = Map.copyOf(Maps.transformValues(problem.expressions(), change::apply));
        Linear total = problem.total();
        return problem.with(
                new LetteredGrid(problem.clues(), changed), total == null ? null : change.apply(total), limit);
    }

    private Outcome solve(Problem rest) {
        return new SolverPass(rest, numbers, budget, scale, new ArrayList<>()).run();
    }

    private boolean spend() {
        int terms = problem.expressions().values().stream()
                .mapToInt(each -> each.terms().size())
                .sum();
        return budget.spend((long) TERM_NODES * (problem.clues().size() + terms));
    }
}
