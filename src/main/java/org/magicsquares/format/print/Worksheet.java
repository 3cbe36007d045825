package org.magicsquares.format.print;

import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Progression;

/**
 * A sheet of puzzles of one order and grade, alone or as a section of a book.
 *
 * @param numbers those that every puzzle holds; null if each has its own
 * @param rule the question, with everything that makes each answer the only one
 * @param bank whether each puzzle comes with its missing numbers
 * @param title a section's own, and {@code instructions} likewise; empty for none
 */
public record Worksheet(
        int order,
        String difficulty,
        long seed,
        @Nullable Progression numbers,
        Notation notation,
        String rule,
        boolean totalsShown,
        boolean bank,
        String title,
        String instructions,
        List<Exercise> puzzles) {
    /** The total that the puzzles share, if they do. */
    public Optional<BigFraction> commonTotal() {
        return Optional.of(puzzles.get(0).total())
                .filter(total -> puzzles.stream().allMatch(each -> each.total().equals(total)));
    }

    /** Whether the grids are full, and the question is whether each is magic. */
    boolean isChecking() {
        return puzzles.get(0).magic() != null;
    }

    TextGrid question(Exercise puzzle) {
        return TextGrid.of(puzzle.given(), notation);
    }

    TextGrid answer(Exercise puzzle) {
        return TextGrid.of(LetteredGrid.of(puzzle.solution()), notation);
    }

    int longestText() {
        return puzzles.stream()
                .mapToInt(each ->
                        Math.max(question(each).longestText(), answer(each).longestText()))
                .max()
                .orElseThrow();
    }
}
