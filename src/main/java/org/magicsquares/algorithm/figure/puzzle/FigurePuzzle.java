package org.magicsquares.algorithm.figure.puzzle;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * A figure to fill in, and its answer.
 *
 * @param clues one for each cell, with null for a blank
 */
public record FigurePuzzle(List<@Nullable BigFraction> clues, List<BigFraction> solution, BigFraction total) {

    /** Whether a magic figure with its total agrees with its clues. */
    boolean isSolvedBy(List<BigFraction> answer) {
        return IntStream.range(0, clues.size())
                .allMatch(cell -> clues.get(cell) == null || answer.get(cell).equals(clues.get(cell)));
    }

    /** What goes in its blanks, ascending. */
    public List<BigFraction> missing() {
        return solution.stream()
                .filter(number -> !clues.contains(number))
                .sorted()
                .toList();
    }
}
