package org.magicsquares.format.read.block;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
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
        /** The grid, for a use that has no place for algebra. */
        public Grid numbers() {
            if (hasExpressions) {
                Map.Entry<Integer, Linear> cell = Collections.max(
                        lettered.entrySet(),
                        Comparator.comparing(
                                each -> each.getValue().text(notation).length()));
                throw new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "%s in %s is not a number. Write cells like 12, -3, 0.5 or 7/3.",
                        Words.quote(cell.getValue().text(notation)),
                        Position.of(cell.getKey(), grid.order()).inWords());
            }
            return grid;
        }
    }

    /** @param cells with a blank for each that is no number, if their shape is square */
    record Fault(
            Place place,
            @Nullable String title,
            Refusal why,
            @Nullable Grid cells) implements Found {}
}
