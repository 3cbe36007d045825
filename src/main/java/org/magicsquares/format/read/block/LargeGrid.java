package org.magicsquares.format.read.block;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.table.Faults;
import org.magicsquares.format.read.table.Headings;
import org.magicsquares.format.read.table.Table;

/** A grid too large to hold. Its first rows fix its width and headings, and then its rows pass straight on. */
public final class LargeGrid implements Found {
    /**
     * What the first rows show.
     *
     * @param place where the cells start
     * @param skippedColumns how many columns come before the cells
     */
    record Opening(Place place, int order, int skippedColumns, boolean hasColumnHeadings, boolean hasRowHeadings) {

        static Opening of(Table firstRows, Shape shape, Expected expected) {
            if (shape.isExact()) {
                return of(firstRows, false, false);
            }
            Table table = Headings.withCorner(firstRows);
            Opening opening = withHeadings(table, expected);
            List<Row> rows = table.rows().subList(opening.hasColumnHeadings ? 1 : 0, table.height());
            // Totals are stronger evidence than a column that counts, so they are looked for with that column too.
            boolean endInSums = endInTotals(rows, opening.skippedColumns)
                    || endInTotals(rows, rows.get(0).cells().start());
            if (endInSums && expected.operation() == Operation.SUM) {
                throw opening.place.unreadable(
                        "the last column holds totals, which a grid this large cannot have. Send it without them.");
            }
            return opening;
        }

        /**
         * Headings are known as in any table. But the height is not known yet, so the corner must stand in for the shape: if
         * the top row and the first column both count from a number there, as a Latin square's do, they are cells.
         */
        private static Opening withHeadings(Table table, Expected expected) {
            int height = table.height();
            int width = table.cells(0).end();
            Window insideBoth = new Window(1, 1, height - 1, width - 1);
            if (table.cells(0).isEmpty(0) && Headings.standAbove(table, insideBoth)) {
                return of(table, true, Headings.standBeside(table, insideBoth));
            }
            boolean topCounts = Headings.standAbove(table, new Window(1, 0, height - 1, width));
            boolean leftCounts = Headings.standBeside(table, new Window(0, 1, height, width - 1));
            boolean hasColumnHeadings = topCounts && !leftCounts;
            boolean hasRowHeadings = leftCounts && !topCounts && !expected.hasOrder(width);
            return of(table, hasColumnHeadings, hasRowHeadings);
        }

        private static Opening of(Table table, boolean hasColumnHeadings, boolean hasRowHeadings) {
            Row first = table.rows().get(hasColumnHeadings ? 1 : 0);
            int skipped = hasRowHeadings ? 1 : first.cells().start();
            return new Opening(
                    first.place(), first.cells().end() - skipped, skipped, hasColumnHeadings, hasRowHeadings);
        }

        private static boolean endInTotals(List<Row> rows, int from) {
            return rows.stream().map(Row::cells).allMatch(row -> {
                long[] cells = row.numbers().longs();
                int last = row.end() - 1;
                return cells[last] != 0 && Arrays.stream(cells, from, last).sum() == cells[last];
            });
        }
    }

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

    /** @param rows gives each row in turn, after any headings, and then null */
    LargeGrid(Opening opening, Supplier<@Nullable Row> rows) {
        this.place = opening.place();
        this.rows = rows;
        this.skippedColumns = opening.skippedColumns();
        this.order = opening.order();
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
            throw Faults.unreadable(row);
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
