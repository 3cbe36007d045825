package org.magicsquares.format.read.block;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Row;

/** Tells lines that each list a whole square from the rows of one square, of order 9, 16, 25 and so on. */
record FlatLists(Lookahead rows, Runs runs, Expected expected) {
    static final int SHORTEST = 9;
    /** A line with this many numbers too few or too many is still like its neighbours. */
    private static final int SLIP = 2;

    private static final int SAMPLE = 5;

    /**
     * Lists that follow one another.
     *
     * @param heading whether the first line numbers the columns
     * @param indexed whether each list comes after a number that counts them
     */
    record Run(boolean heading, boolean indexed, long spacing, int shortest) {}

    /** A row's list, without an index or empty fields round it. Those are blanks if they make it a square's length. */
    static Row list(Row row, boolean indexed) {
        Cells cells = row.cells();
        int index = indexed ? 1 : 0;
        boolean blanksAtEdges =
                isSquare(cells.width()) && (cells.filled() < cells.span() || !isSquare(cells.span() - index));
        return blanksAtEdges ? row : row.with(cells.slice(cells.start() + index, cells.end()));
    }

    static boolean isSquare(int cells) {
        return cells > 0 && Math.sqrt(cells) % 1 == 0;
    }

    /** Whether a row has about enough cells for a list. */
    static boolean isLong(Row row) {
        return row.cells().span() >= SHORTEST - SLIP;
    }

    /**
     * The lists that start with the next row, or null.
     *
     * @param couldBeRows whether the lines may yet be read as a square. They are then lists only by the order that was
     *     given, or by their numbers. Otherwise it is enough that they are far too few for one.
     */
    @Nullable
    Run next(boolean couldBeRows) throws IOException {
        Integer order = expected.order();
        int shortest = order != null && order == 2 ? 4 : SHORTEST - SLIP;
        int span = runs.span(0);
        if (span < shortest || rows.get(0).cells().hasOnly(CellType.LETTER)) {
            return null;
        }
        boolean heading = isIndexed(1) && runs.span(1) == span + 1;
        boolean slip =
                !isSquare(span) && !isIndexed(0) && rows.distance(1) == 0 && Math.abs(runs.span(1) - span) <= SLIP;
        int start = heading || slip ? 1 : 0;
        Run run = new Run(heading, isIndexed(start), runs.spacing(start), shortest);
        int cells = runs.span(start) - (run.indexed ? 1 : 0);
        if (!isSquare(cells)
                || expected.hasOrder(cells)
                || expected.isBatch() && rows.get(start).cells().filled() < cells) {
            return null;
        }
        boolean lists = expected.hasOrder((int) Math.sqrt(cells))
                || (couldBeRows ? areEvident(run, start, cells) : length(start, cells) <= cells / 2);
        return lists ? run : null;
    }

    /** Whether the next row is another list of the run, and not the first row of a square that is set closer. */
    boolean continues(Run run, Row first) throws IOException {
        return rows.distance(0) <= run.spacing
                && runs.span(0) >= run.shortest
                && (first.label() != null
                        || rows.get(0).label() == null
                        || rows.distance(0) == 0 && rows.distance(1) == 0)
                && (run.spacing == 0
                        || rows.distance(1) > 0
                        || !isSquare(runs.span(0)) && runs.span(1) != runs.span(0));
    }

    /**
     * Lists repeat each other's numbers, or fold into squares with equal sums. If the lines are just enough for one square
     * and show only one of those, they are that square when one is expected, or when its own sums agree as a sudoku's do.
     */
    private boolean areEvident(Run run, int start, int cells) throws IOException {
        List<Row> sample = IntStream.range(start, start + length(start, SAMPLE))
                .mapToObj(k -> list(rows.get(k), run.indexed))
                .toList();
        List<Set<Double>> numbers =
                sample.stream().map(row -> RoughSums.numbers(List.of(row))).toList();
        int size = sample.size();
        boolean repeat = size > 1
                && areMost(
                        size,
                        k -> 2
                                        * Sets.intersection(numbers.get(k), numbers.get((k + 1) % size))
                                                .size()
                                > cells);
        boolean fold = areMost(size, k -> 2 * numbers.get(k).size() > cells && foldsEvenly(sample.get(k)));
        if (repeat == fold || length(start, Math.min(cells, runs.limits().heldOrder()) + 1) != cells) {
            return repeat || fold;
        }
        return expected.isBatch()
                && !Runs.givesOrder(rows.loneAbove(), cells)
                && !RoughSums.isSemiMagic(rows.block(start, cells));
    }

    static boolean foldsEvenly(Row list) {
        return isSquare(list.cells().width())
                && RoughSums.isSemiMagic(Layout.folded(list).rows());
    }

    static boolean areMost(int count, IntPredicate test) {
        return 2 * IntStream.range(0, count).filter(test).count() > count;
    }

    /** How many lines from here, up to some number, are about as long as the first. */
    private int length(int start, int most) throws IOException {
        int span = runs.span(start);
        return runs.length(start, most, row -> Math.abs(row.cells().span() - span) <= SLIP);
    }

    /** Whether two lines each have a list after a number that counts them. */
    private boolean isIndexed(int k) throws IOException {
        if (runs.span(k) <= SHORTEST || !isSquare(runs.span(k) - 1) || runs.span(k + 1) != runs.span(k)) {
            return false;
        }
        NumberList numbers = rows.get(k).cells().numbers();
        return numbers.isLong(0) && rows.get(k + 1).cells().holds(0, numbers.longs()[0] + 1);
    }
}
