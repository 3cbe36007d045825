package org.magicsquares.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.magicsquares.format.read.row.Blanks;
import org.magicsquares.format.read.row.ReadLimits;

/** Makes and reads the bodies that the reader's tests use. */
public final class Bodies {
    public static final ReadLimits LIMITS = new ReadLimits(50, 200, 1000, 1 << 20);

    private Bodies() {}

    public static Reading.Held read(byte[] bytes, boolean puzzle) throws IOException {
        return (Reading.Held)
                GridReader.read(new ByteArrayInputStream(bytes), UTF_8, LIMITS, new Blanks(puzzle, ""), () -> {});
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
