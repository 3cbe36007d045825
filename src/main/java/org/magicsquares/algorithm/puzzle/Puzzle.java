package org.magicsquares.algorithm.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.StoredSquare;

/**
 * A square of 1..n², to order 8, with some cells hidden.
 *
 * @param blanks bit k is set if the k-th cell, row by row, is hidden
 */
public record Puzzle(StoredSquare solution, long blanks) {
    public Puzzle {
        checkArgument(solution.cells().length <= Long.SIZE, "A puzzle is of order 8 at most");
    }

    public Grid clues(Progression numbers) {
        return Grid.of(
                solution.order(), cell -> isBlank(cell) ? null : BigFraction.of(numbers.term(solution.cells()[cell])));
    }

    public Exercise exercise(Progression numbers) {
        return new Exercise(
                LetteredGrid.of(clues(numbers)), LetteredGrid.of(Grid.of(numbers.applyTo(solution))), Operation.SUM);
    }

    public boolean isBlank(int cell) {
        return (blanks >>> cell & 1) != 0;
    }

    /** The other cells, as bits. */
    long shown() {
        return ~blanks & -1L >>> Long.SIZE - solution.cells().length;
    }

    Puzzle without(int cell) {
        return new Puzzle(solution, blanks | 1L << cell);
    }
}
