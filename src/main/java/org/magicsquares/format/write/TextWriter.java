package org.magicsquares.format.write;

import java.io.IOException;
import java.io.OutputStream;

/** Rows of numbers, each ended by one line feed, with no header. */
final class TextWriter {

    private static final byte[] LINE_END = {'\n'};

    private TextWriter() {}

    static void writeCsv(Sheet sheet, OutputStream out) throws IOException {
        NumberWriter numbers = new NumberWriter(out, sheet.window().cells());
        sheet.forEachStretch((cells, count, endsRow) -> {
            numbers.separated(cells, count);
            if (endsRow) {
                numbers.endWith(LINE_END);
            }
        });
        numbers.finish(0);
    }

    static void writeAligned(Sheet sheet, OutputStream out) throws IOException {
        NumberWriter numbers = new NumberWriter(out, sheet.window().cells());
        int width = sheet.widestNumber();
        sheet.forEachStretch((cells, count, endsRow) -> {
            numbers.aligned(cells, count, width);
            if (endsRow) {
                numbers.endWith(LINE_END);
            }
        });
        numbers.finish(0);
    }
}
