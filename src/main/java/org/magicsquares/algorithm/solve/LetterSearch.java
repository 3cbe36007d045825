package org.magicsquares.algorithm.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;

/** Gives values to letters that the sums leave free, and solves the problem that each choice leaves. */
record LetterSearch(Problem problem, Numbers numbers, Budget budget, Notation notation) {
    /** Examples tried before one with repeats or negatives will do. */
    private static final int FUSSY_TRIES = 200;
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
            if (solutions.isFull() || !spend()) {
                return false;
            }
            Linear value = cell.minus(Linear.of(number)).solvedFor(letter);
            exhaustive &= solve(with(each -> each.with(letter, value), problem.limit()), solutions);
        }
        return exhaustive;
    }

    /** Small whole values, and by preference those that make the cells all different and positive. */
    private boolean tryExamples(Solutions solutions) {
        Dice dice = new Dice(0);
        for (int tries = 0; !solutions.isFull() && tries < 2 * FUSSY_TRIES + 20 * problem.limit() && spend(); tries++) {
            int reach = 5 + tries / 2;
            Map<Character, Integer> values = Maps.toMap(problem.letters(), letter -> 1 + dice.below(reach));
            Problem example = with(each -> evaluated(each, values), 1);
            List<BigFraction> clues = example.clues().clues();
            if (tries >= FUSSY_TRIES
                    || clues.stream()
                                    .filter(clue -> clue.signum() > 0)
                                    .distinct()
                                    .count()
                            == clues.size()) {
                solve(example, solutions);
            }
        }
        return false;
    }

    private static Linear evaluated(Linear expression, Map<Character, Integer> values) {
        List<BigFraction> terms = new ArrayList<>(List.of(expression.constant()));
        expression.terms().forEach((letter, times) -> terms.add(times.multiply(requireNonNull(values.get(letter)))));
        return Linear.of(Exact.sum(terms));
    }

    private Problem with(UnaryOperator<Linear> change, int limit) {
        return problem.with(
                new LetteredGrid(
                        problem.clues(), Map.copyOf(Maps.transformValues(problem.expressions(), change::apply))),
                limit);
    }

    private boolean solve(Problem rest, Solutions solutions) {
        Outcome outcome = new SolverPass(rest, numbers, budget, notation, new ArrayList<>()).run();
        outcome.solutions().stream().takeWhile(each -> !solutions.isFull()).forEach(solutions::add);
        return outcome.exhaustive() && !solutions.isFull();
    }

    private boolean spend() {
        int terms = problem.expressions().values().stream()
                .mapToInt(each -> each.terms().size())
                .sum();
        return budget.spend((long) TERM_NODES * (problem.clues().size() + terms));
    }
}
