package org.magicsquares.algorithm;

import org.magicsquares.algorithm.square.Grid;

/** A grid with blanks, and the only magic square of 1..n² that completes it. It prints as its clues. */
public record MagicPuzzle(Grid clues, Grid solution) {
    @Override
    public String toString() {
        return clues.toString();
    }
}
