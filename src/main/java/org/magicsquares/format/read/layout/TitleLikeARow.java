package org.magicsquares.format.read.layout;

import java.util.Optional;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.EmptyFields;
import org.magicsquares.format.read.table.RoughSums;
import org.magicsquares.format.read.table.Table;

/**
 * A line with words before its numbers, above rows that have none. It may be a square's first row, or a title.
 *
 * <pre>
 * Enter n: 8 1 6        java Magic 15 3 2
 * 3 5 7                 8 1 6
 * 4 9 2                 3 5 7
 *                       4 9 2
 * </pre>
 *
 * A match skips the line as a title. That happens only if there is a square both with the line and without it, magic or not. The first of
 * these that tells the two squares apart decides: totals that are proved, and then equal sums. If neither does, the line is
 * a row when the rows under it are one short of making whole squares.
 */
public final class TitleLikeARow implements Layout {

    /** So many squares that follow each other with nothing between are counted. */
    private static final int MOST_SQUARES = 20;

    private static final int MOST_ROWS = 1_000;

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        if (rows.get(0).label() == null || !rows.has(1) || rows.get(1).hasWords()) {
            return Optional.empty();
        }
        Optional<Table> without = squareFrom(1, cursor);
        // A square that starts further down has taken the line as its headings.
        Optional<Table> with = without.flatMap(found -> squareFrom(0, cursor))
                .filter(square -> square.place().equals(rows.get(0).place()));
        if (with.isEmpty()
                || isARow(with.get(), without.get(), rows, cursor.expected().operation())) {
            return Optional.empty();
        }
        return Optional.of(Match.SKIP_ONE_ROW);
    }

    private static Optional<Table> squareFrom(int start, Cursor cursor) {
        return new BlockEnds(cursor).square(start, EmptyFields.MARGINS).map(BlockEnds.Extent::square);
    }

    private static boolean isARow(Table with, Table without, RowsAhead rows, Operation operation) {
        if (with.hadTotals() != without.hadTotals()) {
            return with.hadTotals();
        }
        if (RoughSums.isSemiMagic(with, operation) != RoughSums.isSemiMagic(without, operation)) {
            return RoughSums.isSemiMagic(with, operation);
        }
        int n = with.height();
        int rowsUnder = rows.runLength(1, Math.min(MOST_SQUARES * n, MOST_ROWS), Row::isBare);
        return rowsUnder % n == n - 1;
    }
}
