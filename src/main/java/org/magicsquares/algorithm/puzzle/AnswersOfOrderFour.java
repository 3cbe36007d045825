package org.magicsquares.algorithm.puzzle;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;

/** Every answer of order 4 that has one of some sets of numbers. Each set is searched once, and only when it is reached. */
final class AnswersOfOrderFour {
    /** More than a book can use. */
    private static final int MOST_ANSWERS = 2_000;

    private final Map<Set<Linear>, List<Grid>> found = new HashMap<>();
    private final Budget budget;

    private final Operation operation;

    AnswersOfOrderFour(Operation operation, Budget budget) {
        this.operation = operation;
        this.budget = budget;
    }

    Stream<Grid> of(Collection<Set<Linear>> sets) {
        return sets.stream().flatMap(numbers -> found.computeIfAbsent(numbers, this::search).stream());
    }

    private List<Grid> search(Set<Linear> numbers) {
        Numbers list = Numbers.of(numbers.stream().map(Linear::constant).toList(), 4);
        LetteredGrid empty = LetteredGrid.of(Grid.of(4, cell -> null));
        Problem problem = new Problem(empty, list, null, Set.of(), MOST_ANSWERS, true);
        return Solver.solve(problem, operation, budget, Notation.PLAIN).solutions();
    }
}
