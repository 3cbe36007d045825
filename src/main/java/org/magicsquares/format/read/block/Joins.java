package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;

/** Takes a square that is written in pieces: in bands of columns, or as one list over several lines. */
final class Joins {
    private final Lookahead rows;
    private final ReadContext context;
    private final Findings findings;
    /** The last of a chain of rows that was found to be no list, so that it is not searched again for each square in it. */
    private long unlistedUntil;

    Joins(Lookahead rows, ReadContext context, Findings findings) {
        this.rows = rows;
        this.context = context;
        this.findings = findings;
    }

    /** MATLAB, Octave and R print a wide matrix in bands, each under a heading, until they are as wide as they are tall. */
    boolean takeBands() {
        int height = rows.startsBand(0) ? rows.runLength(0, Integer.MAX_VALUE, rows.get(0)::isLike) : 0;
        if (height < 2 || rows.spacing(0) >= Lookahead.WORDS) {
            return false;
        }
        int end = height;
        int columns = rows.span(0);
        while (columns < height && rows.startsBand(end) && rows.runLength(end, height, row -> true) == height) {
            columns += rows.span(end);
            end += height;
        }
        List<Row> joined = new ArrayList<>();
        for (int k = 0; k < height; k++) {
            joined.add(inOneRow(k, end, height));
        }
        if (end > height) {
            context.notes().add("Joined the bands of columns side by side.");
        }
        findings.addRows(joined.get(0).place(), takeAndTitle(end), new Table(joined));
        return true;
    }

    /** One list that commas carry on over several lines. */
    boolean takeWrappedList() {
        Row first = rows.get(0);
        if (!first.is(Row.Trait.CONTINUED) || first.place().number() <= unlistedUntil) {
            return false;
        }
        int height = 1;
        int cells = rows.span(0);
        while (cells <= ReadLimits.ROW_CELLS
                && rows.get(height - 1).is(Row.Trait.CONTINUED)
                && rows.get(height - 1).width() <= rows.span(height - 1) + 1
                && rows.distance(height) == 0
                && rows.get(height).label() == null) {
            cells += rows.span(height++);
        }
        Row last = rows.get(height - 1);
        Row list = inOneRow(0, height, 1);
        // A CSV's rows all have as many fields, and it goes on after one that does not end in a blank.
        boolean csv = !rows.next(height).any(row -> row.width() != first.width())
                && (rows.distance(height) == 0 || first.width() > rows.span(0));
        if (csv || last.is(Row.Trait.CONTINUED) || !FlatLists.isSquare(cells) || list.filled() != list.width()) {
            unlistedUntil = last.place().number();
            return false;
        }
        return takeList(height, list);
    }

    /** Lone numbers that are a square although more follows: a long column of them, or one where the order is given as 1. */
    boolean takeColumn() {
        if (rows.get(0).filled() > 1 || !rows.get(0).isLone()) {
            return false;
        }
        if (context.expected().hasOrder(1) || rows.isUnderOrder(1) && rows.distance(0) == 0 && rows.span(1) <= 1) {
            return takeColumn(1);
        }
        int height = columnHeight();
        // The last of them may be the order of the next square.
        boolean oneMore = !FlatLists.isSquare(height) && rows.get(height - 1).givesOrder(rows.span(height));
        return height >= FlatLists.SHORTEST && takeColumn(oneMore ? height - 1 : height);
    }

    /**
     * A short list, which is a square only if the body holds nothing else: a few lone numbers, or one row.
     *
     * @param mayBeClues whether a row may as well be the only filled one of a larger grid
     */
    boolean takeWholeBody(boolean mayBeClues) {
        Row row = rows.get(0);
        if (findings.count() > 0) {
            return false;
        }
        if (row.filled() == 1 && row.label() == null && !row.cells().has(CellType.DASH) && !rows.has(columnHeight())) {
            return (columnHeight() > 1 || isOrderOne(row)) && takeColumn(columnHeight());
        }
        Row list = FlatLists.list(row, false);
        return !rows.has(1) && !mayBeClues && list.width() > 1 && FlatLists.isSquare(list.width()) && takeList(1, list);
    }

    /** Among words that are no comment, a lone number is a typed order, a time or an exit code, unless it or they say 1. */
    private boolean isOrderOne(Row lone) {
        Line words = rows.likeliestRow();
        if (words instanceof Row order && order.width() == 1 && order.cells().isIntegers() && order.label() != null) {
            return order.cells().holds(0, 1);
        }
        return words == null
                || words instanceof Line.Caption caption && caption.kind() == Line.Caption.Kind.COMMENT
                || lone.givesOrder(1);
    }

    private int columnHeight() {
        int column = rows.get(0).cells().start();
        return rows.runLength(
                0, ReadLimits.ROW_CELLS, row -> row.isLone() && row.cells().end() == column + 1);
    }

    /** So many lone numbers as one list, without the first if that is its order. */
    private boolean takeColumn(int height) {
        boolean underOrder = FlatLists.isSquare(height - 1) && rows.get(0).givesOrder((int) Math.sqrt(height - 1));
        return takeList(height, inOneRow(underOrder ? 1 : 0, height, 1));
    }

    private boolean takeList(int height, Row list) {
        FlatLists.note(list, context.notes());
        findings.addList(list.place(), takeAndTitle(height), list);
        return true;
    }

    /** Moves past some rows, and returns their title. */
    private @Nullable String takeAndTitle(int height) {
        String title = Headings.title(List.of(rows.get(0)), rows.title());
        rows.take(height);
        return title;
    }

    /** The cells of every {@code step}-th row, one row after another. */
    private Row inOneRow(int from, int to, int step) {
        Row first = rows.get(from);
        Cells cells = new Cells(first.width());
        String fault = null;
        for (int k = from; k < to; k += step) {
            Cells part = rows.get(k).cells();
            cells.addFrom(part, step == 1 && part.filled() > 1 ? 0 : part.start(), part.end());
            fault = fault == null ? rows.get(k).fault() : fault;
        }
        return new Row(first.place(), null, cells, null, fault, first.traits(), 0);
    }
}
