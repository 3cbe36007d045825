package org.magicsquares.format.read.layout;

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
 * A lone number is usually a count or an order, so it takes a column of nine or more. The exception is a square of order 1,
 * when that order was given or stands on the line above. {@link ShortList} takes a shorter column that is alone in its file.
 *
 * <p>Four lines like "96154" are more likely rows whose cells run together. So a column is a fault if a number in it has as many
 * digits as the column has lines, unless the order is known or the square's sums are equal.
 */
public final class OneCellPerLine implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        if (rows.get(0).filled() > 1 || !rows.get(0).isLone()) {
            return Optional.empty();
        }
        if (isOfOrderOne(cursor)) {
            return Optional.of(column(cursor, 1));
        }
        int height = columnHeight(rows);
        boolean endsInOrderOfNextSquare =
                !Table.isSquareNumber(height) && rows.get(height - 1).givesOrder(rows.span(height));
        if (height < FlatLists.SHORTEST) {
            return Optional.empty();
        }
        return Optional.of(column(cursor, endsInOrderOfNextSquare ? height - 1 : height));
    }

    private static boolean isOfOrderOne(Cursor cursor) {
        boolean directlyUnderOne =
                cursor.isUnderOrder(1) && cursor.rows().gapAbove(0).isNone();
        return cursor.expected().hasOrder(1)
                || directlyUnderOne && cursor.rows().span(1) <= 1;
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
        if (lines < Row.LEAST_ORDER || hasGivenOrder || FlatLists.foldsEvenly(list)) {
            return false;
        }
        double leastWithADigitForEachCell = Math.pow(10, lines - 1);
        return IntStream.range(0, lines).anyMatch(k -> list.cells().approximately(k) >= leastWithADigitForEachCell);
    }
}
