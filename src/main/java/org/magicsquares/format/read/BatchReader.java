package org.magicsquares.format.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.format.read.batch.SquareRows;
import org.magicsquares.format.read.batch.SquareSplitter;
import org.magicsquares.format.read.layout.Layout;
import org.magicsquares.format.read.row.Blanks;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.source.JsonGrids;
import org.magicsquares.format.read.source.JsonInput;
import org.magicsquares.format.read.source.NpyHeader;
import org.magicsquares.format.read.source.NpyRows;
import org.magicsquares.format.read.source.TextRows;
import org.magicsquares.format.read.source.XlsxRows;
import org.magicsquares.format.read.text.CellReader;

/** Reads a file of many squares, and hands each over as soon as it is whole. One that cannot be read spoils no other. */
public final class BatchReader {
    /** The most squares, and the most cells in all, that a file may have. */
    public record Size(int squares, long cells) {
        /** A cell that is no 64-bit integer takes far longer to read and to add, so a file may have fewer of them. */
        long slowCells() {
            return cells / 5;
        }
    }

    /** Takes the squares in the order of the file, each with the place where it starts. */
    public interface Receiver {
        void square(Row.Place place, Grid grid, Notation notation);

        void unreadable(Row.Place place, Refusal why);
    }

    private static final int LIGHT_CELLS = 4_000;

    private final ReadLimits limits;
    private final Size most;
    private final Runnable whenHeavy;
    private final Receiver receiver;
    private final CellReader cellReader;
    private final Notes notes = new Notes();
    private int squares;
    private long cells;
    private long slowCells;

    /** @param whenHeavy is told when the file, however short, turns out to take much memory or time */
    public BatchReader(ReadLimits limits, Size most, Runnable whenHeavy, Receiver receiver) {
        this.limits = limits.forSquares(most.squares);
        this.most = most;
        this.whenHeavy = whenHeavy;
        this.receiver = receiver;
        this.cellReader = new CellReader(limits.digits(), Blanks.NONE, whenHeavy);
    }

    /** Returns the notes. */
    public List<String> read(InputStream in, Charset charset) throws IOException {
        return Body.read(in, charset, ReadLimits.DEPTH, body -> {
            switch (body.kind()) {
                case NPY -> readArray(body.bytes());
                case XLSX -> {
                    whenHeavy.run();
                    readBlocks(new XlsxRows(body.bytes(), cellReader, limits, notes));
                }
                case JSON ->
                    new JsonGrids(new JsonInput(body.bytes(), cellReader), this::readGrid, this::readBlocks).readAll();
                default -> readBlocks(new TextRows(body.bytes(), cellReader, limits, true));
            }
            if (squares == 0 && body.kind() != Body.Kind.JSON && body.kind() != Body.Kind.NPY) {
                throw new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "The body holds no squares. Send grids such as 8 1 6; 3 5 7; 4 9 2, one to a line or set apart by empty lines.");
            }
            return notes.list();
        });
    }

    private void readArray(InputStream in) throws IOException {
        NpyHeader header = NpyHeader.read(in);
        requireWithin(header.grids(), header.cells());
        if (header.height() == 0 || header.width() == 0 || header.width() > ReadLimits.ROW_CELLS) {
            throw header.notSquare();
        }
        if (header.cells() > LIGHT_CELLS) {
            whenHeavy.run();
        }
        RowSource source = new NpyRows(in, header, cellReader, true);
        if (header.shape().size() < 3) {
            readBlocks(source);
            return;
        }
        List<Row> rows = new ArrayList<>();
        for (Row row = source.next(); row != null; row = source.next()) {
            rows.add(row);
            ReadLimits.requireHeld(rows.size() * row.bytes(), row.place());
            if (rows.size() == header.height()) {
                readGrid(rows);
                rows = new ArrayList<>();
            }
        }
    }

    private void readBlocks(RowSource source) throws IOException {
        try (source) {
            SquareSplitter.split(
                    source,
                    notes,
                    limits,
                    block -> read(block, source.shape(), block.rows().get(0).caption() != null && source.byColumns()));
        }
    }

    private void readGrid(List<Row> rows) {
        boolean flat = rows.size() == 1 && rows.get(0).role() == Row.Role.LIST;
        read(new SquareRows(new Row.Place("grid", squares + 1), rows, flat), RowSource.Shape.EXACT, false);
    }

    private void read(SquareRows block, RowSource.Shape shape, boolean byColumns) {
        for (Row row : block.rows()) {
            cells += row.numbers();
            slowCells += row.cells().countNotLong();
        }
        requireWithin(++squares, cells);
        if (cells > LIGHT_CELLS) {
            whenHeavy.run();
        }
        Layout layout;
        try {
            layout = layout(block, shape);
        } catch (Refusal refusal) {
            receiver.unreadable(block.place(), refusal);
            return;
        }
        layout.notes().forEach(note -> notes.add("%s", note));
        receiver.square(
                block.place(),
                byColumns ? Symmetry.TRANSPOSE.applyTo(layout.grid()) : layout.grid(),
                layout.notation(cellReader.places()));
    }

    private Layout layout(SquareRows block, RowSource.Shape shape) {
        for (Row row : block.rows()) {
            if (row.role() == Row.Role.UNREAD) {
                throw row.notANumber();
            }
        }
        List<Row> rows = cellReader.settle(block.rows(), notes);
        return block.flat() ? Layout.ofList(rows.get(0)) : Layout.of(rows, shape, false);
    }

    private void requireWithin(long squaresSoFar, long cellsSoFar) {
        requireAtMost(squaresSoFar, most.squares, "squares");
        requireAtMost(cellsSoFar, most.cells, "cells");
        requireAtMost(slowCells, most.slowCells(), "decimals, fractions and integers past 64 bits");
    }

    private static void requireAtMost(long count, long limit, String what) {
        if (count > limit) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "The file has more than %,d %s, which is the limit. Split it into smaller ones.",
                    limit,
                    what);
        }
    }
}
