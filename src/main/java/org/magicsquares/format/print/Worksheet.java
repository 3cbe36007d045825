package org.magicsquares.format.print;

import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exercise;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Progression;

/**
 * A sheet of puzzles of one order and grade.
 *
 * @param numbers those that every puzzle holds; null if each has its own
 * @param rule the question, with everything that makes each answer the only one
 * @param totalsShown whether each puzzle is printed with its total, as the rule has none
 */
public record Worksheet(
        int order,
        String difficulty,
        long seed,
        @Nullable Progression numbers,
        Notation notation,
        String rule,
        boolean totalsShown,
        List<Exercise> puzzles) {
    /** The total that the puzzles share, if they do. */
    public Optional<BigFraction> commonTotal() {
        return Optional.of(puzzles.get(0).total())
                .filter(total -> puzzles.stream().allMatch(each -> each.total().equals(total)));
    }
}
