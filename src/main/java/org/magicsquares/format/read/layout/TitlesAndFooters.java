package org.magicsquares.format.read.layout;

import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.lookahead.WordsBetween;
import org.magicsquares.format.read.table.EmptyFields;
import org.magicsquares.format.read.table.RoughSums;
import org.magicsquares.format.read.table.Table;

/**
 * A line that has numbers in it and belongs to no square: a count, a title or a footer.
 *
 * <pre>
 * 3                    a lone number
 * Test 1: 3 15         words with fewer numbers than a row has
 * 8 1 6
 * 3 5 7
 * 4 9 2
 * Rows: 15 15 15       a remark on the square above
 * </pre>
 *
 * It is tried only on a row that starts no square, so its job is to tell such lines from the rows of a faulty square, which
 * must never be skipped. It skips one row at a time.
 */
public final class TitlesAndFooters implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        return belongsToNoSquare(cursor) ? Optional.of(Match.SKIP_ONE_ROW) : Optional.empty();
    }

    private static boolean belongsToNoSquare(Cursor cursor) {
        Row row = cursor.rows().get(0);
        if (startsTableOfWords(row, cursor) || isTopOfFaultyGrid(row, cursor)) {
            return false;
        }
        if (row.isLone() || isRemark(row, cursor) || isUnderItsOwnWords(row, cursor)) {
            return true;
        }
        boolean mayBeAList = ListRun.isLongEnough(row) && !row.is(Row.Trait.PROSE);
        if (row.isBare() || mayBeAList || isBottomOfFaultyPuzzle(row, cursor)) {
            return false;
        }
        return !startsRunOfRows(row, cursor) && !isMistypedRow(row, cursor);
    }

    /** Three lines like "2 kg,7 kg,6 kg" were meant for a square: they differ only in their numbers, and each has three. */
    private static boolean startsTableOfWords(Row row, Cursor cursor) {
        if (row.isBare() || row.isLone() || !row.hasEvenlySpacedNumbers()) {
            return false;
        }
        String pattern = Row.pattern(row.text());
        WordsBetween above = cursor.passed().words();
        boolean continuesLinesAbove = above != null && pattern.equals(Row.pattern(above.text()));
        int numbers = Row.DIGIT.countIn(pattern);
        return !continuesLinesAbove
                && cursor.rows().runLength(0, numbers + 1, row::differsOnlyInNumbersFrom) == numbers;
    }

    /** Whether it fits the row just under it, and the rows under it make no square by themselves. */
    private static boolean isTopOfFaultyGrid(Row row, Cursor cursor) {
        RowsAhead rows = cursor.rows();
        Gap below = rows.gapAbove(1);
        if (below.isAtLeast(Gap.Kind.WORDS) || below.isWiderThan(rows.spacing(0))) {
            return false;
        }
        // A sheet's rows stop at their last cell, so there their widths show nothing.
        boolean isWordInSheet = isWordInSheet(row, cursor);
        if (!fitsAbove(row, rows.get(1)) && !isWordInSheet) {
            return false;
        }
        if (row.isBare() || isWordInSheet && row.is(Row.Trait.BORDERED)) {
            return true;
        }
        BlockEnds ends = new BlockEnds(cursor);
        if (ends.isTitleOfSquare(EmptyFields.MARGINS)) {
            return false;
        }
        Optional<BlockEnds.Extent> puzzle = ends.square(1, EmptyFields.BLANKS);
        if (puzzle.isEmpty()) {
            return true;
        }
        // A puzzle's blank edges do not show, so a row that is one cell wider may be the top of a larger puzzle.
        int widerBy =
                row.withLabelAsCell().cells().span() - puzzle.get().square().height();
        return isWordInSheet ? widerBy <= 1 : widerBy == 1;
    }

    /** In a sheet, a row that is one cell wider than the square just above it may be the bottom of a larger puzzle. */
    private static boolean isBottomOfFaultyPuzzle(Row row, Cursor cursor) {
        Table above = cursor.passed().square();
        if (above == null || !cursor.expected().isPuzzle() || !isWordInSheet(row, cursor)) {
            return false;
        }
        boolean touchesSquare = !cursor.rows().gapAbove(0).isWiderThan(Gap.NONE);
        return touchesSquare && row.withLabelAsCell().cells().span() == above.height() + 1;
    }

    private static boolean isWordInSheet(Row row, Cursor cursor) {
        return cursor.shape() == Shape.SHEET && row.label() != null && !row.is(Row.Trait.PROSE);
    }

    /** Whether two rows look like the top of one grid: as wide as each other, or sparse as "2,," and ",5," are. */
    private static boolean fitsAbove(Row row, Row next) {
        if (!row.isLone()) {
            return next.isBare() && (row.fieldCount() == next.width() || row.width() == next.width());
        }
        boolean nextHasHoles = next.filled() < next.cells().span();
        boolean nextIsInAnotherColumn =
                next.isLone() && next.cells().start() != row.cells().start();
        return next.label() == null && (nextHasHoles || nextIsInAnotherColumn);
    }

    /** A sorted list, as in "Numbers: 1 2 3"; or the sums of the square above, as in "Rows: 15 15 15". */
    private static boolean isRemark(Row row, Cursor cursor) {
        Cells cells = row.cells();
        boolean isSorted = IntStream.range(cells.start() + 1, cells.end())
                .allMatch(column -> cells.approximately(column - 1) <= cells.approximately(column));
        boolean hasPlainLabel = row.label() != null && !row.label().hasNumber();
        if (isSorted && hasPlainLabel && !isOnlyRow(cursor)) {
            return true;
        }
        Table above = cursor.passed().square();
        return above != null && areSumsOf(above, cells, cursor.expected().operation());
    }

    /** The sums may start with those of the rows, the columns or the diagonals. */
    private static boolean areSumsOf(Table square, Cells cells, Operation operation) {
        double[] stated = IntStream.range(cells.start(), cells.end())
                .mapToDouble(column -> cells.term(column, operation))
                .toArray();
        int n = square.height();
        double[] sums = RoughSums.of(square, operation);
        return IntStream.of(0, n, 2 * n).anyMatch(from -> {
            int remaining = sums.length - from;
            boolean coversItsLines = stated.length >= Math.min(n, remaining) && stated.length <= remaining;
            // A line with blanks has no sum, and is taken to have the first that is stated.
            return coversItsLines
                    && IntStream.range(0, stated.length)
                            .allMatch(k -> RoughSums.agree(
                                    stated[k], Double.isNaN(sums[from + k]) ? stated[0] : sums[from + k]));
        });
    }

    /** Such as "17 5 1990" under "Born on". In a file of many squares, it is more likely a square that was cut short. */
    private static boolean isUnderItsOwnWords(Row row, Cursor cursor) {
        if (cursor.expected().isBatch() || ListRun.isLongEnough(row) || row.fault() != null) {
            return false;
        }
        RowsAhead rows = cursor.rows();
        boolean hasTitle = cursor.passed().words() != null || rows.sheet() != null;
        boolean betweenWords = hasTitle
                && rows.gapAbove(0).isAtLeast(Gap.Kind.WORDS)
                && rows.gapAbove(1).isAtLeast(Gap.Kind.WORDS);
        return betweenWords && !isOnlyRow(cursor);
    }

    private static boolean isOnlyRow(Cursor cursor) {
        return cursor.passed().square() == null && !cursor.rows().has(1);
    }

    /** Two wide rows that are written alike, such as "Row 1: 8 1 6" and "Row 2: 3 5 7", were meant for a square. */
    private static boolean startsRunOfRows(Row row, Cursor cursor) {
        if (cursor.rows().gapAbove(1).isAtLeast(Gap.Kind.WORDS)) {
            return false;
        }
        Row next = cursor.rows().get(1);
        boolean areWideAndAlike = isWide(row) && isWide(next) && row.isLike(next);
        return areWideAndAlike && !isRemark(next, cursor);
    }

    /** Whether it has enough cells for a square's row. After a numbered label, as in "r1,,5,", empty ones count too. */
    private static boolean isWide(Row row) {
        boolean hasCountingLabel = row.label() != null && row.label().hasNumber();
        if (hasCountingLabel && row.width() > row.filled()) {
            return row.width() >= Row.LEAST_ORDER;
        }
        return row.filled() >= Row.LEAST_ORDER && !row.is(Row.Trait.PROSE);
    }

    /** A line with a typo that is as wide as the square beside it. "12 May 2024" is a title only beside a wider square. */
    private static boolean isMistypedRow(Row row, Cursor cursor) {
        Table above = cursor.passed().square();
        int widthBeside = Math.max(cursor.rows().span(1), above == null ? 0 : above.height());
        return row.fault() != null && !row.is(Row.Trait.PROSE) && row.fieldCount() >= widthBeside;
    }
}
