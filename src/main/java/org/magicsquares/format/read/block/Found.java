package org.magicsquares.format.read.block;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;

/** What one block of a file came to: a square, or the reason that it is none. */
public sealed interface Found permits Found.Square, Found.Fault, LargeGrid {
    /** Where it starts. */
    Place place();

    /**
     * @param title its own words, if it has any
     * @param lettered by cell, the letters and expressions that stand in some of the grid's blanks
     * @param hasExpressions whether any of those is more than a single letter
     */
    record Square(
            Place place,
            @Nullable String title,
            Grid grid,
            Map<Integer, Linear> lettered,
            boolean hasExpressions,
            Notation notation)
            implements Found {
        /** Whether its letters are algebra. Several that are all alike, or all different, only mark a puzzle's blanks. */
        public boolean hasUnknowns() {
            if (hasExpressions || lettered.size() < 2) {
                return !lettered.isEmpty();
            }
            int different = Set.copyOf(lettered.values()).size();
            return different > 1 && different < lettered.size();
        }
    }

    /**
     * @param cells with a blank for each that is no number, if their shape is square
     * @param wasMeantForASquare false for a few stray numbers, and for a file's other contents
     */
    record Fault(
            Place place,
            @Nullable String title,
            Refusal why,
            @Nullable Grid cells,
            boolean wasMeantForASquare) implements Found {}
}
