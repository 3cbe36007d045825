package org.magicsquares.format.read.block;

import static java.util.Objects.requireNonNullElse;
import static org.magicsquares.format.read.block.BlockEnds.LEAST_ORDER;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.block.SquareFinder.Empties;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Row;

/** Tells the rows that belong to no square from those of a faulty one. It is asked only of a row that starts no square. */
record Asides(Lookahead rows, BlockEnds ends, Expected expected) {
    /** The {@link Row#pattern} of three or more numbers with the same text between each and the next: "0 kg,0 kg,0 kg". */
    private static final Pattern EVENLY_SPACED = Pattern.compile("[^0]*+0([^0]++0)\\1++[^0]*+");

    /**
     * Skips the next row if it is a lone number, a title or a footer.
     *
     * @param previous the square before it, if any
     */
    boolean skipNext(@Nullable Table previous) {
        boolean aside = !startsTableOfWords(rows.get(0)) && isAside(rows.get(0), previous);
        if (aside) {
            rows.skip();
        }
        return aside;
    }

    private boolean isAside(Row row, @Nullable Table previous) {
        Row next = rows.distance(1) < Lookahead.WORDS ? rows.get(1) : null;
        if (next != null
                && rows.distance(1) <= rows.spacing(0)
                && fitsAbove(row, next)
                && !ends.isAboveSquare(Empties.MARGINS)
                && !ends.isAboveSquare(Empties.BLANKS)) {
            return false;
        }
        if (row.isLone() || isRemark(row, previous) || isUnderItsOwnWords(row, previous)) {
            return true;
        }
        if (row.isBare() || FlatLists.isLong(row) && !row.is(Row.Trait.PROSE)) {
            return false;
        }
        boolean startsRun =
                next != null && row.isLike(next) && isWide(row) && isWide(next) && !isRemark(next, previous);
        return !startsRun && !isMistypedRow(row, previous);
    }

    /** "12 May 2024" is a title only beside a square that is wider. */
    private boolean isMistypedRow(Row row, @Nullable Table previous) {
        int widthBeside = Math.max(rows.span(1), previous == null ? 0 : previous.height());
        return row.fault() != null && !row.is(Row.Trait.PROSE) && row.fieldCount() >= widthBeside;
    }

    /** Whether two rows look like the top of one grid: as wide as each other, or sparse as "2,," and ",5," are. */
    private static boolean fitsAbove(Row row, Row next) {
        if (!row.isLone()) {
            return next.isBare() && (row.fieldCount() == next.width() || row.width() == next.width());
        }
        Cells cells = next.cells();
        return next.label() == null
                && (cells.filled() < cells.span()
                        || next.isLone() && cells.start() != row.cells().start());
    }

    /** Whether two lines differ only in their numbers, of which each has several, as "2 kg,7 kg,6 kg" does. */
    static boolean haveOnePattern(Row row, @Nullable Line line) {
        return line instanceof Row other
                && EVENLY_SPACED.matcher(Row.pattern(row.text())).matches()
                && Row.pattern(row.text()).equals(Row.pattern(other.text()));
    }

    /** As many such lines as each has numbers were meant for a square, whatever else they hold. */
    private boolean startsTableOfWords(Row row) {
        if (row.isBare() || row.isLone() || !haveOnePattern(row, row)) {
            return false;
        }
        String pattern = Row.pattern(row.text());
        int numbers = Row.DIGIT.countIn(pattern);
        return !pattern.equals(Row.pattern(requireNonNullElse(rows.title(), "")))
                && rows.runLength(0, numbers + 1, other -> haveOnePattern(row, other)) == numbers;
    }

    /**
     * A lone number that touches a square so small or so sparse that it may be one of its cells; else null. One that gives
     * an order or the total is not in doubt.
     */
    @Nullable
    Row strayCell(BlockEnds.Block block) {
        Table square = block.square();
        int n = square.height();
        if (n >= LEAST_ORDER && !square.hasEmptyCells() || expected.hasOrder(n) || rows.isUnderOrder(n)) {
            return null;
        }
        if (rows.distance(block.height()) < Lookahead.EMPTY_LINE
                && rows.get(block.height()).isLone()) {
            Row below = rows.get(block.height());
            double number = below.cells().approximately(below.cells().start());
            boolean isTotal =
                    n >= LEAST_ORDER && Arrays.stream(square.sums()).anyMatch(sum -> Table.agree(sum, number));
            return isTotal || below.givesOrder(rows.span(block.height() + 1)) ? null : below;
        }
        return rows.distance(0) < Lookahead.EMPTY_LINE ? rows.loneAbove() : null;
    }

    /** Such as the numbers under "Born on". In a file of many, it is more likely a square that was cut short. */
    private boolean isUnderItsOwnWords(Row row, @Nullable Table previous) {
        boolean betweenWords =
                rows.title() != null && rows.distance(0) >= Lookahead.WORDS && rows.distance(1) >= Lookahead.WORDS;
        return betweenWords
                && !expected.isBatch()
                && !FlatLists.isLong(row)
                && row.fault() == null
                && (previous != null || rows.has(1));
    }

    /** Whether it has enough cells for a square's row. After a label that counts, as in "r1,,5,", empty ones do too. */
    private static boolean isWide(Row row) {
        boolean sparse = row.label() != null && row.label().hasNumber() && row.width() > row.filled();
        return sparse ? row.width() >= LEAST_ORDER : row.filled() >= LEAST_ORDER && !row.is(Row.Trait.PROSE);
    }

    /** A list in order, as in "Numbers: 1 2 3"; or the sums of the square before, as in "Rows: 15 15 15". */
    private boolean isRemark(Row row, @Nullable Table previous) {
        Cells cells = row.cells();
        double[] stated = IntStream.range(cells.start(), cells.end())
                .mapToDouble(cells::approximately)
                .toArray();
        boolean inOrder = IntStream.range(1, stated.length).allMatch(k -> stated[k - 1] <= stated[k]);
        if (inOrder && row.label() != null && !row.label().hasNumber() && (previous != null || rows.has(1))) {
            return true;
        }
        if (previous == null) {
            return false;
        }
        int n = previous.height();
        double[] sums = previous.sums();
        // They may start with the rows, the columns or the diagonals. A line with blanks is taken to have the first.
        return IntStream.of(0, n, 2 * n)
                .filter(from -> stated.length >= Math.min(n, sums.length - from) && from + stated.length <= sums.length)
                .anyMatch(from -> IntStream.range(0, stated.length)
                        .allMatch(k ->
                                Table.agree(stated[k], Double.isNaN(sums[from + k]) ? stated[0] : sums[from + k])));
    }
}
