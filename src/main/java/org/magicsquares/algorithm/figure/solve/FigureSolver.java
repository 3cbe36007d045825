package org.magicsquares.algorithm.figure.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.Outcome.Status;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Words;

/** Solves a figure: the {@link FigureWorking} says why, and the {@link FigureSearch} finds every solution. */
public final class FigureSolver {

    private final int limit;
    private final SortedMap<BigFraction, List<List<BigFraction>>> solutions = new TreeMap<>();
    private int kept;
    private boolean hasMore;

    private FigureSolver(int limit) {
        this.limit = limit;
    }

    /** @param limit how many solutions to keep. Every total is tried all the same */
    public static FigureOutcome solve(FigureProblem problem, int limit, Budget budget) {
        FigureWorking working = FigureWorking.of(problem);
        if (working.contradiction() != null) {
            return new FigureOutcome(
                    Status.IMPOSSIBLE, new TreeMap<>(), true, working.steps(), working.contradiction());
        }
        FigureSolver solver = new FigureSolver(limit);
        FigureSearch search = new FigureSearch(problem, budget);
        boolean completed = true;
        for (BigFraction total : search.totalsToTry()) {
            completed = completed && search.run(total, solution -> solver.keep(total, solution));
        }
        return solver.outcome(problem, completed, working.steps());
    }

    /** Says whether more solutions with this total are wanted. */
    private boolean keep(BigFraction total, List<BigFraction> solution) {
        List<List<BigFraction>> withTotal = solutions.computeIfAbsent(total, each -> new ArrayList<>());
        if (kept == limit) {
            hasMore = true;
            return false;
        }
        withTotal.add(solution);
        kept++;
        return true;
    }

    private FigureOutcome outcome(FigureProblem problem, boolean completed, List<FigureStep> steps) {
        if (!completed) {
            Status status = solutions.isEmpty() ? Status.UNDECIDED : Status.SOLVED;
            String reason =
                    "The search ran out of its budget, so there may be other solutions and other totals. Give the total, or more clues.";
            return new FigureOutcome(status, solutions, false, steps, reason);
        }
        if (solutions.isEmpty()) {
            String reason = Words.format(
                    "However the blanks are filled from %s, the lines do not all add to %s.",
                    problem.numbersInWords(), Objects.requireNonNullElse(problem.total(), "the same total"));
            return new FigureOutcome(Status.IMPOSSIBLE, solutions, true, steps, reason);
        }
        return new FigureOutcome(Status.SOLVED, solutions, !hasMore, steps, null);
    }
}
