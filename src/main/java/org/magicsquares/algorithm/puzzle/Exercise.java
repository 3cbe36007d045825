package org.magicsquares.algorithm.puzzle;

import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;

/**
 * One puzzle of a worksheet, and its answer.
 *
 * @param given what the pupil sees
 * @param magic whether that is magic, if that is the question
 */
public record Exercise(
        LetteredGrid given,
        Map<Character, BigFraction> letters,
        Grid solution,
        @Nullable Boolean magic) {
    public Exercise(Grid shown, Grid solution) {
        this(LetteredGrid.of(shown), Map.of(), solution, null);
    }

    /** The numbers that the pupil sees. */
    public Grid shown() {
        return given.numbers();
    }

    /** The numbers that go in its blanks, ascending. */
    public List<BigFraction> missing() {
        return given.emptyCells().mapToObj(solution::number).sorted().toList();
    }

    public BigFraction total() {
        return totalOf(solution);
    }

    static BigFraction totalOf(Grid square) {
        return Exact.sum(square.clues().subList(0, square.order()));
    }
}
