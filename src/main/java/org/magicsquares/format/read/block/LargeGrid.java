package org.magicsquares.format.read.block;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/** A grid too large to hold. Its first rows fix its width and headings, and then its rows pass straight on. */
public final class LargeGrid implements Found {
    /** How many rows show whether there are headings. */
    static final int OPENING_ROWS = 4;

    private final Place place;
    private final Supplier<@Nullable Row> rows;
    private final int skippedColumns;
    private final int order;

    /** One that was held after all, since its margins made it seem small enough. */
    LargeGrid(Table square) {
        this.place = square.place();
        this.rows = new ArrayDeque<>(square.rows())::poll;
        this.skippedColumns = 0;
        this.order = square.height();
    }

    /** The one that starts with the next row. */
    LargeGrid(Lookahead next, boolean exact, Notes notes) {
        Table table = Headings.withCorner(next.next(OPENING_ROWS));
        Cells top = table.cells(0);
        boolean cornered = top.isEmpty(0) && Headings.headColumns(top, 1, top.end());
        boolean headed = !exact && (cornered || Headings.headColumns(top, table.cells(1), top.width()));
        List<Row> opening = table.rows().subList(headed ? 1 : 0, OPENING_ROWS);
        Cells first = opening.get(0).cells();
        boolean indexed = !exact && Headings.headRows(opening) && (cornered || !Headings.countsOn(first));
        this.place = opening.get(0).place();
        this.rows = next::takeOnce;
        this.skippedColumns = indexed ? 1 : first.start();
        this.order = first.end() - skippedColumns;
        if (!exact && opening.stream().allMatch(row -> endsInItsTotal(row.cells(), skippedColumns))) {
            throw place.unreadable(
                    "the last column holds totals, which a grid this large cannot have. Send it without them.");
        }
        if (headed) {
            next.skip();
        }
        if (indexed) {
            notes.add(Headings.SKIPPED_FIRST_COLUMN);
        }
    }

    private static boolean endsInItsTotal(Cells row, int from) {
        long[] cells = row.numbers().longs();
        int last = row.end() - 1;
        return cells[last] != 0 && Arrays.stream(cells, from, last).sum() == cells[last];
    }

    @Override
    public Place place() {
        return place;
    }

    public int order() {
        return order;
    }

    /** Reads the rows, handing over each in the first {@link #order} places of an array that may be used again. */
    public void forEachRow(Consumer<long[]> consumer) {
        for (int index = 0; index < order; index++) {
            Row row = rows.get();
            if (row == null) {
                throw Faults.notSquare(place, index, order);
            }
            consumer.accept(integers(row, index));
        }
    }

    private long[] integers(Row labelled, int index) {
        int end = skippedColumns + order;
        Row row = labelled.cells().end() == end ? labelled : labelled.withLabelAsCell();
        if (row.fault() != null) {
            throw Faults.spoilt(row);
        }
        if (row.cells().end() != end) {
            throw Faults.ragged(row, index, end);
        }
        NumberList numbers = row.cells().numbers();
        int other = numbers.nextNotLong(skippedColumns);
        if (other >= 0 && other < end) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "%s: cell %d is not a 64-bit integer, and a grid of order %,d may hold nothing else. Scale the numbers to integers.",
                    Words.capitalised(row.place().toString()),
                    other + 1,
                    order);
        }
        return skippedColumns == 0 ? numbers.longs() : Arrays.copyOfRange(numbers.longs(), skippedColumns, end);
    }
}
