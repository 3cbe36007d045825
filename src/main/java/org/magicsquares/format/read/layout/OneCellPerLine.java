package org.magicsquares.format.read.layout;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Faults;
import org.magicsquares.format.read.table.Table;

/**
 * A square with each cell on a line of its own, perhaps under its order.
 *
 * <pre>
 * 3
 * 8
 * 1
 * 6
 * …
 * </pre>
 *
 * A lone number is usually a count or an order, so it takes a column of nine or more. One number repeated under a square is
 * that square's sums. A square of order 1 needs that order to be given, or is a 1 under a 1. {@link ShortList} takes a shorter
 * column that is alone in its file.
 *
 * <p>A last number that is the order of the next square is left for that square.
 *
 * <p>Lines like "96154" are more likely rows whose cells run together. So a column of three or more is a fault if one of its
 * numbers has at least as many digits as the column has lines, unless the order is known or the square's sums are equal.
 */
public final class OneCellPerLine implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        // A size such as "3 x 3" is lone too, and is no cell.
        if (rows.get(0).filled() > 1 || !rows.get(0).isLone()) {
            return Optional.empty();
        }
        if (isOfOrderOne(cursor)) {
            return Optional.of(column(cursor, 1));
        }
        int height = continuesColumn(cursor) ? 0 : columnHeight(rows);
        if (height < Row.LEAST_ORDER) {
            return Optional.empty();
        }
        Row list = JoinedRows.inTurn(rows, 0, height);
        boolean areSums = cursor.passed().square() != null
                && new Table(List.of(list)).differentNumbers().size() == 1;
        boolean isTooShort = height < FlatLists.SHORTEST && !mayBeRowsRunTogether(list, cursor.expected());
        if (areSums || isTooShort) {
            return Optional.empty();
        }
        boolean endsInOrderOfNextSquare =
                !Table.isSquareNumber(height) && rows.get(height - 1).givesOrder(rows.span(height));
        return Optional.of(column(cursor, endsInOrderOfNextSquare ? height - 1 : height));
    }

    private static boolean isOfOrderOne(Cursor cursor) {
        boolean directlyUnderOne =
                cursor.isUnderOrder(1) && cursor.rows().gapAbove(0).isNone();
        return cursor.expected().hasOrder(1)
                || directlyUnderOne && cursor.rows().get(0).givesOrder(1);
    }

    /** A column is judged once, from its top. Its numbers are then skipped one by one. */
    private static boolean continuesColumn(Cursor cursor) {
        Row above = cursor.passed().loneNumber();
        Row row = cursor.rows().get(0);
        return above != null
                && above.cells().end() == row.cells().end()
                && cursor.rows().gapAbove(0).isNone();
    }

    /** How many lone numbers stand one under another, from the next row. */
    static int columnHeight(RowsAhead rows) {
        int column = rows.get(0).cells().start();
        return rows.runLength(
                0, ReadLimits.ROW_CELLS, row -> row.isLone() && row.cells().end() == column + 1);
    }

    /** So many lone numbers as one list, without the first if that is the order of the rest. */
    static Match column(Cursor cursor, int height) {
        Row first = cursor.rows().get(0);
        boolean startsWithOrder = Table.isSquareNumber(height - 1) && first.givesOrder((int) Math.sqrt(height - 1));
        Row list = JoinedRows.inTurn(cursor.rows(), startsWithOrder ? 1 : 0, height);
        if (!startsWithOrder && mayBeRowsRunTogether(list, cursor.expected())) {
            return Match.of(height, new Block.Fault(first.place(), null, Faults.runTogether(first, height), null));
        }
        return Match.ofList(height, list, null, cursor.expected());
    }

    private static boolean mayBeRowsRunTogether(Row list, Expected expected) {
        int lines = list.width();
        boolean hasGivenOrder = Table.isSquareNumber(lines) && expected.hasOrder((int) Math.sqrt(lines));
        if (lines < Row.LEAST_ORDER || hasGivenOrder || FlatLists.foldsEvenly(list, expected.operation())) {
            return false;
        }
        double leastWithADigitForEachCell = Math.pow(10, lines - 1);
        return IntStream.range(0, lines).anyMatch(k -> list.cells().approximately(k) >= leastWithADigitForEachCell);
    }
}
