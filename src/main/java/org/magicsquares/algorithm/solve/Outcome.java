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
 */
public record Outcome(
        Numbers.Kind numbers,
        @Nullable BigFraction total,
        List<Grid> solutions,
        boolean exhaustive,
        List<Step> steps,
        @Nullable String reason,
        List<String> notes) {

    public enum Status {
        SOLVED,
        IMPOSSIBLE,
        UNDECIDED
    }

    public Status status() {
        return !solutions.isEmpty() ? Status.SOLVED : exhaustive ? Status.IMPOSSIBLE : Status.UNDECIDED;
    }
}
