package org.magicsquares.format.read.block;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.block.SquareFinder.Empties;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;

/** Finds where the block that starts at a row ends: with the tallest square that it holds, or with what was meant for one. */
record BlockEnds(Lookahead rows, SquareFinder finder, ReadContext context, Findings findings) {
    /** The smallest magic square that is more than one cell has this many rows. */
    static final int LEAST_ORDER = 3;

    /** A square, and how many of the rows to come it takes with its margins. */
    record Block(int height, Table square) {}

    /** The tallest square that starts at a row. One that passes over rows to start must have no empty line inside it. */
    @Nullable
    Block square(int start, Empties empties) {
        boolean setApart = rows.distance(start + 1) > rows.spacing(start) && rows.has(start + 1);
        if (empties == Empties.BLANKS && setApart && square(start + 1, Empties.MARGINS) != null) {
            return null; // A row that is set apart from a full square does not make it a puzzle.
        }
        for (int height : heights(start)) {
            Table square = start > 0 && hasEmptyLineInside(start, height)
                    ? null
                    : finder.findOrNull(rows.block(start, height), empties);
            // "Min: 1 2" and "Max: 3 4" are a square only in a body that holds nothing else.
            if (square != null
                    && (square.height() >= LEAST_ORDER
                            || !square.any(row -> row.label() != null)
                            || findings.count() == 0 && !rows.has(start + height))) {
                return new Block(height, square);
            }
        }
        return null;
    }

    /** Whether the next row could be a title, and the rows after it make a square without it. */
    boolean isAboveSquare(Empties empties) {
        return !rows.get(0).isBare() && rows.has(1) && square(1, empties) != null;
    }

    /**
     * The numbers of rows, from the most, that a square which starts here could have with its margins. It can end where
     * the rows change their style, or at a gap as wide as any inside it. If no such place comes within two rows of its
     * width, other squares follow with nothing between, and it is as tall as it is wide.
     */
    private Deque<Integer> heights(int start) {
        Deque<Integer> heights = new ArrayDeque<>(2);
        long spacing = rows.spacing(start);
        boolean titleEnds = context.expected().isBatch() && spacing < Lookahead.WORDS;
        long widestGap = 0;
        int width = Math.max(LEAST_ORDER, rows.get(start).width());
        int height = 1;
        for (;
                height < width + LEAST_ORDER && !context.limits().isTooWideToHold(rows.get(start + height - 1));
                height++) {
            long gap = rows.distance(start + height);
            if (gap >= (titleEnds ? Lookahead.WORDS : Lookahead.FAR)) {
                heights.push(height);
                break;
            }
            Row last = rows.get(start + height - 1);
            Row next = rows.get(start + height);
            if (gap > spacing && gap >= Math.min(widestGap, Lookahead.WORDS)
                    || !last.isLike(next)
                    || next.label() != null && next.width() != last.width()) {
                heights.push(height);
            }
            widestGap = Math.max(widestGap, gap);
            width = Math.max(width, height < width ? next.width() : 0);
        }
        int firstEnd = heights.isEmpty() ? height : heights.getLast();
        int stacked = firstEnd > LEAST_ORDER + 1 ? stackedHeight(start) : 0;
        if ((stacked >= LEAST_ORDER || context.expected().hasOrder(stacked)) && firstEnd >= stacked + LEAST_ORDER) {
            heights.addLast(stacked);
        }
        return heights;
    }

    /** The height of each of the squares that follow one another from here. A given order allows for two margins. */
    private int stackedHeight(int start) {
        int span = rows.usualSpan(start);
        Integer order = context.expected().order();
        return order != null && order < span && span <= order + 2 ? order : span;
    }

    private boolean hasEmptyLineInside(int start, int height) {
        long tooWide = Math.max(Lookahead.EMPTY_LINE, rows.spacing(start) + 1);
        return IntStream.range(start + 1, start + height).anyMatch(k -> rows.distance(k) >= tooWide);
    }

    /**
     * How many rows were meant for the square that starts with the next one, although they do not make one. They end where
     * others, written in another way, start a square.
     */
    int faultyHeight() {
        int width = rows.usualSpan(0);
        int most = width >= LEAST_ORDER ? width + LEAST_ORDER : Integer.MAX_VALUE;
        long spacing = Math.min(rows.spacing(0), Lookahead.WORDS - 1);
        Row model = rows.get(0);
        int height = 1;
        for (; height < most && rows.distance(height) <= spacing; height++) {
            Row row = rows.get(height);
            boolean fillsIn = row.isLone()
                    ? rows.span(height + 1) <= 1 || rows.span(height + 1) == width
                    : row.fieldCount() == model.fieldCount() || row.width() == model.width();
            if (!model.isLike(row) && (height >= width || !fillsIn)) {
                break;
            }
            model = row.isBare() ? row : model;
        }
        int meant = height == most ? width : height;
        return IntStream.range(1, meant)
                .filter(k -> !rows.get(k - 1).isLike(rows.get(k))
                        && rows.span(k) >= LEAST_ORDER
                        && square(k, Empties.MARGINS) != null)
                .findFirst()
                .orElse(meant);
    }
}
