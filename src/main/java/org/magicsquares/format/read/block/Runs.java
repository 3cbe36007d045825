package org.magicsquares.format.read.block;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;

/** Measures runs of the rows to come: how far they go on alike, and where a square that starts among them could end. */
record Runs(Lookahead rows, Expected expected, ReadLimits limits) {
    /** The smallest magic square that is more than one cell has this many rows. */
    static final int LEAST_ORDER = 3;

    /** One cell and nothing else; or a number and its unit, as in "0.25 s"; or a size, as in "4 x 4". */
    static boolean isLone(Row row) {
        Cells cells = row.cells();
        if (cells.filled() > 3 || row.label() != null || row.fault() != null) {
            return false;
        }
        return cells.filled() == 1
                || cells.filled() == 2 && cells.isNumber(cells.start()) && cells.has(CellType.LETTER)
                || cells.filled() > 1 && givesOrder(row, cells.numbers().longs()[cells.start()]);
    }

    /** "3", "3 3" or "3 x 3", for order 3. */
    static boolean givesOrder(@Nullable Row row, long order) {
        if (row == null || row.label() != null || row.fault() != null) {
            return false;
        }
        Cells cells = row.cells();
        return cells.holds(cells.start(), order)
                && cells.holds(cells.end() - 1, order)
                && (cells.span() == 1
                        || order >= LEAST_ORDER
                                && (cells.span() == 2
                                        || cells.span() == 3 && cells.type(cells.start() + 1) == CellType.LETTER));
    }

    /** Whether it is cells and nothing else, as most squares' rows are. */
    static boolean isBare(Row row) {
        return row.label() == null
                && row.fault() == null
                && !isLone(row)
                && !row.cells().hasOnly(CellType.LETTER);
    }

    /** Whether two rows are written alike. One with a slip is like any that has as many fields. */
    static boolean areAlike(Row a, Row b) {
        if (a.fault() != null || b.fault() != null) {
            return a.fault() != null && b.fault() != null
                    || !a.is(Row.Trait.PROSE) && !b.is(Row.Trait.PROSE) && fields(a) == fields(b);
        }
        if (a.label() != null || b.label() != null) {
            return a.label() != null
                    && b.label() != null
                    && Labels.style(a.label()).equals(Labels.style(b.label()));
        }
        return isLone(a) == isLone(b) && isBare(a) == isBare(b);
    }

    /** How many fields it has, with its words. */
    static int fields(Row row) {
        return (row.label() == null || row.label().fields() == null
                        ? row.cells()
                        : row.label().fields())
                .width();
    }

    /** How many cells a row has from its first to its last; 0 past the end. */
    int span(int k) throws IOException {
        return rows.has(k) ? rows.get(k).cells().span() : 0;
    }

    /** The distance between the rows that start here. Under a heading it is that of the next two. */
    long spacing(int start) throws IOException {
        return Math.min(Math.min(rows.distance(start + 1), rows.distance(start + 2)), Lookahead.FAR - 1);
    }

    /** A row's span, unless the next two agree on another, so that one slip does not decide it. */
    int usualSpan(int start) throws IOException {
        long spacing = spacing(start);
        boolean outvoted = rows.distance(start + 1) <= spacing
                && rows.distance(start + 2) <= spacing
                && span(start + 1) > 1
                && span(start + 1) == span(start + 2);
        return span(outvoted ? start + 1 : start);
    }

    /** How many rows from here, up to some number, pass a test and have no wider gap than their spacing. */
    int length(int start, int most, Predicate<Row> test) throws IOException {
        long spacing = spacing(start);
        int length = 1;
        while (length < most && rows.distance(start + length) <= spacing && test.test(rows.get(start + length))) {
            length++;
        }
        return length;
    }

    /**
     * The numbers of rows, from the fewest, that a square which starts here could have with its margins. It can end where
     * the rows change their style, or at a gap as wide as any inside it. If no such place comes within two rows of its
     * width, other squares follow with nothing between, and it is as tall as it is wide.
     */
    List<Integer> heights(int start) throws IOException {
        List<Integer> heights = new ArrayList<>(2);
        long spacing = spacing(start);
        long widestGap = 0;
        int width = Math.max(LEAST_ORDER, rows.get(start).cells().width());
        int height = 1;
        for (; height < width + LEAST_ORDER && !limits.isTooWideToHold(rows.get(start + height - 1)); height++) {
            long gap = rows.distance(start + height);
            // In a file of many, a title is the start of the next square.
            if (gap == Lookahead.FAR || gap >= Lookahead.WORDS && spacing < Lookahead.WORDS && expected.isBatch()) {
                heights.add(height);
                break;
            }
            Row last = rows.get(start + height - 1);
            Row next = rows.get(start + height);
            if (gap > spacing && gap >= Math.min(widestGap, Lookahead.WORDS)
                    || !areAlike(last, next)
                    || next.label() != null
                            && next.cells().width() != last.cells().width()) {
                heights.add(height);
            }
            widestGap = Math.max(widestGap, gap);
            width = Math.max(width, height < width ? next.cells().width() : 0);
        }
        int firstEnd = heights.isEmpty() ? height : heights.get(0);
        int stacked = firstEnd > LEAST_ORDER + 1 ? stackedHeight(start) : 0;
        if ((stacked >= LEAST_ORDER || expected.hasOrder(stacked)) && firstEnd >= stacked + LEAST_ORDER) {
            heights.add(0, stacked);
        }
        return heights;
    }

    /** The height of each of the squares that follow one another from here. A given order allows for two margins. */
    private int stackedHeight(int start) throws IOException {
        int span = usualSpan(start);
        Integer order = expected.order();
        return order != null && order < span && span <= order + 2 ? order : span;
    }

    /**
     * The order of a block of numbers that is as tall as it is wide, and that an empty line or a title ends; else 0. One of
     * its rows may have a mistyped cell.
     */
    int closedHeight() throws IOException {
        int n = rows.get(0).cells().span() < 2 ? 0 : fields(rows.get(0));
        int slips = 0;
        for (int k = 0; k < n; k++) {
            if (k > 0 && rows.distance(k) > 0 || fields(rows.get(k)) != n || limits.isTooWideToHold(rows.get(k))) {
                return 0;
            }
            Row row = rows.get(k);
            if (row.label() != null || row.fault() != null
                    ? ++slips > 1 || row.is(Row.Trait.PROSE)
                    : !row.cells().isNumbers()) {
                return 0;
            }
        }
        return n >= LEAST_ORDER && rows.distance(n) >= Lookahead.EMPTY_LINE ? n : 0;
    }

    /** Whether an empty line that is wider than their spacing lies among some rows. */
    boolean isBroken(int start, int height) throws IOException {
        long widest = 0;
        for (int k = start + 1; k < start + height; k++) {
            widest = Math.max(widest, rows.distance(k));
        }
        return widest >= Lookahead.EMPTY_LINE && widest > spacing(start);
    }

    /** How many rows were meant for the square that starts with the next one, although they do not make one. */
    int faultyHeight() throws IOException {
        int width = usualSpan(0);
        int most = width >= LEAST_ORDER ? width + LEAST_ORDER : Integer.MAX_VALUE;
        long spacing = Math.min(spacing(0), Lookahead.WORDS - 1);
        Row model = rows.get(0);
        int firstLone = Integer.MAX_VALUE;
        int height = 1;
        for (; height < most && rows.distance(height) <= spacing; height++) {
            Row row = rows.get(height);
            if (!areAlike(model, row)) {
                boolean fillsIn = isLone(row)
                        ? span(height + 1) <= 1 || span(height + 1) == width
                        : fields(row) == fields(model)
                                || row.cells().width() == model.cells().width();
                if (height >= width || !fillsIn) {
                    break;
                }
                firstLone = isLone(row) ? Math.min(firstLone, height) : firstLone;
            }
            model = isBare(row) ? row : model;
        }
        // With too many rows for one square, a lone number among them stood between two.
        return height > width ? Math.min(firstLone, height == most ? width : height) : height;
    }
}
