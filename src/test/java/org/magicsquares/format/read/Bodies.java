package org.magicsquares.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.ReadLimits;

/** Makes and reads the bodies that the reader's tests use. */
public final class Bodies {
    public static final ReadLimits LIMITS = new ReadLimits(50, 200, 1000, 1 << 20, 100_000, 5_000_000);

    public record Read(Found.Square square, List<String> notes) {
        public Grid grid() {
            return square.grid();
        }
    }

    private Bodies() {}

    public static Read read(byte[] bytes, boolean puzzle) throws IOException {
        return read(bytes, new Expected(puzzle ? Expected.Kind.PUZZLE : Expected.Kind.SQUARE, null), LIMITS);
    }

    public static Read read(byte[] bytes, Expected expected, ReadLimits limits) throws IOException {
        Reading<Found.Square> reading = new GridReader(limits, expected, Meter.NONE)
                .readOne(new ByteArrayInputStream(bytes), UTF_8, held -> held, large -> {
                    throw new AssertionError("Too large to hold");
                });
        return new Read(reading.value(), reading.notes());
    }

    public static Reading<List<Found>> batch(byte[] bytes, Integer order, ReadLimits limits) throws IOException {
        List<Found> found = new ArrayList<>();
        List<String> notes = new GridReader(limits, new Expected(Expected.Kind.BATCH, order), Meter.NONE)
                .readAll(new ByteArrayInputStream(bytes), UTF_8, found::add);
        return new Reading<>(found, notes);
    }

    /** For each block of a batch, its line and then its order, or "!" if it cannot be read. */
    public static List<String> blocks(byte[] bytes, Integer order, ReadLimits limits) throws IOException {
        return batch(bytes, order, limits).value().stream()
                .map(found -> found.place().number() + ":"
                        + (found instanceof Found.Square square
                                        && !square.hasExpressions()
                                        && square.grid().blanks().count() == 0
                                ? square.grid().order()
                                : "!"))
                .toList();
    }

    /** Its numbers and expressions, with ? for a blank. */
    public static String text(Found.Square square) {
        int n = square.grid().order();
        return IntStream.range(0, n * n)
                .mapToObj(k -> (square.cells().expressions().containsKey(k)
                                ? square.cells().expressions().get(k).text(Notation.PLAIN)
                                : square.grid().isBlank(k)
                                        ? "?"
                                        : Exact.text(square.grid().number(k)))
                        + (k == n * n - 1 ? "" : k % n == n - 1 ? "; " : " "))
                .collect(Collectors.joining());
    }

    /** In the tables, ¶ is a line end and → a tab. */
    public static byte[] typed(String text) {
        return text.replace('¶', '\n').replace('→', '\t').getBytes(UTF_8);
    }

    public static byte[] workbook(Consumer<Worksheet> fill) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
            fill.accept(workbook.newWorksheet("Sheet1"));
        }
        return bytes.toByteArray();
    }
}
