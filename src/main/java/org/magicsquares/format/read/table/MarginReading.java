package org.magicsquares.format.read.table;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.Row;

/**
 * One way to divide a table into a square and at most one margin on each side. A margin above the square or to its left may
 * be {@link Headings}. Every other margin must be {@link Totals}, and an empty row or column may lie before those.
 */
final class MarginReading {

    private final Table table;
    private final int width;
    private final Window square;
    private final boolean hasColumnHeadings;
    private final boolean hasRowHeadings;
    private final Operation operation;
    private final Totals totals;
    private final boolean proved;

    private MarginReading(Table table, int width, Window square, Operation operation) {
        this.operation = operation;
        this.table = table;
        this.width = width;
        this.square = square;
        this.hasColumnHeadings = square.top() == 1 && Headings.standAbove(table, square);
        this.hasRowHeadings = square.left() == 1 && Headings.standBeside(table, square);
        this.totals = new Totals(table, width, square, sidesWithTotals(), operation);
        this.proved = totals.areProved();
    }

    /** Empty unless the square fits the table, and its margins are proved or nearly proved. */
    static Optional<MarginReading> of(Table table, int width, Window square, Operation operation) {
        if (!fits(table, width, square)) {
            return Optional.empty();
        }
        MarginReading reading = new MarginReading(table, width, square, operation);
        return reading.proved || reading.totals.areNearlyProved() ? Optional.of(reading) : Optional.empty();
    }

    /** Whether the table fills the square, and leaves at most one margin below it and one to its right. */
    private static boolean fits(Table table, int width, Window square) {
        int rowsBelow = table.height() - square.bottom();
        int columnsBeside = width - square.right();
        if (rowsBelow < 0 || columnsBeside < 0) {
            return false;
        }
        boolean fitsBelow =
                rowsBelow < 2 || rowsBelow == 2 && table.cells(square.bottom()).filled() == 0;
        boolean fitsBeside = columnsBeside < 2 || columnsBeside == 2 && table.isEmptyColumn(square.right());
        if (!fitsBelow || !fitsBeside) {
            return false;
        }
        for (int row = square.top(); row < square.bottom(); row++) {
            if (table.cells(row).width() < square.right()) {
                return false;
            }
        }
        return true;
    }

    private Set<Totals.Side> sidesWithTotals() {
        Set<Totals.Side> sides = EnumSet.noneOf(Totals.Side.class);
        if (square.top() == 1 && !hasColumnHeadings) {
            sides.add(Totals.Side.ABOVE);
        }
        if (square.left() == 1 && !hasRowHeadings) {
            sides.add(Totals.Side.LEFT);
        }
        if (square.bottom() < table.height()) {
            sides.add(Totals.Side.BELOW);
        }
        if (square.right() < width) {
            sides.add(Totals.Side.RIGHT);
        }
        return sides;
    }

    int order() {
        return square.height();
    }

    /** If not, it is nearly proved. */
    boolean isProved() {
        return proved;
    }

    /** Whether the numbers at the edges are only larger than the clues inside them, and not large enough for totals. */
    boolean isFarFetched() {
        boolean hasHeadings = hasColumnHeadings || hasRowHeadings;
        return !proved && !hasHeadings && totals.areUnconfirmed() && totals.areTooSmallForDifferentCells();
    }

    int totalCount() {
        return totals.count();
    }

    boolean hasTotalsOnlyAfterLines() {
        return totals.areOnlyAfterLines();
    }

    boolean hasMargins() {
        return order() < table.height() || order() < width;
    }

    /** The square alone, with a note of each margin. */
    Table square() {
        if (!hasMargins()) {
            return table;
        }
        List<Row> rows = table.rows().subList(square.top(), square.bottom());
        Table cells = new Table(rows, table.notes(), totals.count() > 0, totals.shared())
                .map(row -> row.slice(square.left(), square.right()));
        if (hasColumnHeadings) {
            Row headings = table.rows().get(0);
            cells = cells.noting("Skipped " + headings.place() + " as the column headings: " + headings.quoted() + ".");
        }
        if (hasRowHeadings) {
            cells = cells.noting(Headings.SKIPPED_FIRST_COLUMN);
        }
        if (totals.count() > 0) {
            cells = cells.noting("Skipped the " + totals.count() + " numbers in the margins as the lines' "
                    + operation.result() + "s.");
        }
        return cells;
    }
}
