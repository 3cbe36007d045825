package org.magicsquares.format.read.block;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.block.Tables.Empties;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.Row;

/**
 * The one stage that says where each square starts and ends. It streams: at each row it tries the forms that a square can
 * have, takes the rows of the first that fits, and goes on. Rows that fit none, and are no title, are a fault.
 */
public final class Blocks {
    /** A square, and how many of the rows to come it takes with its margins. */
    private record Block(int height, Layout layout) {}

    private final Shape shape;
    private final Expected expected;
    private final ReadLimits limits;
    private final Notes notes;
    private final Findings findings;
    private final Lookahead rows;
    private final Runs runs;
    private final FlatLists lists;
    private final Joins joins;
    private final Tables tables;
    private final Asides asides;

    public Blocks(
            LineSource source,
            Shape shape,
            Expected expected,
            ReadLimits limits,
            ReadMeter meter,
            Notes notes,
            Findings findings) {
        this.shape = shape;
        this.expected = expected;
        this.limits = limits;
        this.notes = notes;
        this.findings = findings;
        this.rows = new Lookahead(source, shape.isExact(), meter, notes);
        this.runs = new Runs(rows, expected, limits);
        this.lists = new FlatLists(rows, runs, expected);
        this.joins = new Joins(rows, runs);
        this.asides = new Asides(rows, runs, expected);
        this.tables = new Tables(expected, shape == Shape.SHEET);
    }

    /** Refuses text or a workbook that holds nothing like a square. */
    public void readAll() throws IOException {
        while (rows.has(0)) {
            if (shape.isExact()) {
                takeExact();
            } else {
                takeNext();
            }
        }
        if (findings.count() == 0) {
            List<Row> blanks = rows.idleRows().stream()
                    .filter(row -> row.cells().filled() > 0)
                    .toList();
            if (blanks.size() < Runs.LEAST_ORDER) {
                throw Faults.noGrid(rows.likeliestRow());
            }
            findings.addRows(blanks.get(0).place(), null, blanks);
        }
    }

    private void takeExact() throws IOException {
        boolean table = shape == Shape.TABLE;
        if (table && takeLists(true) || takeLarge()) {
            return;
        }
        int width = runs.usualSpan(0);
        int most = table && width >= Runs.LEAST_ORDER ? width + Runs.LEAST_ORDER : Integer.MAX_VALUE;
        int height = runs.length(0, most, row -> true);
        if (table && height < width && takeLists(false)) {
            return;
        }
        Place place = table && (findings.count() > 0 || height == most)
                ? rows.get(0).place()
                : new Place(table ? "row" : "grid", findings.count() + 1);
        List<Row> block = rows.block(0, height == most ? width : height);
        rows.take(block.size());
        if (!table && height == 1 && FlatLists.isSquare(width)) {
            findings.addList(place, null, block.get(0));
        } else {
            findings.addRows(place, null, block);
        }
    }

    private void takeNext() throws IOException {
        boolean taken = takeJoined(joins.bands())
                || takeJoined(joins.column())
                || takeSideBySide()
                || takeLists(true)
                || takeLarge()
                || takeJoined(joins.wrappedList())
                || takeClosedBlock()
                || takeSquare()
                || findings.count() == 0 && takeJoined(joins.wholeBody(shape == Shape.SHEET && expected.isPuzzle()))
                || skipAside()
                || takeLists(false);
        if (!taken) {
            int height = faultyHeight();
            addBlock(rows.get(0).place(), rows.title(), rows.block(0, height));
            rows.take(height);
        }
    }

    /** Rows that make no square end where others, written in another way, start one. */
    private int faultyHeight() throws IOException {
        int height = runs.faultyHeight();
        for (int k = 1; k < height; k++) {
            if (!Runs.areAlike(rows.get(k - 1), rows.get(k))
                    && runs.span(k) >= Runs.LEAST_ORDER
                    && square(k, Empties.MARGINS) != null) {
                return k;
            }
        }
        return height;
    }

    private boolean takeJoined(Joins.@Nullable Joined joined) throws IOException {
        if (joined == null) {
            return false;
        }
        Row first = joined.rows().get(0);
        String title = title(List.of(rows.get(0)));
        rows.take(joined.height());
        if (joined.rows().size() == 1) {
            noteList(first);
            findings.addList(first.place(), title, first);
        } else {
            if (joined.height() > joined.rows().size()) {
                notes.add("Joined the bands of columns side by side.");
            }
            findings.addRows(first.place(), title, joined.rows());
        }
        return true;
    }

    private boolean takeSideBySide() throws IOException {
        Cells top = rows.get(0).cells();
        if (top.span() < 2 * Runs.LEAST_ORDER || limits.isTooWideToHold(rows.get(0))) {
            return false;
        }
        int height = runs.length(0, top.span() / 2 + Runs.LEAST_ORDER, Runs::isBare);
        List<Row> band = rows.first(height);
        boolean divided = top.filled() < top.span();
        List<SideBySide.Part> parts = divided ? SideBySide.atEmptyColumns(band) : SideBySide.evenly(band);
        if (parts.size() < 2 || !Runs.isBare(band.get(0)) || expected.hasOrder(top.filled())) {
            return false;
        }
        if (!(divided ? areDividedSquares(parts, height) : areAdjacentSquares(band, parts))) {
            return false;
        }
        for (int k = 0; k < parts.size(); k++) {
            addBlock(
                    parts.get(k).place(),
                    SideBySide.title(rows.title(), k, parts.size()),
                    parts.get(k).rows());
        }
        rows.take(height);
        return true;
    }

    private boolean areDividedSquares(List<SideBySide.Part> parts, int height) throws IOException {
        return parts.stream()
                        .anyMatch(part ->
                                part.rows().size() >= Runs.LEAST_ORDER && find(part.rows(), Empties.MARGINS) != null)
                && !(expected.isPuzzle() && square(0, Empties.BLANKS) != null)
                && !isTopOfOneSquare(height, false);
    }

    private boolean areAdjacentSquares(List<Row> band, List<SideBySide.Part> parts) throws IOException {
        boolean addUp = SideBySide.addUp(band, parts);
        return (addUp || SideBySide.areSetApart(band) || expected.hasOrder(band.size()))
                && !isTopOfOneSquare(band.size(), addUp);
    }

    private boolean isTopOfOneSquare(int height, boolean partsAddUp) throws IOException {
        Block whole = expected.hasOrder(height) ? null : square(0, Empties.MARGINS);
        return whole != null && SideBySide.isOneSquare(whole.layout, partsAddUp);
    }

    private boolean takeLists(boolean couldBeRows) throws IOException {
        FlatLists.Run run = lists.next(couldBeRows);
        if (run == null) {
            return false;
        }
        if (run.heading()) {
            rows.skip();
        }
        if (run.indexed()) {
            notes.add("Skipped the first column, which counts the lists.");
        }
        noteList(FlatLists.list(rows.get(0), run.indexed()));
        Row first = rows.get(0);
        do {
            Row row = rows.get(0);
            String title = title(List.of(row));
            rows.take(1);
            boolean named = row != first && first.label() != null;
            findings.addList(row.place(), title, FlatLists.list(named ? row.withoutLabel() : row, run.indexed()));
        } while (lists.continues(run, first));
        return true;
    }

    private void noteList(Row list) {
        int order = (int) Math.sqrt(list.cells().width());
        if (order > 1 && FlatLists.isSquare(list.cells().width())) {
            notes.add("Read a list of " + order * order + " numbers as " + order + " rows of " + order + ".");
        }
    }

    private boolean takeLarge() throws IOException {
        if (!limits.isTooWideToHold(rows.get(0))) {
            return false;
        }
        for (int k = 1; k < LargeGrid.OPENING_ROWS; k++) {
            if (!rows.has(k) || !limits.isTooWideToHold(rows.get(k))) {
                return false;
            }
        }
        String title = rows.title();
        LargeGrid grid = LargeGrid.startingAt(rows, shape.isExact(), notes);
        findings.addLarge(grid, title);
        for (int k = 0;
                expected.isBatch() && k < grid.order() && rows.has(0) && limits.isTooWideToHold(rows.get(0));
                k++) {
            rows.take(1);
        }
        return true;
    }

    /** The commonest block needs no search for its end. If its rows all have one sum, it can have no margins either. */
    private boolean takeClosedBlock() throws IOException {
        int n = runs.closedHeight();
        if (n == 0) {
            return false;
        }
        List<Row> block = rows.first(n);
        String title = rows.title();
        rows.take(n);
        if (RoughSums.haveOneSum(block)) {
            findings.addRows(block.get(0).place(), title, block);
        } else {
            addBlock(block.get(0).place(), title, block);
        }
        return true;
    }

    /** A full square comes before one with empty cells, unless a puzzle is expected. */
    private boolean takeSquare() throws IOException {
        boolean blanksFirst = expected.isPuzzle();
        Block block = square(0, blanksFirst ? Empties.BLANKS : Empties.MARGINS);
        if (block == null && (blanksFirst || !isAboveSquare(Empties.MARGINS))) {
            block = square(0, blanksFirst ? Empties.MARGINS : Empties.BLANKS);
        }
        if (block != null) {
            take(block);
        }
        return block != null;
    }

    private boolean skipAside() throws IOException {
        boolean aside =
                asides.isNext(findings.previous(), isAboveSquare(Empties.MARGINS) || isAboveSquare(Empties.BLANKS));
        if (aside) {
            rows.skip();
        }
        return aside;
    }

    /** Whether the next row could be a title, and the rows after it make a square without it. */
    private boolean isAboveSquare(Empties empties) throws IOException {
        return !Runs.isBare(rows.get(0)) && rows.has(1) && square(1, empties) != null;
    }

    /** The tallest square that starts at a row. One that passes over rows to start must have no empty line inside it. */
    private @Nullable Block square(int start, Empties empties) throws IOException {
        boolean setApart = rows.distance(start + 1) > runs.spacing(start) && rows.has(start + 1);
        if (empties == Empties.BLANKS && setApart && square(start + 1, Empties.MARGINS) != null) {
            return null; // A row that is set apart from a full square does not make it a puzzle.
        }
        List<Integer> heights = runs.heights(start);
        for (int k = heights.size() - 1; k >= 0; k--) {
            int height = heights.get(k);
            Layout layout = start > 0 && runs.isBroken(start, height) ? null : find(rows.block(start, height), empties);
            // "Min: 1 2" and "Max: 3 4" are a square only in a body that holds nothing else.
            if (layout != null
                    && (layout.order() >= Runs.LEAST_ORDER
                            || layout.rows().stream().allMatch(row -> row.label() == null)
                            || findings.count() == 0 && !rows.has(start + height))) {
                return new Block(height, layout);
            }
        }
        return null;
    }

    private @Nullable Layout find(List<Row> block, Empties empties) {
        try {
            return tables.find(block, empties);
        } catch (Refusal doubt) {
            return null;
        }
    }

    private void take(Block block) throws IOException {
        Layout layout = block.layout;
        Row lone = asides.strayCell(layout, block.height);
        Place place = layout.rows().get(0).place();
        String title = title(layout.rows());
        rows.take(block.height);
        if (lone == null) {
            findings.addSquare(place, title, layout);
        } else {
            findings.addFault(place, title, Faults.loneCell(lone), null);
        }
    }

    /** Hands over the square in rows whose ends are already fixed, or the reason that they are none. */
    private void addBlock(Place place, @Nullable String title, List<Row> block) throws IOException {
        List<Row> slips = Faults.withSlips(block);
        Layout layout;
        try {
            layout = tables.find(slips, Empties.MARGINS);
            layout = layout == null ? tables.find(slips, Empties.BLANKS) : layout;
            if (layout == null) {
                throw Faults.of(slips, tables);
            }
        } catch (Refusal refusal) {
            findings.addFault(place, title, refusal, Faults.cells(slips));
            return;
        }
        findings.addSquare(place, title, layout);
    }

    private @Nullable String title(List<Row> square) {
        String name = Labels.name(square);
        return name != null ? name : rows.title();
    }
}
