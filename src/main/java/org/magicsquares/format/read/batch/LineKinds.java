package org.magicsquares.format.read.batch;

import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Row;

/** What the lines ahead are, judged by themselves and their neighbours: rows of cells, lone numbers, or neither. */
record LineKinds(RowsAhead ahead) {
    /** The smallest magic square that is more than one cell has this many rows. */
    static final int LEAST_ORDER = 3;

    /** One word with a digit in it, such as "8x", which is more likely a mistyped cell than a label. */
    private static final Pattern SPOILT_CELL = Pattern.compile("[^\\s:\\d]*+\\d[^\\s:]*+");

    /** Whether a line holds cells, perhaps with a label or a slip, and is no title or footer. */
    boolean isRow(int k) throws IOException {
        if (!ahead.has(k) || isLone(k)) {
            return false;
        }
        Row row = ahead.get(k);
        if (row.fault() != null) {
            return row.role() == Row.Role.UNREAD || row.numbers() >= 2 * row.words();
        }
        if (row.label() == null && row.caption() == null) {
            return row.numbers() > 0 || row.has(CellType.BLANK) && row.role() != Row.Role.DASHES;
        }
        return row.numbers() >= 2 && !row.has(CellType.LETTER) && isWordedRow(k);
    }

    /** Numbers after words are a row only if they are a whole list, or the lines around them are alike. */
    private boolean isWordedRow(int k) throws IOException {
        Row row = ahead.get(k);
        if (row.numbers() >= FlatLists.SHORTEST - 1
                && row.cells().asList().stream().distinct().count() > 1) {
            return true;
        }
        if (row.label() == null) {
            return ahead.distanceAfter(k) == 0 && ahead.span(k + 1) > 1;
        }
        return SPOILT_CELL.matcher(row.label()).matches() && ahead.span(k + 1) == row.numbers() + 1
                || row.width() >= LEAST_ORDER && isLabelled(k + 1, row.width()) && isLabelled(k + 2, row.width());
    }

    private boolean isLabelled(int k, int width) throws IOException {
        return ahead.has(k)
                && ahead.get(k).label() != null
                && ahead.get(k).isCells()
                && ahead.get(k).width() == width;
    }

    /** One number and nothing else, or an order written as "3 3" or "3 x 3" above rows of that width. */
    boolean isLone(int k) throws IOException {
        int span = ahead.span(k);
        if (span == 0 || span > 3 || ahead.get(k).words() > 0 || ahead.get(k).caption() != null) {
            return false;
        }
        Row row = ahead.get(k);
        if (span == 1) {
            return row.numbers() == 1;
        }
        int at = row.firstFilled();
        int below = ahead.span(k + 1);
        return below >= LEAST_ORDER
                && row.holds(at, below)
                && row.holds(at + span - 1, below)
                && (span == 2 || row.type(at + 1) == CellType.LETTER);
    }

    /** Whether a line starts with this number. */
    boolean holds(int k, long number) {
        return ahead.get(k).holds(ahead.get(k).firstFilled(), number);
    }

    /** Whether a lone number is the order of the rows, or of the list, below it. */
    boolean isOrder(int k) throws IOException {
        if (!isLone(k) || !isRow(k + 1)) {
            return false;
        }
        int width = ahead.span(k + 1);
        return holds(k, width)
                || holds(k, usualWidth(k + 1))
                || FlatLists.isLength(width) && holds(k, (long) Math.sqrt(width));
    }

    /** A row's width, unless the next two agree on another, so that one slip does not decide it. */
    int usualWidth(int k) throws IOException {
        int own = ahead.span(k);
        int next = ahead.span(k + 1);
        return own != next
                        && next > 1
                        && next == ahead.span(k + 2)
                        && ahead.distanceAfter(k) <= ahead.distanceAfter(k + 1)
                ? next
                : own;
    }

    /** Whether an empty column runs between the cells of the next two rows. */
    boolean areDivided() throws IOException {
        Row row = ahead.get(0);
        return row.has(CellType.EMPTY)
                && ahead.distanceAfter(0) == 1
                && IntStream.range(row.firstFilled() + 2, row.filledWidth())
                        .anyMatch(k -> row.isEmpty(k) && ahead.get(1).isEmpty(k));
    }

    /** Whether two lines each have a flat list after a number that counts them. */
    boolean areIndexedLists(int k) throws IOException {
        return FlatLists.isLength(ahead.span(k) - 1)
                && ahead.span(k + 1) == ahead.span(k)
                && ahead.get(k).cells().size() > 0
                && ahead.get(k).cells().isLong(0)
                && ahead.get(k + 1).holds(0, ahead.get(k).cells().longs()[0] + 1);
    }
}
