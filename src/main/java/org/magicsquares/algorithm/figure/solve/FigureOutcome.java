package org.magicsquares.algorithm.figure.solve;

import java.util.List;
import java.util.SortedMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Outcome;

/**
 * What came of filling in a figure.
 *
 * @param solutions by total, ascending. Every possible total is here, with an empty list if the limit left its solutions out
 * @param exhaustive whether no other solution exists
 * @param reason why there is no solution, or why some may be missing; else null
 */
public record FigureOutcome(
        Outcome.Status status,
        SortedMap<BigFraction, List<List<BigFraction>>> solutions,
        boolean exhaustive,
        List<FigureStep> steps,
        @Nullable String reason) {

    public List<BigFraction> totals() {
        return List.copyOf(solutions.keySet());
    }

    public List<List<BigFraction>> allSolutions() {
        return solutions.values().stream().flatMap(List::stream).toList();
    }
}
