package org.magicsquares.format.read.batch;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;

/**
 * Splits rows into squares as they arrive. A square ends at a title, at a lone number, at a gap wider than those between
 * its own rows, or when it is as tall as it is wide and another follows. What is inside one is left to the layout stage.
 */
public final class SquareSplitter {
    private static final int SHORTEST_SPOILT_LIST = FlatLists.SHORTEST - FlatLists.SLIP;

    private final RowsAhead ahead;
    private final LineKinds lines;
    private final Notes notes;
    private final Consumer<SquareRows> sink;
    private @Nullable SquareRows last;
    private int count;

    private SquareSplitter(RowsAhead ahead, Notes notes, Consumer<SquareRows> sink) {
        this.ahead = ahead;
        this.lines = new LineKinds(ahead);
        this.notes = notes;
        this.sink = sink;
    }

    public static void split(RowSource source, Notes notes, ReadLimits limits, Consumer<SquareRows> sink)
            throws IOException {
        SquareSplitter splitter = new SquareSplitter(new RowsAhead(source, notes, limits), notes, sink);
        while (splitter.ahead.has(0)) {
            splitter.advance();
        }
    }

    private void advance() throws IOException {
        if (startsBand(0)) {
            takeBands();
        } else if (lines.isOrder(0)) {
            takeAfterOrder();
        } else if (lines.isLone(0)) {
            takeLoneNumber();
        } else if (!lines.isRow(0)) {
            ahead.skip();
        } else if (lines.areDivided()) {
            SquareRows.of(ahead.take(height(0, 0, 1, Integer.MAX_VALUE)))
                    .sideBySide()
                    .forEach(this::emit);
        } else if (!takeFlatLists()) {
            takeSquare(0, lines.usualWidth(0));
        }
    }

    private void takeAfterOrder() throws IOException {
        Row line = ahead.take(1).get(0);
        int order = (int) line.cells().longs()[line.firstFilled()];
        if (ahead.span(0) == (long) order * order) {
            takeFlatList(0);
        } else {
            takeSquare(0, order);
        }
    }

    /** It is a cell of a square that has one to a line, or it says something of the squares, or it is one of order 1. */
    private void takeLoneNumber() throws IOException {
        int column = 1;
        while (column < ReadLimits.ROW_CELLS
                && ahead.span(column) == 1
                && lines.isLone(column)
                && ahead.distanceAfter(column - 1) <= 1
                && !lines.isOrder(column)) {
            column++;
        }
        boolean touches = ahead.distanceAfter(0) <= 1;
        if (column >= FlatLists.SHORTEST) {
            emit(SquareRows.of(ahead.take(column)));
        } else if (column > 1 && lines.holds(0, 1)) {
            // The order 1, and then its cell.
            emit(SquareRows.of(ahead.take(2).subList(1, 2)));
        } else if (endsTheLast() || touches && countsSquares()) {
            ahead.skip();
        } else if (touches && lines.isRow(1)) {
            takeSquare(1, lines.usualWidth(1));
        } else {
            emit(SquareRows.of(ahead.take(column)));
        }
    }

    /** Whether the lone number is an end mark, or the total of the square before it. */
    private boolean endsTheLast() {
        if (last == null) {
            return false;
        }
        List<BigFraction> row = last.rows().get(0).cells().asList().stream()
                .filter(Objects::nonNull)
                .toList();
        int order = last.flat() ? (int) Math.sqrt(row.size()) : row.size();
        return lines.holds(0, 0)
                || lines.holds(0, -1)
                || order > 1 && ahead.get(0).cells().contains(Exact.sum(row.subList(0, order)));
    }

    /** Whether the lone number is the next square's number, or opens the file above the first one's order. */
    private boolean countsSquares() throws IOException {
        return lines.holds(0, count + 1L) || count == 0 && (lines.isOrder(1) || lines.isLone(1) && lines.holds(1, 1));
    }

    /** Takes a run of flat lists, if one starts here. The first line may have a slip, or be a table's heading. */
    private boolean takeFlatLists() throws IOException {
        int span = ahead.span(0);
        if (span < SHORTEST_SPOILT_LIST) {
            return false;
        }
        boolean heading = lines.areIndexedLists(1) && ahead.span(1) == span + 1;
        boolean spoilt = !FlatLists.isLength(span)
                && !lines.areIndexedLists(0)
                && ahead.distanceAfter(0) == 1
                && Math.abs(ahead.span(1) - span) <= FlatLists.SLIP;
        int model = heading || spoilt ? 1 : 0;
        int skipped = lines.areIndexedLists(model) ? 1 : 0;
        if (!FlatLists.startAt(ahead, model, ahead.span(model) - skipped, skipped)) {
            return false;
        }
        if (heading) {
            ahead.skip();
        }
        notes.add(
                "Read lines of 9, 16, 25, … numbers as one square each%s.",
                skipped == 0 ? "" : ", after a first column that counts them");
        boolean more = true;
        while (more) {
            more = ahead.distanceAfter(0) <= 1
                    && lines.isRow(1)
                    && (ahead.span(1) >= SHORTEST_SPOILT_LIST || ahead.get(1).role() == Row.Role.UNREAD);
            takeFlatList(skipped);
        }
        return true;
    }

    private void takeFlatList(int skipped) {
        Row row = ahead.take(1).get(0);
        Row list = row.fault() == null ? row.slice(row.firstFilled() + skipped, row.filledWidth()) : row;
        emit(new SquareRows(row.place(), List.of(list), true));
    }

    /** @param start how many lines come before the square's first row, and go with it */
    private void takeSquare(int start, int width) throws IOException {
        long spacing =
                Math.min(ahead.distanceAfter(start), lines.isRow(start + 2) ? ahead.distanceAfter(start + 1) : 1);
        // A row or two more than the width are its margins or its fault. More than that are another square.
        int height = height(start, width, spacing, width + LineKinds.LEAST_ORDER);
        if (height == width + LineKinds.LEAST_ORDER || height < width && isRuledThrough(start, width, spacing)) {
            height = width;
        }
        List<Row> rows = ahead.take(start + height);
        emit(new SquareRows(rows.get(start).place(), rows, false));
    }

    /** Whether the gaps are rules drawn through one square, since the rows up to a later gap just complete it. */
    private boolean isRuledThrough(int start, int width, long spacing) throws IOException {
        int bottom = start + width - 1;
        return height(start, width, RowsAhead.FAR, width) == width
                && ahead.span(bottom) == width
                && (ahead.distanceAfter(bottom) > spacing || !lines.isRow(bottom + 1));
    }

    /** How many rows follow one another on one sheet with no wider gap, up to some number. */
    private int height(int start, int width, long spacing, int most) throws IOException {
        int height = 1;
        while (height < most
                && ahead.distanceAfter(start + height - 1) <= Math.min(spacing, RowsAhead.FAR - 1)
                && (lines.isRow(start + height) || height < width && fillsIn(start + height, width))) {
            height++;
        }
        return height;
    }

    /** Whether a line that could not start a square is near enough to a row to stand inside one. */
    private boolean fillsIn(int k, int width) throws IOException {
        if (lines.isLone(k)) {
            return !lines.isOrder(k) && !lines.holds(k, count + 2L) && ahead.span(k + 1) == width;
        }
        Row row = ahead.get(k);
        return row.role() == Row.Role.DASHES
                || row.numbers() >= Math.max(2, width - 1)
                || row.words() == 0 && ahead.span(k) == width;
    }

    /** Bands of columns, each under its heading, until they are together as wide as they are tall. */
    private void takeBands() throws IOException {
        int end = 0;
        int columns = 0;
        int height = Integer.MAX_VALUE;
        while (columns < height && startsBand(end)) {
            int top = ++end;
            while (end - top < height && isBandRow(end)) {
                end++;
            }
            height = end - top;
            columns += ahead.span(top);
        }
        List<Row> rows = ahead.take(end);
        emit(new SquareRows(rows.get(1).place(), rows, false));
    }

    private boolean startsBand(int k) throws IOException {
        return ahead.has(k) && ahead.get(k).role() == Row.Role.BAND_HEADING && isBandRow(k + 1);
    }

    private boolean isBandRow(int k) throws IOException {
        return ahead.has(k)
                && ahead.get(k).role() != Row.Role.BAND_HEADING
                && ahead.get(k).isCells();
    }

    private void emit(SquareRows square) {
        last = square;
        count++;
        sink.accept(square);
    }
}
