package org.magicsquares.format.print;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;

/**
 * A sheet of puzzles of one order and grade, alone or as a section of a book. Whatever is printed of a puzzle is
 * made into text here, and nowhere else.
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
        Operation operation,
        String rule,
        boolean totalsShown,
        boolean bank,
        String title,
        String instructions,
        List<Exercise> puzzles) {
    /** The total that the puzzles share, if they do. */
    public Optional<Linear> commonTotal() {
        return Optional.of(puzzles.get(0).total())
                .filter(total -> puzzles.stream().allMatch(each -> each.total().equals(total)));
    }

    /** Whether the grids are full, and the question is whether each is magic. */
    boolean isChecking() {
        return puzzles.get(0).magic() != null;
    }

    boolean hasExpressionsForAnswers() {
        return puzzles.get(0).solution().hasLetters();
    }

    TextGrid question(Exercise puzzle) {
        return TextGrid.of(puzzle.given(), notation);
    }

    TextGrid answer(Exercise puzzle) {
        return TextGrid.of(puzzle.solution(), notation);
    }

    String total(Exercise puzzle) {
        return puzzle.total().text(notation);
    }

    /** What goes in the blanks, in the order in which a bank lists it. */
    List<String> missing(Exercise puzzle) {
        return puzzle.missing().stream().map(each -> each.text(notation)).toList();
    }

    /** The value of each letter that the pupil must find. */
    Map<Character, String> letters(Exercise puzzle) {
        return Maps.transformValues(puzzle.letters(), notation::text);
    }

    /** What each line of a grid to check adds to, or multiplies to. */
    List<String> sums(Exercise puzzle) {
        return TextGrid.withTotals(puzzle.given(), operation, notation).totals();
    }

    int longestText() {
        return puzzles.stream()
                .mapToInt(each ->
                        Math.max(question(each).longestText(), answer(each).longestText()))
                .max()
                .orElseThrow();
    }
}
