package org.magicsquares.format.read.block;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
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
    private final IOSupplier<@Nullable Row> rows;
    private final int skippedColumns;
    private final int order;

    private LargeGrid(Place place, IOSupplier<@Nullable Row> rows, int skippedColumns, int order) {
        this.place = place;
        this.rows = rows;
        this.skippedColumns = skippedColumns;
        this.order = order;
    }

    /** One that was held after all, since its margins made it seem small enough. */
    static LargeGrid of(Layout square) {
        return new LargeGrid(square.rows().get(0).place(), new ArrayDeque<>(square.rows())::poll, 0, square.order());
    }

    /** The one that starts with the next row. */
    static LargeGrid startingAt(Lookahead rows, boolean exact, Notes notes) throws IOException {
        List<Row> table = Headings.withCorner(rows.first(OPENING_ROWS));
        Cells top = table.get(0).cells();
        boolean cornered = top.isEmpty(0) && Headings.headColumns(top, 1, top.end());
        boolean headed =
                !exact && (cornered || Headings.headColumns(top, table.get(1).cells(), top.width()));
        List<Row> opening = table.subList(headed ? 1 : 0, OPENING_ROWS);
        Cells first = opening.get(0).cells();
        boolean indexed = !exact
                && Headings.headRows(opening)
                && (cornered
                        || !Headings.counts(
                                first, 0, first.width(), first.numbers().longs()[0]));
        int skipped = indexed ? 1 : first.start();
        if (!exact && opening.stream().allMatch(row -> endsInItsTotal(row.cells(), skipped))) {
            throw opening.get(0)
                    .place()
                    .unreadable(
                            "the last column holds totals, which a grid this large cannot have. Send it without them.");
        }
        if (headed) {
            rows.skip();
        }
        if (indexed) {
            notes.add("Skipped the first column as the row headings.");
        }
        return new LargeGrid(opening.get(0).place(), rows::takeOnce, skipped, first.end() - skipped);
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
    public void forEachRow(Consumer<long[]> consumer) throws IOException {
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
