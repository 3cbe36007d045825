package org.magicsquares.format.read.block;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;

/** Takes lines that each list a whole square, and tells them from the rows of one square of order 9, 16, 25 and so on. */
record FlatLists(Lookahead rows, ReadContext context, Findings findings) {
    static final int SHORTEST = 9;
    /** A line with this many numbers too few or too many is still like its neighbours. */
    private static final int SLIP = 2;

    private static final int SAMPLE = 5;

    /** A row's list, without an index or empty fields round it. Those are blanks if they make it a square's length. */
    static Row list(Row row, boolean indexed) {
        Cells cells = row.cells();
        int index = indexed ? 1 : 0;
        boolean blanksAtEdges =
                isSquare(cells.width()) && (cells.filled() < cells.span() || !isSquare(cells.span() - index));
        return blanksAtEdges ? row : row.slice(cells.start() + index, cells.end());
    }

    static boolean isSquare(int cells) {
        return cells > 0 && Math.sqrt(cells) % 1 == 0;
    }

    /** Whether a row has about enough cells for a list. */
    static boolean isLong(Row row) {
        return row.cells().span() >= SHORTEST - SLIP;
    }

    static void note(Row list, Notes notes) {
        int order = (int) Math.sqrt(list.width());
        if (order > 1 && isSquare(list.width())) {
            notes.add("Read a list of " + order * order + " numbers as " + order + " rows of " + order + ".");
        }
    }

    /** Lines that may yet be read as a square's rows are lists only by the order that was given, or by their numbers. */
    boolean takeIfEvident() {
        return take(true);
    }

    /** Of lines that are no square's rows, it is enough that they are far too few for one. */
    boolean takeIfTooFewForRows() {
        return take(false);
    }

    private boolean take(boolean couldBeRows) {
        Expected expected = context.expected();
        int shortest = expected.hasOrder(2) ? 4 : SHORTEST - SLIP;
        int span = rows.span(0);
        if (span < shortest || rows.get(0).cells().hasOnly(CellType.LETTER)) {
            return false;
        }
        // The first line may number the columns, or have a number too few or too many. The next then shows the length.
        boolean heading = isIndexed(1) && rows.span(1) == span + 1;
        boolean slip =
                !isSquare(span) && !isIndexed(0) && rows.distance(1) == 0 && Math.abs(rows.span(1) - span) <= SLIP;
        int start = heading || slip ? 1 : 0;
        boolean indexed = isIndexed(start);
        int cells = rows.span(start) - (indexed ? 1 : 0);
        if (!isSquare(cells)
                || expected.hasOrder(cells)
                || expected.isBatch() && rows.get(start).filled() < cells) {
            return false;
        }
        boolean lists = expected.hasOrder((int) Math.sqrt(cells))
                || (couldBeRows ? areEvident(start, indexed, cells) : length(start, cells) <= cells / 2);
        if (lists) {
            takeRun(heading, indexed, rows.spacing(start), shortest);
        }
        return lists;
    }

    private void takeRun(boolean heading, boolean indexed, long spacing, int shortest) {
        if (heading) {
            rows.skip();
        }
        if (indexed) {
            context.notes().add("Skipped the first column, which counts the lists.");
        }
        Row first = rows.get(0);
        note(list(first, indexed), context.notes());
        do {
            Row row = rows.get(0);
            String title = Headings.title(List.of(row), rows.title());
            rows.take(1);
            boolean named = row != first && first.label() != null;
            findings.addList(row.place(), title, list(named ? row.withoutLabel() : row, indexed));
        } while (rows.distance(0) <= spacing && rows.span(0) >= shortest && isAnotherList(first, spacing));
    }

    /** After lists with no names, a line of words is none. Nor is the first row of a square that is set closer than they. */
    private boolean isAnotherList(Row first, long spacing) {
        return (first.label() != null || rows.get(0).label() == null || rows.distance(0) == 0 && rows.distance(1) == 0)
                && (spacing == 0 || rows.distance(1) > 0 || !isSquare(rows.span(0)) && rows.span(1) != rows.span(0));
    }

    /**
     * Lists repeat each other's numbers, or fold into squares with equal sums. If the lines are just enough for one square
     * and show only one of those, they are that square when one is expected, or when its own sums agree as a sudoku's do.
     */
    private boolean areEvident(int start, boolean indexed, int cells) {
        int size = length(start, SAMPLE);
        List<Row> sample = IntStream.range(start, start + size)
                .mapToObj(k -> list(rows.get(k), indexed))
                .toList();
        List<Set<Double>> numbers = sample.stream()
                .map(row -> new Table(List.of(row)).differentNumbers())
                .toList();
        IntUnaryOperator sharedWithNext = k ->
                Sets.intersection(numbers.get(k), numbers.get((k + 1) % size)).size();
        boolean repeat = size > 1 && areMost(size, k -> 2 * sharedWithNext.applyAsInt(k) > cells);
        boolean fold = areMost(size, k -> 2 * numbers.get(k).size() > cells && foldsEvenly(sample.get(k)));
        if (repeat == fold || length(start, Math.min(cells, context.limits().heldOrder()) + 1) != cells) {
            return repeat || fold;
        }
        return context.expected().isBatch()
                && !rows.isUnderOrder(cells)
                && !rows.block(start, cells).isSemiMagic();
    }

    static boolean foldsEvenly(Row list) {
        return isSquare(list.width()) && Table.folded(list).isSemiMagic();
    }

    static boolean areMost(int count, IntPredicate test) {
        return 2 * IntStream.range(0, count).filter(test).count() > count;
    }

    /** How many lines from here, up to some number, are about as long as the first. */
    private int length(int start, int most) {
        return rows.runLength(start, most, row -> Math.abs(row.cells().span() - rows.span(start)) <= SLIP);
    }

    /** Whether two lines each have a list after a number that counts them. */
    private boolean isIndexed(int k) {
        if (rows.span(k) <= SHORTEST || !isSquare(rows.span(k) - 1) || rows.span(k + 1) != rows.span(k)) {
            return false;
        }
        NumberList numbers = rows.get(k).cells().numbers();
        return numbers.isLong(0) && rows.get(k + 1).cells().holds(0, numbers.longs()[0] + 1);
    }
}
