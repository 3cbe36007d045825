package org.magicsquares.format.read.layout;

import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Headings;
import org.magicsquares.format.read.table.RoughSums;
import org.magicsquares.format.read.table.Table;

/**
 * The commonest layout: as many rows as columns, with nothing between them, and then an empty line, words or the end.
 *
 * <pre>
 * 8 1 6
 * 3 5 7
 * 4 9 2
 * </pre>
 *
 * Every field is a number, except that one row may have a typo, such as "1o6". The block then ends in the same place, and is
 * a fault. If the rows have unequal sums, the last row and column are still tried as totals.
 */
public final class PlainSquare implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        int n = rows.get(0).fieldCount();
        if (rows.span(0) < 2 || n < Row.LEAST_ORDER) {
            return Optional.empty();
        }
        int typos = 0;
        for (int k = 0; k < n; k++) {
            if (!isRowOfSquare(cursor, k, n)) {
                return Optional.empty();
            }
            typos += rows.get(k).hasWords() ? 1 : 0;
        }
        Table block = rows.first(n);
        boolean isClosed = rows.gapAbove(n).isAtLeast(Gap.Kind.EMPTY_LINE);
        // Above rows that are numbered 1, 2, 3, the "id" of "id,a,b,c" is no typo: that line heads the columns.
        if (typos > 1 || !isClosed || Headings.lacksCorner(block)) {
            return Optional.empty();
        }
        // The search for margins also turns a typo into a fault.
        Block square = typos == 0 && cannotEndInTotals(block, cursor.expected().operation())
                ? Block.ofBareRows(block.place(), null, block, cursor.expected())
                : Block.ofRowsWithMargins(block.place(), block, cursor.finder());
        return Optional.of(Tiles.withDoubtNoted(Match.of(n, square), cursor.expected()));
    }

    /** A row of totals has another sum than the rows above it, unless the totals are all 0, or as products all 1. */
    private static boolean cannotEndInTotals(Table block, Operation operation) {
        int n = block.height();
        Cells last = block.cells(n - 1);
        return RoughSums.hasEqualRowSums(block, operation)
                && !IntStream.range(0, n).allMatch(column -> last.term(column, operation) == 0);
    }

    private static boolean isRowOfSquare(Cursor cursor, int k, int n) {
        if (k > 0 && !cursor.rows().gapAbove(k).isNone()) {
            return false;
        }
        Row row = cursor.rows().get(k);
        if (row.fieldCount() != n || cursor.limits().isTooWideToHold(row)) {
            return false;
        }
        return row.hasWords() ? !row.is(Row.Trait.PROSE) : row.cells().isNumbers();
    }
}
