package org.magicsquares.format.read.layout;

import com.google.common.collect.Comparators;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.EmptyFields;
import org.magicsquares.format.read.table.Table;

/** Finds where the square that starts at a row ends, by trying each place where it could. */
record BlockEnds(Cursor cursor) {

    /** A square's margins add at most a row of headings and a row of totals, and one more may be empty. */
    static final int MOST_MARGIN_ROWS = 3;

    /** A square, and how many rows it takes with its margins. */
    record Extent(int height, Table square) {}

    /** The tallest square that starts at a row. One that passes over rows to start must have no empty line inside it. */
    Optional<Extent> square(int start, EmptyFields empties) {
        if (empties == EmptyFields.BLANKS && isSetApartFromFullSquare(start)) {
            return Optional.empty();
        }
        for (int height : possibleHeights(start, empties)) {
            if (start > 0 && hasEmptyLineInside(start, height)) {
                continue;
            }
            Optional<Table> square = cursor.finder().find(cursor.rows().withSpacers(start, height), empties);
            if (square.isPresent() && !mayBeTwoRemarks(square.get(), start + height)) {
                return Optional.of(new Extent(height, square.get()));
            }
        }
        return Optional.empty();
    }

    /** Whether the next row could be a title, and the rows after it make a square without it. */
    boolean isTitleOfSquare(EmptyFields empties) {
        RowsAhead rows = cursor.rows();
        Row row = rows.get(0);
        boolean couldBeTitle = !row.isBare() && rows.has(1) && !row.startsBoxAbove(rows.get(1));
        return couldBeTitle && square(1, empties).isPresent();
    }

    /** Such a row does not turn the square under it into a larger puzzle. */
    private boolean isSetApartFromFullSquare(int start) {
        RowsAhead rows = cursor.rows();
        boolean setApart = rows.has(start + 1) && rows.gapAbove(start + 1).isWiderThan(rows.spacing(start));
        return setApart && square(start + 1, EmptyFields.MARGINS).isPresent();
    }

    /** "Min: 1 2" and "Max: 3 4" are a square only in a file that holds nothing else. */
    private boolean mayBeTwoRemarks(Table square, int end) {
        if (square.height() >= Row.LEAST_ORDER || !square.any(row -> row.label() != null)) {
            return false;
        }
        return cursor.passed().blocks() > 0 || cursor.rows().has(end);
    }

    private boolean hasEmptyLineInside(int start, int height) {
        Gap spacing = cursor.rows().spacing(start);
        return IntStream.range(start + 1, start + height)
                .mapToObj(cursor.rows()::gapAbove)
                .anyMatch(gap -> gap.isAtLeast(Gap.Kind.EMPTY_LINE) && gap.isWiderThan(spacing));
    }

    /**
     * The numbers of rows, from the most, that a square which starts here could have with its margins. It can end where the
     * rows change their style, or at a gap as wide as any inside it. If the rows go on with no such place, squares follow
     * each other with nothing between, and the first is as tall as it is wide.
     */
    private Deque<Integer> possibleHeights(int start, EmptyFields empties) {
        RowsAhead rows = cursor.rows();
        Deque<Integer> heights = new ArrayDeque<>(2);
        Gap spacing = rows.spacing(start);
        // Words may stand inside the only square of a file. But among a puzzle's rows they may be a row that was
        // mistyped.
        boolean wordsMayBeInside = !cursor.expected().isBatch() && empties == EmptyFields.MARGINS;
        boolean wordsEndIt = !wordsMayBeInside && !spacing.isAtLeast(Gap.Kind.WORDS);
        Gap.Kind certainEnd = wordsEndIt ? Gap.Kind.WORDS : Gap.Kind.END;
        Gap widestInside = Gap.NONE;
        int width = Math.max(Row.LEAST_ORDER, rows.get(start).width());
        int height = 1;
        while (height < width + MOST_MARGIN_ROWS && !cursor.isTooWideToHold(start + height - 1)) {
            Gap gap = rows.gapAbove(start + height);
            if (gap.isAtLeast(certainEnd)) {
                heights.push(height);
                break;
            }
            Row next = rows.get(start + height);
            boolean isWidestYet = gap.isAtLeast(Gap.Kind.WORDS) || !widestInside.isWiderThan(gap);
            if (gap.isWiderThan(spacing) && isWidestYet || changesStyle(rows.get(start + height - 1), next)) {
                heights.push(height);
            }
            widestInside = Comparators.max(widestInside, gap);
            if (height < width) {
                width = Math.max(width, next.width());
            }
            height++;
        }
        // A label before the first row, such as a prompt, is no break in the rows.
        int breaksAfter = rows.get(start).label() == null ? 0 : 1;
        int unbrokenRows = height;
        for (int end : heights) {
            if (end > breaksAfter) {
                unbrokenRows = end;
            }
        }
        stackedHeight(start, unbrokenRows).ifPresent(heights::addLast);
        return heights;
    }

    private static boolean changesStyle(Row row, Row next) {
        return !row.isLike(next) || next.label() != null && next.width() != row.width();
    }

    /** The height of each of the squares that follow one another from here, if the rows are too many for one. */
    private OptionalInt stackedHeight(int start, int unbrokenRows) {
        if (unbrokenRows <= Row.LEAST_ORDER + 1) {
            return OptionalInt.empty();
        }
        int span = cursor.rows().usualSpan(start);
        Integer given = cursor.expected().order();
        // A given order allows for a margin on each side.
        int height = given != null && given < span && span <= given + 2 ? given : span;
        boolean isAnOrder = height >= Row.LEAST_ORDER || cursor.expected().hasOrder(height);
        return isAnOrder && unbrokenRows >= height + MOST_MARGIN_ROWS ? OptionalInt.of(height) : OptionalInt.empty();
    }
}
