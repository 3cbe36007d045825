package org.magicsquares.format.read.layout;

import java.util.Optional;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Table;

/**
 * The rows of a JSON array or a NumPy file, which has no titles or margins. This layout always matches.
 *
 * <pre>
 * [[8,1,6],[3,5,7],[4,9,2]]
 * </pre>
 *
 * Where the source knows that it has one grid, all the rows are that grid, or its one row lists the cells. In a plain table
 * of rows, squares may follow each other, and then each is as tall as it is wide.
 */
public final class ExactRows implements Layout {

    private static final Layout FEW_FLAT_LISTS = new FewFlatLists();

    @Override
    public Optional<Match> match(Cursor cursor) {
        return Optional.of(cursor.shape() == Shape.GRID ? wholeGrid(cursor) : partOfTable(cursor));
    }

    private static Match wholeGrid(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        int height = rows.runLength(0, Integer.MAX_VALUE);
        Place place = new Place("grid", cursor.passed().blocks() + 1);
        if (height == 1 && Table.isSquareNumber(rows.span(0))) {
            return Match.of(1, Block.ofList(place, rows.get(0), null, cursor.expected()));
        }
        return Match.of(height, Block.ofBareRows(place, null, rows.first(height), cursor.expected()));
    }

    private static Match partOfTable(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        int width = rows.usualSpan(0);
        int tooMany = width >= Row.LEAST_ORDER ? width + BlockEnds.MOST_MARGIN_ROWS : Integer.MAX_VALUE;
        int available = rows.runLength(0, tooMany);
        Optional<Match> lists = available < width ? FEW_FLAT_LISTS.match(cursor) : Optional.empty();
        return lists.orElseGet(() -> {
            int height = available == tooMany ? width : available;
            Block block = Block.ofBareRows(rows.get(0).place(), null, rows.first(height), cursor.expected());
            return Match.of(height, block);
        });
    }
}
