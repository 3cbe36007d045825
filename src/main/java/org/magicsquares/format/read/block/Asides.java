package org.magicsquares.format.read.block;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Row;

/** Tells the rows that belong to no square from those of a faulty one. It is asked only of a row that starts no square. */
record Asides(Lookahead rows, Runs runs, Expected expected) {
    /**
     * Whether the next row is a lone number, a title or a footer.
     *
     * @param previous the square before it, if any
     * @param squareFollows whether the rows after it make a square without it
     */
    boolean isNext(@Nullable Layout previous, boolean squareFollows) throws IOException {
        Row row = rows.get(0);
        Row next = rows.distance(1) < Lookahead.WORDS ? rows.get(1) : null;
        boolean touches = next != null && !squareFollows && rows.distance(1) <= runs.spacing(0);
        if (startsTableOfWords(row)) {
            return false;
        }
        if (Runs.isLone(row)) {
            return !(touches && next != null && isSparse(row, next));
        }
        if (touches && next != null && isNeededBy(next, row)) {
            return false;
        }
        if (isRemark(row, previous) || isUnderItsOwnWords(row, previous)) {
            return true;
        }
        if (Runs.isBare(row) || FlatLists.isLong(row) && !row.is(Row.Trait.PROSE)) {
            return false;
        }
        return !(next != null && startsRun(row, next, previous)) && !isSlip(row, previous);
    }

    /** Whether two lines differ only in their numbers, of which each has several, as "2 kg,7 kg,6 kg" does. */
    static boolean haveOnePattern(Row row, @Nullable Line line) {
        return line instanceof Row other
                && numbers(row) >= Runs.LEAST_ORDER
                && pattern(row.text()).equals(pattern(other.text()));
    }

    /** As many such lines as each has numbers were meant for a square, whatever else they hold. */
    private boolean startsTableOfWords(Row row) throws IOException {
        String title = rows.title();
        return !Runs.isBare(row)
                && (title == null || !pattern(title).equals(pattern(row.text())))
                && numbers(row) >= Runs.LEAST_ORDER
                && runs.length(0, numbers(row) + 1, other -> haveOnePattern(row, other)) == numbers(row);
    }

    /** How many numbers a line has, if the same text stands between each and the next; else 0. */
    private static int numbers(Row row) {
        List<String> texts = Splitter.on('0').splitToList(pattern(row.text()));
        return texts.size() > 2
                        && Set.copyOf(texts.subList(1, texts.size() - 1)).size() == 1
                ? texts.size() - 1
                : 0;
    }

    private static String pattern(String text) {
        return CharMatcher.inRange('0', '9').collapseFrom(text, '0');
    }

    private boolean startsRun(Row row, Row next, @Nullable Layout previous) throws IOException {
        return Runs.areAlike(row, next) && isWide(row) && isWide(next) && !isRemark(next, previous);
    }

    private static boolean isNeededBy(Row next, Row row) {
        return Runs.isBare(next)
                && (Runs.fields(row) == Runs.fields(next) || row.cells().width() == Runs.fields(next));
    }

    /** "12 May 2024" is a title only beside a square that is wider. */
    private boolean isSlip(Row row, @Nullable Layout previous) throws IOException {
        return row.fault() != null
                && !row.is(Row.Trait.PROSE)
                && Runs.fields(row) >= Math.max(runs.span(1), previous == null ? 0 : previous.order());
    }

    /**
     * A lone number that touches a square so small or so sparse that it may be one of its cells; else null. One that gives
     * an order or the total is not in doubt.
     *
     * @param height how many of the rows to come the square takes
     */
    @Nullable
    Row strayCell(Layout square, int height) throws IOException {
        int n = square.order();
        if (n >= Runs.LEAST_ORDER && !square.hasEmptyCells()
                || expected.hasOrder(n)
                || Runs.givesOrder(rows.loneAbove(), n)) {
            return null;
        }
        if (rows.distance(height) < Lookahead.EMPTY_LINE && Runs.isLone(rows.get(height))) {
            Row below = rows.get(height);
            double number = RoughSums.rough(below.cells(), below.cells().start());
            boolean isTotal = n >= Runs.LEAST_ORDER
                    && Arrays.stream(RoughSums.of(square.rows())).anyMatch(sum -> RoughSums.agree(sum, number));
            return isTotal || Runs.givesOrder(below, runs.span(height + 1)) ? null : below;
        }
        return rows.distance(0) < Lookahead.EMPTY_LINE ? rows.loneAbove() : null;
    }

    /** Such as the numbers under "Born on". In a file of many, it is more likely a square that was cut short. */
    private boolean isUnderItsOwnWords(Row row, @Nullable Layout previous) throws IOException {
        return !expected.isBatch()
                && !FlatLists.isLong(row)
                && row.fault() == null
                && rows.distance(0) >= Lookahead.WORDS
                && rows.distance(1) >= Lookahead.WORDS
                && rows.title() != null
                && (previous != null || rows.has(1));
    }

    private static boolean isWide(Row row) {
        return row.label() != null
                        && Labels.isCounter(row.label())
                        && row.cells().width() > row.cells().filled()
                ? row.cells().width() >= Runs.LEAST_ORDER
                : row.cells().filled() >= Runs.LEAST_ORDER && !row.is(Row.Trait.PROSE);
    }

    /** Whether a lone cell and the row under it look like the top of a puzzle, as "2,," and ",5," do. */
    private static boolean isSparse(Row lone, Row next) {
        Cells cells = next.cells();
        return next.label() == null
                && (cells.filled() < cells.span()
                        || Runs.isLone(next) && cells.start() != lone.cells().start());
    }

    /** The sums of the square before, as in "Rows: 15 15 15"; or a list in order, as in "Numbers: 1 2 3". */
    private boolean isRemark(Row row, @Nullable Layout previous) throws IOException {
        Cells cells = row.cells();
        double[] stated = IntStream.range(cells.start(), cells.end())
                .mapToDouble(k -> RoughSums.rough(cells, k))
                .toArray();
        if (row.label() != null && !Labels.isCounter(row.label()) && (previous != null || rows.has(1))) {
            if (IntStream.range(1, stated.length).allMatch(k -> stated[k - 1] <= stated[k])) {
                return true;
            }
        }
        if (previous == null) {
            return false;
        }
        int n = previous.order();
        double[] sums = RoughSums.of(previous.rows());
        IntPredicate startsAt = from -> stated.length >= Math.min(n, sums.length - from)
                && from + stated.length <= sums.length
                && IntStream.range(0, stated.length)
                        .allMatch(k ->
                                RoughSums.agree(stated[k], Double.isNaN(sums[from + k]) ? stated[0] : sums[from + k]));
        return IntStream.of(0, n, 2 * n).anyMatch(startsAt);
    }
}
