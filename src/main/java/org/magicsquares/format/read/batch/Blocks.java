package org.magicsquares.format.read.batch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;

/**
 * Cuts rows into blocks as they arrive. A block ends at a title, at a lone number, at a gap wider than those between its
 * own rows, or when it is as tall as it is wide and another follows. What is inside one is left to {@link Layout}.
 */
public final class Blocks {
    /** Fewer rows than this after a square are its margins or its fault, and no square of their own. */
    private static final int LEAST_ROWS = 3;

    private final RowsAhead ahead;
    private final Notes notes;
    private final Consumer<Block> sink;
    private @Nullable Block last;
    private int count;

    private Blocks(RowsAhead ahead, Notes notes, Consumer<Block> sink) {
        this.ahead = ahead;
        this.notes = notes;
        this.sink = sink;
    }

    public static void cut(RowSource source, Notes notes, ReadLimits limits, Consumer<Block> sink) throws IOException {
        Blocks blocks = new Blocks(new RowsAhead(source, notes, limits), notes, sink);
        while (blocks.ahead.has(0)) {
            blocks.advance();
        }
    }

    private void advance() throws IOException {
        if (ahead.get(0).role() == Row.Role.BAND_HEADING) {
            takeBands();
        } else if (isLone(0)) {
            takeLoneNumber();
        } else if (!isRow(0)) {
            ahead.skip();
        } else if (isDivided()) {
            Block.of(ahead.take(height(0, 0, 1, Integer.MAX_VALUE)))
                    .sideBySide()
                    .forEach(this::emit);
        } else if (!takeFlatLists()) {
            takeSquare(0, usualWidth(0));
        }
    }

    /** Whether a line holds cells, perhaps with a label or a slip, and is no title or footer. */
    private boolean isRow(int k) throws IOException {
        if (!ahead.has(k) || isLone(k)) {
            return false;
        }
        Row row = ahead.get(k);
        if (row.isIntegers() && row.caption() == null) {
            return true;
        }
        if (row.fault() != null) {
            return row.role() == Row.Role.UNREAD || row.numbers() >= 2 * row.words();
        }
        if (row.label() == null && row.caption() == null) {
            return row.numbers() > 0 || row.has(CellType.BLANK) && row.role() != Row.Role.DASHES;
        }
        if (row.numbers() < 2 || row.has(CellType.LETTER)) {
            return false;
        }
        if (row.numbers() >= FlatLists.SHORTEST - 1
                && row.cells().asList().stream().distinct().count() > 1) {
            return true;
        }
        if (row.label() == null) {
            return ahead.distanceAfter(k) == 0 && ahead.span(k + 1) > 1;
        }
        boolean spoiltCell = row.label().matches("[^\\s:]*\\d[^\\s:]*") && ahead.span(k + 1) == row.numbers() + 1;
        return spoiltCell
                || row.width() >= LEAST_ROWS && isLabelled(k + 1, row.width()) && isLabelled(k + 2, row.width());
    }

    private boolean isLabelled(int k, int width) throws IOException {
        return ahead.has(k)
                && ahead.get(k).label() != null
                && ahead.get(k).isCells()
                && ahead.get(k).width() == width;
    }

    /** One number and nothing else, or an order written as "3 3" or "3 x 3" above rows of that width. */
    private boolean isLone(int k) throws IOException {
        int span = ahead.span(k);
        if (span == 0 || span > 3 || ahead.get(k).words() > 0 || ahead.get(k).caption() != null) {
            return false;
        }
        Row row = ahead.get(k);
        int at = row.firstFilled();
        int below = span == 1 ? 0 : ahead.span(k + 1);
        return span == 1
                ? row.numbers() == 1
                : below >= LEAST_ROWS
                        && row.holds(at, below)
                        && row.holds(at + span - 1, below)
                        && (span == 2 || row.type(at + 1) == CellType.LETTER);
    }

    private boolean holds(int k, long number) {
        return ahead.get(k).holds(ahead.get(k).firstFilled(), number);
    }

    /** Whether a lone number is the order of the rows, or of the list, below it. */
    private boolean isOrder(int k) throws IOException {
        if (!isLone(k) || !isRow(k + 1)) {
            return false;
        }
        int width = ahead.span(k + 1);
        return holds(k, width)
                || holds(k, usualWidth(k + 1))
                || FlatLists.isLength(width) && holds(k, (long) Math.sqrt(width));
    }

    /** It is an order, an end mark, a total, a block's number or the count of the blocks, or else a square's cell. */
    private void takeLoneNumber() throws IOException {
        boolean touches = ahead.distanceAfter(0) <= 1;
        int column = 1;
        while (ahead.span(column) == 1 && isLone(column) && ahead.distanceAfter(column - 1) <= 1 && !isOrder(column)) {
            column++;
        }
        if (isOrder(0)) {
            Row line = ahead.take(1).get(0);
            int order = (int) line.cells().longs()[line.firstFilled()];
            if (ahead.span(0) == order * order) {
                emitFlat(0);
            } else {
                takeSquare(0, order);
            }
        } else if (column >= FlatLists.SHORTEST) {
            emit(Block.of(ahead.take(column)));
        } else if (column > 1 && holds(0, 1)) {
            emit(Block.of(ahead.take(2).subList(1, 2)));
        } else if (count > 0 && (holds(0, 0) || holds(0, -1) || isLastTotal())
                || touches && (holds(0, count + 1L) || count == 0 && isLone(1))) {
            ahead.skip();
        } else if (touches && isRow(1)) {
            takeSquare(1, usualWidth(1));
        } else {
            emit(Block.of(ahead.take(1)));
        }
    }

    private boolean isLastTotal() {
        List<BigFraction> row = requireNonNull(last).rows().get(0).cells().asList().stream()
                .filter(Objects::nonNull)
                .toList();
        int order = last.flat() ? (int) Math.sqrt(row.size()) : row.size();
        return order > 1 && ahead.get(0).cells().contains(Exact.sum(row.subList(0, order)));
    }

    /** Whether an empty column runs between the cells of the next two rows. */
    private boolean isDivided() throws IOException {
        Row row = ahead.get(0);
        return row.has(CellType.EMPTY)
                && ahead.distanceAfter(0) == 1
                && IntStream.range(row.firstFilled() + 2, row.filledWidth())
                        .anyMatch(k -> row.isEmpty(k) && ahead.get(1).isEmpty(k));
    }

    /** Takes a run of flat lists, if one starts here. The first may have a slip, or be a table's heading. */
    private boolean takeFlatLists() throws IOException {
        int span = ahead.span(0);
        if (span < FlatLists.SHORTEST - FlatLists.SLIP) {
            return false;
        }
        boolean heading = isIndexed(1) && ahead.span(1) == span + 1;
        int start = heading
                        || !FlatLists.isLength(span)
                                && !isIndexed(0)
                                && ahead.distanceAfter(0) == 1
                                && Math.abs(ahead.span(1) - span) <= FlatLists.SLIP
                ? 1
                : 0;
        int skipped = isIndexed(start) ? 1 : 0;
        if (!FlatLists.startAt(ahead, start, ahead.span(start) - skipped, skipped)) {
            return false;
        }
        if (heading) {
            ahead.skip();
        }
        notes.add(
                skipped == 0
                        ? "Read lines of 9, 16, 25, … numbers as one square each."
                        : "Read lines of 9, 16, 25, … numbers as one square each, after a first column that counts them.");
        boolean more = true;
        while (more) {
            more = ahead.distanceAfter(0) <= 1
                    && isRow(1)
                    && (ahead.span(1) >= FlatLists.SHORTEST - FlatLists.SLIP
                            || ahead.get(1).role() == Row.Role.UNREAD);
            emitFlat(skipped);
        }
        return true;
    }

    /** Whether two lines each have a flat list after a number that counts them. */
    private boolean isIndexed(int k) throws IOException {
        return FlatLists.isLength(ahead.span(k) - 1)
                && ahead.span(k + 1) == ahead.span(k)
                && ahead.get(k).cells().isLong(0)
                && ahead.get(k + 1).holds(0, ahead.get(k).cells().longs()[0] + 1);
    }

    private void emitFlat(int skipped) {
        Row row = ahead.take(1).get(0);
        emit(new Block(
                row.place(),
                List.of(row.fault() == null ? row.slice(row.firstFilled() + skipped, row.filledWidth()) : row),
                true));
    }

    /** The middle one of the first three rows' widths, so that one slip does not decide it. */
    private int usualWidth(int start) throws IOException {
        int first = ahead.span(start);
        int second = ahead.span(start + 1);
        return first != second
                        && second > 1
                        && second == ahead.span(start + 2)
                        && ahead.distanceAfter(start) <= ahead.distanceAfter(start + 1)
                ? second
                : first;
    }

    /** @param start how many rows come before the square's first, and go with it */
    private void takeSquare(int start, int width) throws IOException {
        long spacing = Math.min(
                ahead.distanceAfter(start),
                ahead.has(start + 1) && isRow(start + 2) ? ahead.distanceAfter(start + 1) : 1);
        int height = height(start, width, spacing, width + LEAST_ROWS);
        if (height == width + LEAST_ROWS) {
            height = width;
        } else if (height < width
                && height(start, width, RowsAhead.FAR - 1, width) == width
                && ahead.span(start + width - 1) == width
                && (ahead.distanceAfter(start + width - 1) > spacing || !isRow(start + width))) {
            // The gaps are rules drawn through one square, since the rows up to a later gap just complete it.
            height = width;
        }
        List<Row> rows = ahead.take(start + height);
        emit(new Block(rows.get(start).place(), rows, false));
    }

    /** How many rows follow one another with no wider gap, up to some number. */
    private int height(int start, int width, long spacing, int most) throws IOException {
        int height = 1;
        while (height < most
                && ahead.distanceAfter(start + height - 1) <= Math.min(spacing, RowsAhead.FAR - 1)
                && (isRow(start + height) || height < width && fillsIn(start + height, width))) {
            height++;
        }
        return height;
    }

    /** Whether a line that could not start a square is near enough to a row to stand inside one. */
    private boolean fillsIn(int k, int width) throws IOException {
        Row row = ahead.get(k);
        if (isLone(k)) {
            return !isOrder(k) && !holds(k, count + 2L) && ahead.span(k + 1) == width;
        }
        return row.role() == Row.Role.DASHES
                || row.numbers() >= Math.max(2, width - 1)
                || row.words() == 0 && ahead.span(k) == width;
    }

    /** Bands of columns, each under its heading, until they are together as wide as they are tall. */
    private void takeBands() throws IOException {
        int end = 0;
        int columns = 0;
        int height = Integer.MAX_VALUE;
        while (columns < height && ahead.has(end) && ahead.get(end).role() == Row.Role.BAND_HEADING) {
            int top = ++end;
            while (end - top < height
                    && ahead.has(end)
                    && ahead.get(end).role() != Row.Role.BAND_HEADING
                    && ahead.get(end).isCells()) {
                end++;
            }
            height = end - top;
            columns += ahead.span(top);
        }
        List<Row> rows = ahead.take(end);
        emit(new Block(rows.get(Math.min(1, end - 1)).place(), rows, false));
    }

    private void emit(Block block) {
        last = block;
        count++;
        sink.accept(block);
    }
}
