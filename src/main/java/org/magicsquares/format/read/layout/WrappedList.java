package org.magicsquares.format.read.layout;

import java.util.Optional;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Labels;
import org.magicsquares.format.read.table.Table;

/**
 * One list of all the cells, which commas carry on over several lines.
 *
 * <pre>
 * 8, 1, 6, 3,
 * 5, 7, 4,
 * 9, 2
 * </pre>
 *
 * Every line but the last ends in a comma, no field is empty, and the cells fill a square. Lines that look like a CSV are left
 * for other layouts, since there a last comma may mark a blank.
 */
public final class WrappedList implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        Row first = rows.get(0);
        Row above = cursor.passed().row();
        // A list starts where its commas start. This also spares searching one long CSV again for each of its squares.
        if (!first.is(Row.Trait.CONTINUED) || above != null && carriesOn(above, rows, 0)) {
            return Optional.empty();
        }
        int height = 1;
        int cells = rows.span(0);
        while (cells <= ReadLimits.ROW_CELLS && carriesOn(rows.get(height - 1), rows, height)) {
            cells += rows.span(height);
            height++;
        }
        boolean endsInComma = rows.get(height - 1).is(Row.Trait.CONTINUED);
        if (endsInComma || !Table.isSquareNumber(cells) || isCsv(rows, height)) {
            return Optional.empty();
        }
        Row list = JoinedRows.inTurn(rows, 0, height);
        if (list.filled() < list.width()) {
            return Optional.empty();
        }
        return Optional.of(Match.ofList(height, list, Labels.name(first), cursor.expected()));
    }

    /** Whether a row ends in one comma, and row k follows it directly with no label of its own. */
    private static boolean carriesOn(Row row, RowsAhead rows, int k) {
        // A last comma leaves an empty field, so with one such comma the width is one more than the span.
        boolean endsInOneComma =
                row.is(Row.Trait.CONTINUED) && row.width() <= row.cells().span() + 1;
        return endsInOneComma && rows.gapAbove(k).isNone() && rows.get(k).label() == null;
    }

    /** Whether all the lines have as many fields, and either the first line has an empty field or more rows follow directly. */
    private static boolean isCsv(RowsAhead rows, int height) {
        int fields = rows.get(0).width();
        boolean equallyWide = !rows.first(height).any(row -> row.width() != fields);
        return equallyWide && (fields > rows.span(0) || rows.gapAbove(height).isNone());
    }
}
