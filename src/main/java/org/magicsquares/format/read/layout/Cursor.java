package org.magicsquares.format.read.layout;

import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.lookahead.WordsBetween;
import org.magicsquares.format.read.table.SquareFinder;
import org.magicsquares.format.read.table.Table;

/**
 * The point that reading has reached, with all that a layout may look at.
 *
 * @param rows those that are still to come
 * @param passed what came before them
 */
public record Cursor(RowsAhead rows, Passed passed, Expected expected, ReadLimits limits, Shape shape) {

    /** What is remembered of the lines that have been read. */
    public interface Passed {

        /** How many squares and faults have been found. */
        int blocks();

        /** The last square, unless a fault has come since or it was large. */
        @Nullable
        Table square();

        /** The row that was consumed last. */
        @Nullable
        Row row();

        /** That row, if it was a lone number and was skipped. */
        @Nullable
        Row loneNumber();

        /** Whether any lone number has been skipped so far. */
        boolean hasSkippedLoneNumbers();

        /** The nearest words above the next row. */
        @Nullable
        WordsBetween words();

        /** Of all the lines that have been skipped, the one that is likeliest to have been meant as a row. */
        @Nullable
        Line likeliestRow();
    }

    SquareFinder finder() {
        return new SquareFinder(expected, shape == Shape.SHEET);
    }

    /** Whether the line above says this order, as "3" or "3 x 3" does. */
    boolean isUnderOrder(int order) {
        Row above = passed.loneNumber();
        return above != null && above.givesOrder(order);
    }

    public boolean isTooWideToHold(int k) {
        return rows.has(k) && limits.isTooWideToHold(rows.get(k));
    }
}
