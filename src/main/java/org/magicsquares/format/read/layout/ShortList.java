package org.magicsquares.format.read.layout;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Labels;
import org.magicsquares.format.read.table.Table;

/**
 * A list that is too short to be taken for a square, unless the file has no other row.
 *
 * <pre>
 * 1 2 3 4
 * </pre>
 *
 * The list may also stand in a column. A single number is a square of order 1, but not among words: there it is a typed
 * order, a time or an exit code, unless the number is 1 or the words give the order as 1.
 */
public final class ShortList implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        if (cursor.passed().blocks() > 0) {
            return Optional.empty();
        }
        boolean followsLoneNumbers = cursor.passed().hasSkippedLoneNumbers();
        return !followsLoneNumbers && isOnlyAColumn(cursor.rows()) ? inAColumn(cursor) : inARow(cursor);
    }

    private static boolean isOnlyAColumn(RowsAhead rows) {
        Row first = rows.get(0);
        boolean isOneCell =
                first.filled() == 1 && first.label() == null && !first.cells().has(CellType.DASH);
        return isOneCell && !rows.has(OneCellPerLine.columnHeight(rows));
    }

    private static Optional<Match> inAColumn(Cursor cursor) {
        int height = OneCellPerLine.columnHeight(cursor.rows());
        if (height == 1
                && !isSquareOfOrderOne(cursor.rows().get(0), cursor.passed().likeliestRow())) {
            return Optional.empty();
        }
        return Optional.of(OneCellPerLine.column(cursor, height));
    }

    private static boolean isSquareOfOrderOne(Row lone, @Nullable Line words) {
        if (words instanceof Row row && isWordsAndOneInteger(row)) {
            return row.cells().holds(0, 1);
        }
        boolean isComment = words instanceof Line.Caption caption && caption.kind() == Line.Caption.Kind.COMMENT;
        return words == null || isComment || lone.givesOrder(1);
    }

    /** As "Magic square of order 1" is. */
    private static boolean isWordsAndOneInteger(Row row) {
        return row.label() != null && row.width() == 1 && row.cells().isIntegers();
    }

    private static Optional<Match> inARow(Cursor cursor) {
        // A sheet does not show its empty rows, so there one row of a puzzle may be the only clues of a larger grid.
        boolean mayBeClues = cursor.shape() == Shape.SHEET && cursor.expected().isPuzzle();
        if (cursor.rows().has(1) || mayBeClues) {
            return Optional.empty();
        }
        Row row = cursor.rows().get(0);
        Row list = ListRun.cellsOf(row, false);
        if (list.width() == 1 || !Table.isSquareNumber(list.width())) {
            return Optional.empty();
        }
        return Optional.of(Match.ofList(1, list, Labels.name(row), cursor.expected()));
    }
}
