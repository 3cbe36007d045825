package org.magicsquares.format.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.format.read.layout.Layout;
import org.magicsquares.format.read.row.Blanks;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.source.JsonInput;
import org.magicsquares.format.read.source.JsonRows;
import org.magicsquares.format.read.source.NpyHeader;
import org.magicsquares.format.read.source.NpyRows;
import org.magicsquares.format.read.source.TextRows;
import org.magicsquares.format.read.source.XlsxRows;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;

/** Reads a grid from any supported file. */
public final class GridReader {

    private static final Refusal.WayOut AS_BATCH = Option.BATCH.to();
    private static final int LIGHT_BYTES = 128 * 1024;
    private static final int ROWS_TO_JUDGE_BY = 4;
    /** Lines with no numbers are held up to this many in a run. The rest would add nothing to the notes. */
    private static final int MOST_IDLE_HELD = 1_000;

    private final ReadLimits limits;
    private final boolean puzzle;
    private final Runnable whenHeavy;
    private final CellReader cellReader;
    private final Notes notes = new Notes();

    private GridReader(ReadLimits limits, Blanks blanks, Runnable whenHeavy) {
        this.whenHeavy = whenHeavy;
        this.limits = limits;
        this.puzzle = blanks.expected();
        this.cellReader = new CellReader(limits.digits(), blanks, whenHeavy);
    }

    /** One number as a parameter gives it: with a decimal point, and no thousands separators. */
    public static Optional<BigFraction> number(String text, int mostDigits) {
        Row.Builder cells = new Row.Builder(new Row.Place("line", 1), text, 1);
        try {
            new CellReader(mostDigits, Blanks.NONE, () -> {}).read(Markup.plain(text), cells);
        } catch (Refusal tooLong) {
            return Optional.empty();
        }
        Row row = cells.build();
        return row.numbers() == 1 && !text.contains(",")
                ? Optional.ofNullable(row.cells().get(0))
                : Optional.empty();
    }

    /**
     * @param charset what text is in, unless it has a byte order mark
     *
     * @param whenHeavy is told when a body, however short, turns out to take much memory or time
     */
    public static Reading read(InputStream body, Charset charset, ReadLimits limits, Blanks blanks, Runnable whenHeavy)
            throws IOException {
        GridReader reader = new GridReader(limits, blanks, whenHeavy);
        return Body.read(body, charset, 2, opened -> reader.gather(reader.source(opened)));
    }

    private RowSource source(Body body) throws IOException {
        return switch (body.kind()) {
            case NPY -> {
                NpyHeader header = NpyHeader.read(body.bytes());
                header.requireOneSquare(limits);
                yield new NpyRows(body.bytes(), header, cellReader, false);
            }
            case XLSX -> {
                whenHeavy.run();
                yield new XlsxRows(body.bytes(), cellReader, limits, notes);
            }
            case JSON -> new JsonRows(new JsonInput(body.bytes(), cellReader));
            case TEXT -> new TextRows(body.bytes(), cellReader, limits, false);
        };
    }

    /** Closes the source, unless the reading goes on with it. */
    private Reading gather(RowSource source) throws IOException {
        Reading reading = null;
        try {
            reading = readRows(source);
            return reading;
        } finally {
            if (!(reading instanceof Reading.Streamed)) {
                source.close();
            }
        }
    }

    private Reading readRows(RowSource source) throws IOException {
        List<Row> rows = new ArrayList<>();
        List<Row> wide = new ArrayList<>();
        long bytes = 0;
        long idle = 0;
        int run = 0;
        for (Row row = source.next(); row != null; row = source.next()) {
            boolean isIdle = !row.isCells() || row.isEmpty();
            limits.requireFewIdle(isIdle ? ++idle : idle);
            run = isIdle ? run + 1 : 0;
            if (run <= MOST_IDLE_HELD) {
                rows.add(row);
                bytes += row.bytes();
                ReadLimits.requireHeld(bytes, row.place(), AS_BATCH);
                if (bytes > LIGHT_BYTES) {
                    whenHeavy.run();
                }
            }
            // Three more columns than can be held may yet be headings and totals.
            if (row.isCells()
                    && row.numbers() > limits.heldOrder() + 3
                    && wide.add(row)
                    && wide.size() == ROWS_TO_JUDGE_BY) {
                return new StreamedGrid(rows, wide, source, source::lend, notes, limits);
            }
        }
        if (wide.size() > 1) {
            limits.requireOrder(wide.get(0).numbers());
        }
        Layout layout = Layout.of(cellReader.settle(rows, notes), source.shape(), puzzle);
        List<Row> square = layout.rows();
        layout.notes().forEach(note -> notes.add("%s", note));
        if (square.size() > limits.heldOrder()) {
            return new StreamedGrid(square, square, source, () -> null, notes, limits);
        }
        if (square.get(0).filledWidth() == 0 && square.stream().allMatch(row -> row.isEmpty(0))) {
            notes.add("Took the empty first row and column as blanks of the puzzle.");
        }
        if (source.byColumns() && source.shape() == RowSource.Shape.TEXT) {
            notes.add("Filled the grid column by column, as R does.");
        }
        Grid grid = layout.grid();
        Notation notation = layout.notation(cellReader.places());
        Symmetry turn = source.byColumns() ? Symmetry.TRANSPOSE : Symmetry.IDENTITY;
        int n = grid.order();
        Map<Integer, Linear> lettered = new TreeMap<>();
        IntStream.range(0, n)
                .forEach(k -> square.get(k)
                        .expressions()
                        .forEach((column, value) -> lettered.put(turn.move(k * n + column, n), value)));
        return new Reading.Held(
                source.byColumns() ? turn.applyTo(grid) : grid,
                lettered,
                square.stream().anyMatch(row -> row.has(CellType.EXPRESSION)),
                notation,
                notes.list());
    }
}
