package org.magicsquares.format.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.format.read.layout.Layout;
import org.magicsquares.format.read.row.Blanks;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.source.JsonRows;
import org.magicsquares.format.read.source.NpyRows;
import org.magicsquares.format.read.source.TextRows;
import org.magicsquares.format.read.source.XlsxRows;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;

/** Reads a grid from any supported file. The first bytes choose the format; the label that a client sent does not. */
public final class GridReader {
    /** How much of the body is looked at to choose its reader. */
    private static final int HEAD_BYTES = 32 * 1024;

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
        InputStream in = new BufferedInputStream(body);
        String magic = head(in, NpyRows.MAGIC.length());
        if (magic.equals(NpyRows.MAGIC)) {
            return reader.gather(new NpyRows(in, limits));
        }
        if (magic.startsWith(XlsxRows.MAGIC)) {
            whenHeavy.run();
            return reader.gather(new XlsxRows(in, reader.cellReader, limits, reader.notes));
        }
        try {
            InputStream text = new BufferedInputStream(asUtf8(in, charset));
            String head = head(text, HEAD_BYTES);
            return reader.gather(
                    JsonRows.isJson(head, head.length() < HEAD_BYTES)
                            ? new JsonRows(text, reader.cellReader)
                            : new TextRows(text, reader.cellReader));
        } catch (CharacterCodingException e) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "The bytes do not decode in the encoding that their byte order mark or their charset announces. Save the file as UTF-8.");
        }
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
            ReadLimits.requireFewIdle(isIdle ? ++idle : idle);
            run = isIdle ? run + 1 : 0;
            if (run <= MOST_IDLE_HELD) {
                rows.add(row);
                bytes += row.bytes();
                ReadLimits.requireHeld(bytes, row.place());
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
        Grid grid = new Grid(square.stream().map(Row::cells).toList());
        Notation notation = square.stream().anyMatch(row -> row.has(CellType.FRACTION))
                ? Notation.FRACTIONS
                : new Notation(false, cellReader.places());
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

    private static InputStream asUtf8(InputStream body, Charset declared) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(body)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : declared;
        return charset.equals(UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, charset.newDecoder()))
                        .setCharset(UTF_8)
                        .get();
    }

    /** The first bytes, one to a character, left to be read again. */
    private static String head(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] head = in.readNBytes(length);
        in.reset();
        return new String(head, ISO_8859_1);
    }
}
