package org.magicsquares.format.read.block;

import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Place;

/** What one block of a file came to: a square, or the reason that it is none. */
public sealed interface Found permits Found.Square, Found.Fault, LargeGrid {
    /** Where it starts. */
    Place place();

    /**
     * @param title its own words, if it has any
     * @param hasExpressions whether any cell was written as more than a number or a single letter
     * @param hasDecimalCommas whether its numbers show their decimal mark to be a comma
     * @param operation the one that it was read for. Beside a square of products, a parameter may hold powers too.
     * @param marginTotal what its margins say that every line comes to; null if they say no one thing
     */
    record Square(
            Place place,
            @Nullable String title,
            LetteredGrid cells,
            boolean hasExpressions,
            boolean hasDecimalCommas,
            Notation notation,
            Operation operation,
            @Nullable BigFraction marginTotal)
            implements Found {
        public Grid grid() {
            return cells.numbers();
        }

        /** With the notation that was asked for, if any, in place of its own. */
        public Square writtenIn(@Nullable Notation asked) {
            return asked == null
                    ? this
                    : new Square(place, title, cells, hasExpressions, hasDecimalCommas, asked, operation, marginTotal);
        }

        /** Whether its letters are algebra, and no mere marks for blanks. */
        public boolean hasUnknowns() {
            return hasExpressions ? cells.hasLetters() : cells.lettersLookLikeUnknowns();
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
