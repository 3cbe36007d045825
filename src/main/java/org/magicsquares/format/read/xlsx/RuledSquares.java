package org.magicsquares.format.read.xlsx;

import com.google.common.collect.Range;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.xlsx.Address.Box;
import org.magicsquares.format.read.xlsx.SheetRows.StoredRow;

/**
 * Finds the squares that a sheet's borders draw: runs of rows that are ruled between the same columns, and are as tall as they
 * are wide. Borders that are not square prove nothing, since Apple Numbers rules every cell of its table.
 */
final class RuledSquares {
    private final Consumer<Box> receiver;

    /** The columns of the run that is still open; null if the last row had no borders. */
    private @Nullable Range<Integer> columns;

    private int top;
    private int bottom;

    RuledSquares(Consumer<Box> receiver) {
        this.receiver = receiver;
    }

    /** Takes the next row down. */
    void add(StoredRow row) {
        Range<Integer> ruled = ruledColumns(row);
        boolean continuesRun = ruled != null && ruled.equals(columns) && row.number() == bottom + 1;
        if (!continuesRun) {
            endRun();
            columns = ruled;
            top = row.number();
        }
        bottom = row.number();
    }

    /** Must be called after the last row too. */
    void endRun() {
        if (columns == null) {
            return;
        }
        int left = columns.lowerEndpoint();
        int width = columns.upperEndpoint() - left;
        if (width == bottom - top + 1) {
            receiver.accept(new Box(new Address(top, left), new Address(bottom, left + width - 1)));
        }
        columns = null;
    }

    /** The columns between a row's first and last upright borders; null if it has none. */
    private static @Nullable Range<Integer> ruledColumns(StoredRow row) {
        Range<Integer> ruled = null;
        for (SheetCell cell : row.cells()) {
            boolean left = cell.style().leftBorder();
            boolean right = cell.style().rightBorder();
            if (left || right) {
                int column = cell.address().column();
                Range<Integer> own = Range.closedOpen(left ? column : column + 1, right ? column + 1 : column);
                ruled = ruled == null ? own : ruled.span(own);
            }
        }
        return ruled;
    }
}
