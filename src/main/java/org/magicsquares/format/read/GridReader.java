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
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.format.read.layout.MarginTrimmer;
import org.magicsquares.format.read.layout.RowSelector;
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

    /** A list shorter than this goes to the text rules, which take JSON's arrays and Python's and MATLAB's alike. */
    private static final int SHORT_BODY = 32 * 1024;

    private static final Pattern JSON_OBJECT =
            Pattern.compile("\\s*+(?://.*+\\s*+)?\\{\\s*+(?://.*+\\s*+)?(?:[\"'}]|\\w++\\s*+:)");
    private static final Pattern JSON_ARRAY = Pattern.compile("\\s*+\\[\\s*+\\[\\s*+-?\\d++\\s*+,[\\d\\s,\\[\\]-]*+");

    private static final int ROWS_TO_JUDGE_BY = 4;

    private final ReadLimits limits;
    private final boolean puzzle;
    private final Runnable beforeUnpacking;
    private final CellReader cellReader;
    private final Notes notes = new Notes();

    private GridReader(ReadLimits limits, boolean puzzle, Runnable beforeUnpacking) {
        this.beforeUnpacking = beforeUnpacking;
        this.limits = limits;
        this.puzzle = puzzle;
        this.cellReader = new CellReader(limits.digits());
    }

    /** One number as a parameter gives it: with a decimal point, and no thousands separators. */
    public static Optional<BigFraction> number(String text, int mostDigits) {
        Row.Builder cells = new Row.Builder(new Row.Place("line", 1), text, 1);
        try {
            new CellReader(mostDigits).read(Markup.plain(text), cells);
        } catch (Refusal tooLong) {
            return Optional.empty();
        }
        Row row = cells.build();
        return row.numbers() == 1 && !text.contains(",")
                ? Optional.ofNullable(row.cells().get(0))
                : Optional.empty();
    }

    /**
     * @param puzzle whether blanks are expected, so that an empty row or column may belong to the grid
     * @param beforeUnpacking is told when a body, however short, may unpack to much
     */
    public static Reading read(InputStream body, ReadLimits limits, boolean puzzle, Runnable beforeUnpacking)
            throws IOException {
        try {
            return new GridReader(limits, puzzle, beforeUnpacking).read(body);
        } catch (CharacterCodingException e) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "The bytes do not decode as the text that their byte order mark announces. Save the file as UTF-8.");
        }
    }

    private Reading read(InputStream body) throws IOException {
        InputStream in = new BufferedInputStream(asUtf8(body));
        in.mark(SHORT_BODY);
        byte[] head = in.readNBytes(SHORT_BODY);
        in.reset();
        if (startsWith(head, NpyRows.MAGIC)) {
            return gather(new NpyRows(in, limits));
        }
        if (startsWith(head, XlsxRows.MAGIC)) {
            beforeUnpacking.run();
            return gather(new XlsxRows(in, cellReader, limits));
        }
        String opening = new String(head, ISO_8859_1);
        boolean json = JSON_OBJECT.matcher(opening).lookingAt()
                || head.length == SHORT_BODY && JSON_ARRAY.matcher(opening).matches();
        return gather(json ? new JsonRows(in, cellReader) : new TextRows(in, cellReader));
    }

    private Reading gather(RowSource source) throws IOException {
        List<Row> rows = new ArrayList<>();
        List<Row> wide = new ArrayList<>();
        long bytes = 0;
        for (Row row = source.next(); row != null; row = source.next()) {
            rows.add(row);
            bytes += row.bytes();
            if (bytes > ReadLimits.HELD_BYTES) {
                throw new Refusal(
                        Refusal.Kind.BODY_TOO_LARGE,
                        "By %s the grid takes more than %,d bytes to hold, which is the limit. Send fewer lines or shorter numbers.",
                        row.place(),
                        ReadLimits.HELD_BYTES);
            }
            // One more column than can be held may yet be the row headings.
            if (row.isCells()
                    && row.numbers() > limits.heldOrder() + 1
                    && wide.add(row)
                    && wide.size() == ROWS_TO_JUDGE_BY) {
                return streamed(rows, wide, source::lend, source.byColumns());
            }
        }
        if (wide.size() > 1) {
            limits.requireOrder(wide.get(0).numbers());
        }
        List<Row> block = RowSelector.of(rows, notes);
        rows.clear();
        List<Row> square = cellReader.settle(MarginTrimmer.square(block, source.shape(), notes, puzzle), notes);
        if (square.size() > limits.heldOrder()) {
            return streamed(square, square, () -> null, source.byColumns());
        }
        Grid grid = new Grid(square.stream().map(Row::cells).toList());
        if (source.byColumns() && source.shape() == RowSource.Shape.TEXT) {
            notes.add("Filled the grid column by column, as R does.");
        }
        return new Reading.Held(source.byColumns() ? Symmetry.TRANSPOSE.applyTo(grid) : grid, notes.list());
    }

    private Reading streamed(List<Row> rows, List<Row> opening, IOSupplier<@Nullable Row> rest, boolean byColumns)
            throws IOException {
        if (byColumns) {
            notes.add(
                    "The array is stored by columns, and too large to turn, so its transpose was checked: rows here are its columns.");
        }
        int start = rows.indexOf(opening.get(0));
        for (Row row : rows.subList(0, start)) {
            if (row.numbers() > opening.get(0).numbers() / 2) {
                throw row.isCells()
                        ? MarginTrimmer.ragged(row, 0, opening.get(0).width())
                        : row.notANumber();
            }
            if (!row.isEmpty()) {
                notes.skipped(row);
            }
        }
        Iterator<Row> read = rows.subList(start, rows.size()).iterator();
        return new StreamedGrid(opening, () -> read.hasNext() ? read.next() : rest.get(), notes, limits);
    }

    private static InputStream asUtf8(InputStream body) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(body)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        if (!marked.hasBOM() || marked.hasBOM(ByteOrderMark.UTF_8)) {
            return marked;
        }
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(
                        marked, Charset.forName(marked.getBOMCharsetName()).newDecoder()))
                .setCharset(UTF_8)
                .get();
    }

    private static boolean startsWith(byte[] head, byte[] magic) {
        return head.length >= magic.length && Arrays.equals(head, 0, magic.length, magic, 0, magic.length);
    }
}
