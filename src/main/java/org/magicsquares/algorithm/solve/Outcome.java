package org.magicsquares.algorithm.solve;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Step;

/**
 * What came of a problem.
 *
 * @param total the total of every solution found or, with none, the one that was asked for or forced; else null
 * @param count how many solutions are known. When they are only counted, the list holds just one of them
 * @param exhaustive whether no other solution exists
 * @param relaxed a solution with other numbers, if those that the solver chose have none
 * @param algebra null unless the problem has expressions
 */
public record Outcome(
        Numbers.Kind numbers,
        @Nullable BigFraction total,
        List<Grid> solutions,
        int count,
        boolean exhaustive,
        List<Step> steps,
        @Nullable String reason,
        List<String> notes,
        @Nullable Relaxed relaxed,
        @Nullable Algebra algebra) {
    public record Relaxed(Numbers.Kind numbers, Grid solution) {}

    /**
     * What the sums alone say.
     *
     * @param letters those that they fix
     * @param square each cell in terms of the other letters, row by row; null where it rests on free blanks too
     * @param inFirstSolution the letters whose values the first solution shows
     */
    public record Algebra(
            Map<Character, BigFraction> letters,
            @Nullable Linear total,
            List<@Nullable Linear> square,
            Map<Character, BigFraction> inFirstSolution) {}

    Outcome with(@Nullable String otherReason, @Nullable Relaxed solution) {
        return new Outcome(numbers, total, solutions, count, exhaustive, steps, otherReason, notes, solution, algebra);
    }

    /** The same in other terms. The steps are in those already. */
    Outcome map(UnaryOperator<BigFraction> change) {
        return new Outcome(
                numbers,
                total == null ? null : change.apply(total),
                solutions.stream().map(solution -> solution.map(change)).toList(),
                count,
                exhaustive,
                steps,
                reason,
                notes,
                relaxed == null ? null : new Relaxed(relaxed.numbers, relaxed.solution.map(change)),
                algebra);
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
