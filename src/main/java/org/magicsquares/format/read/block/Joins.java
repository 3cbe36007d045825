package org.magicsquares.format.read.block;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;

/** Puts together a square that is written in pieces: in bands of columns, or as one list over several lines. */
final class Joins {
    /** @param height how many of the rows to come it is made of */
    record Joined(int height, List<Row> rows) {}

    private final Lookahead rows;
    private final Runs runs;
    /** The last of a chain of rows that was found to be no list, so that it is not searched again for each square in it. */
    private long unlistedUntil;

    Joins(Lookahead rows, Runs runs) {
        this.rows = rows;
        this.runs = runs;
    }

    /** MATLAB, Octave and R print a wide matrix in bands, each under a heading, until they are as wide as they are tall. */
    @Nullable
    Joined bands() throws IOException {
        Row model = rows.get(0);
        int height = rows.startsBand(0) ? runs.length(0, Integer.MAX_VALUE, row -> Runs.areAlike(model, row)) : 0;
        if (height < 2 || runs.spacing(0) >= Lookahead.WORDS) {
            return null;
        }
        int end = height;
        int columns = runs.span(0);
        while (columns < height && rows.startsBand(end) && runs.length(end, height, row -> true) == height) {
            columns += runs.span(end);
            end += height;
        }
        List<Row> joined = new ArrayList<>();
        for (int k = 0; k < height; k++) {
            joined.add(inOneRow(k, end, height));
        }
        return new Joined(end, joined);
    }

    /** One list that commas carry on over several lines. */
    @Nullable
    Joined wrappedList() throws IOException {
        if (!rows.get(0).is(Row.Trait.CONTINUED) || rows.get(0).place().number() <= unlistedUntil) {
            return null;
        }
        int height = 1;
        int cells = runs.span(0);
        boolean uneven = false;
        while (cells <= ReadLimits.ROW_CELLS
                && rows.get(height - 1).is(Row.Trait.CONTINUED)
                && rows.get(height - 1).cells().width() <= runs.span(height - 1) + 1
                && rows.distance(height) == 0
                && rows.get(height).label() == null) {
            uneven |= rows.get(height).cells().width() != rows.get(0).cells().width();
            cells += runs.span(height++);
        }
        Row last = rows.get(height - 1);
        Row list = inOneRow(0, height, 1);
        // A CSV's rows all have as many fields, and it goes on after one that does not end in a blank.
        if (last.is(Row.Trait.CONTINUED)
                || !FlatLists.isSquare(cells)
                || list.cells().filled() != list.cells().width()
                || !uneven && (rows.distance(height) == 0 || rows.get(0).cells().width() > runs.span(0))) {
            unlistedUntil = last.place().number();
            return null;
        }
        return new Joined(height, List.of(list));
    }

    /** Lone numbers that are a square although more follows: a long column of them, or one where the order is given as 1. */
    @Nullable
    Joined column() throws IOException {
        if (!Runs.isLone(rows.get(0)) || rows.get(0).cells().filled() > 1) {
            return null;
        }
        boolean underOne = Runs.givesOrder(rows.loneAbove(), 1) && rows.distance(0) == 0 && runs.span(1) <= 1;
        if (runs.expected().hasOrder(1) || underOne) {
            return column(1);
        }
        int height = columnHeight();
        // The last of them may be the order of the next square.
        boolean oneMore = !FlatLists.isSquare(height) && Runs.givesOrder(rows.get(height - 1), runs.span(height));
        return height < FlatLists.SHORTEST ? null : column(oneMore ? height - 1 : height);
    }

    /**
     * A short list, which is a square only if the body holds nothing else: a few lone numbers, or one row.
     *
     * @param mayBeClues whether a row may as well be the only filled one of a larger grid
     */
    @Nullable
    Joined wholeBody(boolean mayBeClues) throws IOException {
        Row row = rows.get(0);
        if (row.cells().filled() == 1
                && row.label() == null
                && !row.cells().has(CellType.DASH)
                && !rows.has(columnHeight())) {
            // After "Enter n: 3", one number is a count, a time or an exit code.
            boolean otherOrder = rows.likeliestRow() instanceof Row words
                    && words.label() != null
                    && words.cells().isIntegers()
                    && words.cells().width() == 1
                    && !words.cells().holds(0, 1);
            return otherOrder && columnHeight() == 1 ? null : column(columnHeight());
        }
        Row list = FlatLists.list(row, false);
        return !rows.has(1)
                        && !mayBeClues
                        && list.cells().width() > 1
                        && FlatLists.isSquare(list.cells().width())
                ? new Joined(1, List.of(list))
                : null;
    }

    private int columnHeight() throws IOException {
        int column = rows.get(0).cells().start();
        return runs.length(
                0, ReadLimits.ROW_CELLS, row -> Runs.isLone(row) && row.cells().end() == column + 1);
    }

    /** So many lone numbers as one list, without the first if that is its order. */
    private Joined column(int height) {
        boolean underOrder =
                FlatLists.isSquare(height - 1) && Runs.givesOrder(rows.get(0), (int) Math.sqrt(height - 1));
        return new Joined(height, List.of(inOneRow(underOrder ? 1 : 0, height, 1)));
    }

    /** The cells of every {@code step}-th row, one row after another. */
    private Row inOneRow(int from, int to, int step) {
        Row first = rows.get(from);
        Cells cells = new Cells(first.cells().width());
        String fault = null;
        for (int k = from; k < to; k += step) {
            Row row = rows.get(k);
            cells.addFrom(
                    row.cells(),
                    step == 1 && row.cells().filled() > 1 ? 0 : row.cells().start(),
                    row.cells().end());
            fault = fault == null ? row.fault() : fault;
        }
        return new Row(first.place(), null, cells, null, fault, first.traits(), 0);
    }
}
