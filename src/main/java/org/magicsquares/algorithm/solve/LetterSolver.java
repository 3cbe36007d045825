package org.magicsquares.algorithm.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;

/** Solves a grid in which some cells are linear expressions, as {@link Solver} does a problem that has them. */
public final class LetterSolver {
    /**
     * What the sums alone say.
     *
     * @param letters those that they fix
     * @param square each cell in terms of the other letters, row by row; null where it rests on free blanks too
     */
    public record Result(
            Outcome outcome,
            Map<Character, BigFraction> letters,
            @Nullable Linear total,
            List<@Nullable Linear> square) {}

    private final Problem problem;
    private final Budget budget;
    private final Notation notation;

    /** @param expressions by cell, each of which is a blank of the problem's grid */
    public LetterSolver(Problem problem, Map<Integer, Linear> expressions, Budget budget, Notation notation) {
        this.problem = new Problem(
                problem.clues(),
                problem.numbers(),
                problem.sum(),
                problem.required(),
                problem.limit(),
                problem.upToSymmetry(),
                expressions);
        this.budget = budget;
        this.notation = notation;
    }

    public Result solve() {
        Outcome outcome = Solver.solve(problem, budget, notation);
        Outcome.Algebra algebra = Objects.requireNonNullElseGet(
                outcome.algebra(),
                () -> new SolverPass(problem, Numbers.ANY, budget, notation, new ArrayList<>()).algebra(List.of()));
        return new Result(outcome, algebra.letters(), algebra.total(), algebra.square());
    }
}
