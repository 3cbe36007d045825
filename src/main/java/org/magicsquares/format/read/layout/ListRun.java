package org.magicsquares.format.read.layout;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Labels;
import org.magicsquares.format.read.table.Table;

/**
 * Lines ahead that are long enough for each to list a whole square. {@link FlatLists} and {@link FewFlatLists} decide whether
 * they do.
 *
 * @param hasHeading whether the first line only numbers the columns
 * @param model which line shows how long they are. It is the second if the first is a heading or has a typo.
 * @param indexed whether each line starts with a number that counts the lines
 * @param cells how many cells each list has
 */
record ListRun(Cursor cursor, boolean hasHeading, int model, boolean indexed, int cells) {

    /** A line with this many numbers too few or too many is still like its neighbours. */
    private static final int LEEWAY = 2;

    /** Empty if the next line has no square number of cells, or the order that was given makes it a row. */
    static Optional<ListRun> at(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        Expected expected = cursor.expected();
        int span = rows.span(0);
        if (span < shortestLine(expected) || rows.get(0).cells().hasOnly(CellType.LETTER)) {
            return Optional.empty();
        }
        boolean hasHeading = isIndexed(rows, 1) && rows.span(1) == span + 1;
        boolean isNearlyLikeNext = rows.gapAbove(1).isNone() && Math.abs(rows.span(1) - span) <= LEEWAY;
        boolean hasTypo = !Table.isSquareNumber(span) && !isIndexed(rows, 0) && isNearlyLikeNext;
        int model = hasHeading || hasTypo ? 1 : 0;
        boolean indexed = isIndexed(rows, model);
        int cells = rows.span(model) - (indexed ? 1 : 0);
        boolean mayBeSquaresSideBySide = expected.isBatch() && rows.get(model).filled() < cells;
        boolean areRows = expected.hasOrder(cells) || followsLayerOfOrder(cursor, cells);
        if (!Table.isSquareNumber(cells) || areRows || mayBeSquaresSideBySide) {
            return Optional.empty();
        }
        return Optional.of(new ListRun(cursor, hasHeading, model, indexed, cells));
    }

    /** A cube's layers are all of one order, so each gives the order of the next. */
    private static boolean followsLayerOfOrder(Cursor cursor, int order) {
        Table last = cursor.passed().square();
        return cursor.expected().isCube() && last != null && last.height() == order;
    }

    /** Whether a row has about enough cells for a list. */
    static boolean isLongEnough(Row row) {
        return row.cells().span() >= FlatLists.SHORTEST - LEEWAY;
    }

    private static int shortestLine(Expected expected) {
        return expected.hasOrder(2) ? 4 : FlatLists.SHORTEST - LEEWAY;
    }

    /** Whether line k and the next each have a list, after a number that counts them. */
    private static boolean isIndexed(RowsAhead rows, int k) {
        int cells = rows.span(k) - 1;
        if (cells < FlatLists.SHORTEST || !Table.isSquareNumber(cells) || rows.span(k + 1) != rows.span(k)) {
            return false;
        }
        NumberList numbers = rows.get(k).cells().numbers();
        return numbers.isLong(0) && rows.get(k + 1).cells().holds(0, numbers.longAt(0) + 1);
    }

    /** A line's list, without its index or the empty fields round it. Those are blanks if they make it a square's length. */
    static Row cellsOf(Row line, boolean indexed) {
        Cells cells = line.cells();
        int index = indexed ? 1 : 0;
        boolean isFullList = cells.filled() == cells.span() && Table.isSquareNumber(cells.span() - index);
        boolean hasBlanksAtEdges = Table.isSquareNumber(cells.width()) && !isFullList;
        return hasBlanksAtEdges ? line : line.slice(cells.start() + index, cells.end());
    }

    boolean hasGivenOrder() {
        return cursor.expected().hasOrder((int) Math.sqrt(cells));
    }

    /** How many lines from the model on, up to some number, are about as long as it is. */
    int length(int most) {
        RowsAhead rows = cursor.rows();
        int span = rows.span(model);
        return rows.runLength(model, most, row -> Math.abs(row.cells().span() - span) <= LEEWAY);
    }

    /** Whether there are at most half as many lines as each has cells. */
    boolean isFarTooShortForASquare() {
        return length(cells) <= cells / 2;
    }

    /** The first lists, up to some number. */
    List<Row> sample(int most) {
        return IntStream.range(model, model + length(most))
                .mapToObj(k -> cellsOf(cursor.rows().get(k), indexed))
                .toList();
    }

    /** The first list. The others are matched one at a time, so that a long run is never held. */
    Match firstList() {
        int skipped = hasHeading ? 1 : 0;
        Row first = cursor.rows().get(skipped);
        Match match = Match.ofList(1, cellsOf(first, indexed), Labels.name(first), cursor.expected())
                .afterSkipping(skipped)
                .followedBy(new NextList(
                        indexed, first.label() != null, cursor.rows().spacing(model)));
        if (cursor.expected().isCube()) {
            match = match.noting(
                    "Read each line as a whole layer. If the layers stand side by side, put a wider gap between them.");
        }
        return indexed ? match.noting("Skipped the first column, which counts the lists.") : match;
    }

    /**
     * One more line of a run that is known to be lists.
     *
     * @param named whether the first list had a name before it, as in "Solution 1:"
     */
    private record NextList(boolean indexed, boolean named, Gap spacing) implements Layout {

        @Override
        public Optional<Match> match(Cursor cursor) {
            RowsAhead rows = cursor.rows();
            boolean followsOn =
                    !rows.gapAbove(0).isWiderThan(spacing) && rows.span(0) >= shortestLine(cursor.expected());
            if (!followsOn || isRemark(rows) || startsSquare(rows)) {
                return Optional.empty();
            }
            Row line = rows.get(0);
            Row list = cellsOf(named ? line.withoutLabel() : line, indexed);
            Block block = Block.ofList(list, Labels.name(line), cursor.expected());
            return Optional.of(new Match(0, 1, List.of(block), List.of(), this));
        }

        /** After lists with no names, a line with words is no list, unless it touches the lines on both sides. */
        private boolean isRemark(RowsAhead rows) {
            if (named || rows.get(0).label() == null) {
                return false;
            }
            return !rows.gapAbove(0).isNone() || !rows.gapAbove(1).isNone();
        }

        /** After lists with gaps between them, a line that touches the next is the first row of a square. */
        private boolean startsSquare(RowsAhead rows) {
            if (spacing.isNone() || !rows.gapAbove(1).isNone()) {
                return false;
            }
            return Table.isSquareNumber(rows.span(0)) || rows.span(1) == rows.span(0);
        }
    }
}
