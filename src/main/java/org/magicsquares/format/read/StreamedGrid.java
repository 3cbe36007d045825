package org.magicsquares.format.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.layout.Headings;
import org.magicsquares.format.read.layout.MarginTrimmer;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;

/** A grid too large to hold. Its first rows fix its width and headings, and the rest must keep to them. */
final class StreamedGrid implements Reading.Streamed {

    private final Row first;
    private final IOSupplier<@Nullable Row> rows;
    private final Notes notes;
    private final int skippedColumns;
    private final int order;

    /**
     * @param opening the grid's first few rows, any heading among them
     * @param rows every row from the first of those on
     */
    StreamedGrid(List<Row> opening, IOSupplier<@Nullable Row> rows, Notes notes, ReadLimits limits) throws IOException {
        this.rows = rows;
        this.notes = notes;
        boolean both = Headings.headBoth(opening);
        int headings = both || opening.size() > 1 && Headings.headsColumns(opening) ? 1 : 0;
        if (headings > 0) {
            notes.skipped(requireNonNull(rows.get()));
        }
        this.first = opening.get(headings);
        boolean indexed = both
                || Headings.headsRows(opening.subList(headings, opening.size()))
                        && !first.counts(0, first.cells().longs()[0]);
        if (indexed) {
            notes.add("Skipped the first column as the row headings.");
        }
        this.skippedColumns = (indexed ? 1 : 0)
                + (int) IntStream.range(0, first.width())
                        .takeWhile(first::isEmpty)
                        .count();
        this.order = first.filledWidth() - skippedColumns;
        limits.requireOrder(order);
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
            if (row.isEmpty() || remark && (count == order || row.numbers() == 0)) {
                ReadLimits.requireFewIdle(++idle);
                if (!row.isEmpty()) {
                    notes.skipped(row);
                }
                continue;
            }
            if (remark) {
                throw row.notANumber();
            }
            if (count == order) {
                throw MarginTrimmer.notSquare(count + 1L, order, row);
            }
            consumer.accept(integers(row, count++));
            last = row;
        }
        if (count < order) {
            throw MarginTrimmer.notSquare(count, order, last);
        }
        return notes.list();
    }

    private long[] integers(Row row, int index) {
        int end = skippedColumns + order;
        if (row.filledWidth() != end) {
            throw MarginTrimmer.ragged(row, index, end);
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
