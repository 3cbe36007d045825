package org.magicsquares.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.row.Blanks;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;

/** Makes and reads the bodies that the reader's tests use. */
public final class Bodies {
    public static final ReadLimits LIMITS = new ReadLimits(50, 200, 1000, 1 << 20);

    private Bodies() {}

    public static Reading.Held read(byte[] bytes, boolean puzzle) throws IOException {
        return (Reading.Held)
                GridReader.read(new ByteArrayInputStream(bytes), UTF_8, LIMITS, new Blanks(puzzle, ""), () -> {});
    }

    /** For each block of a batch, its line and then its order, or "!" if it cannot be read. */
    public static List<String> blocks(byte[] bytes, BatchReader.Size most) throws IOException {
        List<String> found = new ArrayList<>();
        new BatchReader(LIMITS, most, () -> {}, new BatchReader.Receiver() {
                    @Override
                    public void square(Row.Place place, Grid grid, Notation notation) {
                        found.add(place.number() + ":" + grid.order());
                    }

                    @Override
                    public void unreadable(Row.Place place, Refusal why) {
                        found.add(place.number() + ":!");
                    }
                })
                .read(new ByteArrayInputStream(bytes), UTF_8);
        return found;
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
