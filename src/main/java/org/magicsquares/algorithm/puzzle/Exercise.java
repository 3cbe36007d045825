package org.magicsquares.algorithm.puzzle;

import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;

/**
 * One puzzle of a worksheet, and its answer.
 *
 * @param shown the numbers that the pupil sees
 * @param expressions by cell, what stands in some of the blanks of {@code shown}
 * @param magic whether {@code shown} is magic, if that is the question
 */
public record Exercise(
        Grid shown,
        Map<Integer, Linear> expressions,
        Map<Character, BigFraction> letters,
        Grid solution,
        @Nullable Boolean magic) {
    public Exercise(Grid shown, Grid solution) {
        this(shown, Map.of(), Map.of(), solution, null);
    }

    /** The numbers that go in its blanks, ascending. */
    public List<BigFraction> missing() {
        return shown.blanks()
                .filter(cell -> !expressions.containsKey(cell))
                .mapToObj(solution::number)
                .sorted()
                .toList();
    }

    public BigFraction total() {
        return Exact.sum(solution.clues().subList(0, solution.order()));
    }
}
