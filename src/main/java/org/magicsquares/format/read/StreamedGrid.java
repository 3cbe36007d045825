package org.magicsquares.format.read;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.layout.Headings;
import org.magicsquares.format.read.layout.ShapeFaults;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;

/** A grid too large to hold. Its first rows fix its width and headings, and the rest must keep to them. */
final class StreamedGrid implements Reading.Streamed {

    private final Row first;
    private final IOSupplier<@Nullable Row> rows;
    private final Notes notes;
    private final int skippedColumns;
    private final int order;
    private final boolean exact;
    private final RowSource source;
    private final ReadLimits limits;

    /**
     * @param read the rows that have been read so far
     * @param opening the grid's first few rows among them, with any heading
     * @param rest the rows still to come
     */
    StreamedGrid(
            List<Row> read,
            List<Row> opening,
            RowSource source,
            IOSupplier<@Nullable Row> rest,
            Notes notes,
            ReadLimits limits) {
        this.source = source;
        this.limits = limits;
        this.notes = notes;
        this.exact = source.shape() == RowSource.Shape.EXACT;
        if (source.byColumns()) {
            notes.add(
                    "The array is stored by columns, and too large to turn, so its transpose was checked: rows here are its columns.");
        }
        List<Row> table = Headings.withCorner(opening);
        Row top = table.get(0);
        boolean both = top.isEmpty(0) && Headings.headsColumns(top.slice(1, top.filledWidth()), null);
        int headings = !exact && (both || Headings.headsColumns(top, table.get(1))) ? 1 : 0;
        this.first = table.get(headings);
        int start = read.indexOf(opening.get(headings));
        for (Row row : read.subList(0, start)) {
            if (exact || row != opening.get(0) && row.numbers() > first.numbers() / 2) {
                throw row.words() == 0 ? ShapeFaults.ragged(row, 0, first.width()) : row.notANumber();
            }
            skip(row);
        }
        Iterator<Row> held = read.subList(start, read.size()).iterator();
        this.rows = () -> held.hasNext() ? held.next() : rest.get();
        List<Row> sample = table.subList(headings, table.size());
        boolean indexed = !exact
                && Headings.headsRows(sample)
                && (both || !first.counts(first.cells().longs()[0]));
        if (indexed) {
            notes.add("Skipped the first column as the row headings.");
        }
        this.skippedColumns = indexed ? 1 : first.firstFilled();
        this.order = first.filledWidth() - skippedColumns;
        limits.requireOrder(order);
        if (!exact && sample.stream().allMatch(this::endsInItsTotal)) {
            throw Row.unreadable(
                    first.place(),
                    "the last column holds totals, which a grid this large cannot have. Send it without them.");
        }
    }

    private boolean endsInItsTotal(Row row) {
        long[] cells = row.cells().longs();
        int last = row.filledWidth() - 1;
        return cells[last] != 0 && Arrays.stream(cells, skippedColumns, last).sum() == cells[last];
    }

    private void skip(Row row) {
        if (!row.isEmpty()) {
            notes.skipped(row);
        }
    }

    @Override
    public int order() {
        return order;
    }

    @Override
    public List<String> forEachRow(Consumer<long[]> consumer) throws IOException {
        int count = 0;
        int idle = 0;
        Row last = first;
        for (Row row = rows.get(); row != null; row = rows.get()) {
            boolean remark = !row.isCells() || row.label() != null && last.label() == null;
            if (!exact && (row.isEmpty() || remark && (count == order || row.numbers() == 0))) {
                limits.requireFewIdle(++idle);
                skip(row);
                continue;
            }
            if (remark && !exact) {
                throw row.notANumber();
            }
            if (count == order) {
                throw ShapeFaults.notSquare(count + 1L, order, row);
            }
            consumer.accept(integers(row, count++));
            last = row;
        }
        if (count < order) {
            throw ShapeFaults.notSquare(count, order, last);
        }
        return notes.list();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private long[] integers(Row row, int index) {
        int end = skippedColumns + order;
        if (row.filledWidth() != end) {
            throw ShapeFaults.ragged(row, index, end);
        }
        int other = row.cells().nextNotLong(skippedColumns);
        if (other >= 0 && other < end) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "%s: cell %d is not a 64-bit integer, and a grid of order %,d may hold nothing else. Scale the numbers to integers.",
                    Words.capitalised(row.place().toString()),
                    other + 1,
                    order);
        }
        return skippedColumns == 0
                ? row.cells().longs()
                : Arrays.copyOfRange(row.cells().longs(), skippedColumns, end);
    }
}
