package org.magicsquares.format.read.block;

import static org.magicsquares.format.read.block.BlockEnds.LEAST_ORDER;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.block.BlockEnds.Block;
import org.magicsquares.format.read.block.SquareFinder.Empties;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;

/**
 * The one stage that says where each square starts and ends. It streams: at each row it tries the forms that a square can
 * have, takes the rows of the first that fits, and goes on. Rows that fit none, and are no title, are a fault.
 */
public final class Blocks {
    private final Shape shape;
    private final ReadContext context;
    private final Findings findings;
    private final Lookahead rows;
    private final SquareFinder finder;
    private final BlockEnds ends;
    private final FlatLists lists;
    private final Joins joins;
    private final Asides asides;

    public Blocks(LineSource source, Shape shape, ReadContext context, Findings findings) {
        this.shape = shape;
        this.context = context;
        this.findings = findings;
        this.rows = new Lookahead(source, shape.isExact(), context);
        this.finder = new SquareFinder(context.expected(), shape == Shape.SHEET);
        this.ends = new BlockEnds(rows, finder, context, findings);
        this.lists = new FlatLists(rows, context, findings);
        this.joins = new Joins(rows, context, findings);
        this.asides = new Asides(rows, ends, context.expected());
    }

    /** Refuses text or a workbook that holds nothing like a square. */
    public void readAll() throws IOException {
        try {
            while (rows.has(0)) {
                if (shape.isExact()) {
                    takeExact();
                } else if (!takeNext()) {
                    int height = ends.faultyHeight();
                    addBlock(rows.get(0).place(), rows.title(), rows.block(0, height));
                    rows.take(height);
                }
            }
            if (findings.count() == 0) {
                Table blanks = rows.idleRows().withoutEmptyRows();
                if (blanks.height() < LEAST_ORDER) {
                    throw Faults.noGrid(rows.likeliestRow());
                }
                findings.addRows(blanks.place(), null, blanks);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void takeExact() {
        boolean table = shape == Shape.TABLE;
        if (table && lists.takeIfEvident() || takeLarge()) {
            return;
        }
        int width = rows.usualSpan(0);
        int most = table && width >= LEAST_ORDER ? width + LEAST_ORDER : Integer.MAX_VALUE;
        int height = rows.runLength(0, most, row -> true);
        if (table && height < width && lists.takeIfTooFewForRows()) {
            return;
        }
        Place place = table && (findings.count() > 0 || height == most)
                ? rows.get(0).place()
                : new Place(table ? "row" : "grid", findings.count() + 1);
        Table block = rows.next(height == most ? width : height);
        rows.take(block.height());
        if (!table && height == 1 && FlatLists.isSquare(width)) {
            findings.addList(place, null, block.rows().get(0));
        } else {
            findings.addRows(place, null, block);
        }
    }

    private boolean takeNext() {
        return joins.takeBands()
                || joins.takeColumn()
                || takeSideBySide()
                || lists.takeIfEvident()
                || takeLarge()
                || joins.takeWrappedList()
                || takeClosedBlock()
                || takeSquare()
                || joins.takeWholeBody(
                        shape == Shape.SHEET && context.expected().isPuzzle())
                || asides.skipNext(findings.previous())
                || lists.takeIfTooFewForRows();
    }

    private boolean takeSideBySide() {
        Row top = rows.get(0);
        if (rows.span(0) < 2 * LEAST_ORDER || !top.isBare() || context.limits().isTooWideToHold(top)) {
            return false;
        }
        Table band = rows.next(rows.runLength(0, rows.span(0) / 2 + LEAST_ORDER, Row::isBare));
        List<SideBySide.Part> parts = new SideBySide(band, ends, context.expected()).parts();
        for (int k = 0; k < parts.size(); k++) {
            addBlock(
                    parts.get(k).place(),
                    SideBySide.title(rows.title(), k, parts.size()),
                    parts.get(k).table());
        }
        rows.take(parts.isEmpty() ? 0 : band.height());
        return !parts.isEmpty();
    }

    private boolean takeLarge() {
        IntPredicate isTooWide = k -> rows.has(k) && context.limits().isTooWideToHold(rows.get(k));
        if (!isTooWide.test(0) || !IntStream.range(1, LargeGrid.OPENING_ROWS).allMatch(isTooWide)) {
            return false;
        }
        String title = rows.title();
        LargeGrid grid = new LargeGrid(rows, shape.isExact(), context.notes());
        findings.addLarge(grid, title);
        // A batch has only a fault for it, and has read none of its rows.
        for (int k = 0; context.expected().isBatch() && k < grid.order() && isTooWide.test(0); k++) {
            rows.take(1);
        }
        return true;
    }

    /**
     * The commonest block needs no search for its end: numbers, as many rows as columns, and then an empty line or a title.
     * One of its rows may have a mistyped cell. If they all have one sum, it can have no margins either.
     */
    private boolean takeClosedBlock() {
        int n = rows.span(0) < 2 ? 0 : rows.get(0).fieldCount();
        int slips = 0;
        for (int k = 0; k < n; k++) {
            if (k > 0 && rows.distance(k) > 0
                    || rows.get(k).fieldCount() != n
                    || context.limits().isTooWideToHold(rows.get(k))) {
                return false;
            }
            Row row = rows.get(k);
            if (row.label() != null || row.fault() != null
                    ? ++slips > 1 || row.is(Row.Trait.PROSE)
                    : !row.cells().isNumbers()) {
                return false;
            }
        }
        Table block = rows.next(n);
        // Above rows that count, "id,a,b,c" has no mistyped cell: it heads the columns.
        if (n < LEAST_ORDER || rows.distance(n) < Lookahead.EMPTY_LINE || Headings.lacksCorner(block)) {
            return false;
        }
        String title = rows.title();
        rows.take(n);
        if (slips == 0 && block.hasEqualSums(n)) {
            findings.addRows(block.place(), title, block);
        } else {
            addBlock(block.place(), title, block);
        }
        return true;
    }

    /** A full square comes before one with empty cells, unless a puzzle is expected. */
    private boolean takeSquare() {
        boolean blanksFirst = context.expected().isPuzzle();
        Block block = ends.square(0, blanksFirst ? Empties.BLANKS : Empties.MARGINS);
        if (block == null && (blanksFirst || !ends.isAboveSquare(Empties.MARGINS))) {
            block = ends.square(0, blanksFirst ? Empties.MARGINS : Empties.BLANKS);
        }
        if (block == null) {
            return false;
        }
        Row lone = asides.strayCell(block);
        String title = Headings.title(block.square().rows(), rows.title());
        rows.take(block.height());
        if (lone == null) {
            findings.addSquare(block.square().place(), title, block.square());
        } else {
            findings.addFault(block.square().place(), title, Faults.loneCell(lone), null);
        }
        return true;
    }

    /** Hands over the square in rows whose ends are already fixed, or the reason that they are none. */
    private void addBlock(Place place, @Nullable String title, Table block) {
        Table slips = block.any(row -> row.label() != null) ? Faults.withSlips(block) : block;
        findings.add(place, title, slips, () -> finder.require(slips));
    }
}
