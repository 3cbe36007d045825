package org.magicsquares.algorithm.solve;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Step;

/**
 * What came of a problem.
 *
 * @param total the total of every solution found or, with none, the one that was asked for or forced; else null
 * @param exhaustive whether no other solution exists
 * @param relaxed a solution with other numbers, if those that the solver chose have none
 */
public record Outcome(
        Numbers.Kind numbers,
        @Nullable BigFraction total,
        List<Grid> solutions,
        boolean exhaustive,
        List<Step> steps,
        @Nullable String reason,
        List<String> notes,
        @Nullable Relaxed relaxed) {
    public record Relaxed(Numbers.Kind numbers, Grid solution) {}

    public Outcome(
            Numbers.Kind numbers,
            @Nullable BigFraction total,
            List<Grid> solutions,
            boolean exhaustive,
            List<Step> steps,
            @Nullable String reason,
            List<String> notes) {
        this(numbers, total, solutions, exhaustive, steps, reason, notes, null);
    }

    Outcome with(@Nullable String otherReason, @Nullable Relaxed solution) {
        return new Outcome(numbers, total, solutions, exhaustive, steps, otherReason, notes, solution);
    }

    public enum Status {
        SOLVED,
        IMPOSSIBLE,
        UNDECIDED
    }

    public Status status() {
        return !solutions.isEmpty() ? Status.SOLVED : exhaustive ? Status.IMPOSSIBLE : Status.UNDECIDED;
    }
}
