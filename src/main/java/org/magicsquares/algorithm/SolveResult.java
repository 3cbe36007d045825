package org.magicsquares.algorithm;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Step;

/**
 * What came of solving a grid.
 *
 * @param exhaustive whether no other solution exists; with none, it tells a proof from a search that gave up
 * @param steps what a person can deduce
 * @param reason why there is no solution, or why the search stopped short
 * @param notes what the solver assumed or noticed
 */
public record SolveResult(
        List<Grid> solutions,
        boolean exhaustive,
        List<Step> steps,
        @Nullable String reason,
        List<String> notes) {
    public SolveResult {
        solutions = List.copyOf(solutions);
        steps = List.copyOf(steps);
        notes = List.copyOf(notes);
    }

    /** The solutions, any reason and the notes, with an empty line after each but the last. */
    @Override
    public String toString() {
        return Stream.of(solutions.stream().map(Grid::toString), Stream.ofNullable(reason), notes.stream())
                .flatMap(Function.identity())
                .distinct()
                .collect(Collectors.joining("\n\n"));
    }
}
