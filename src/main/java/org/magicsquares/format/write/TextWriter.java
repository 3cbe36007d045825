package org.magicsquares.format.write;

import java.io.IOException;
import java.io.OutputStream;

/** Rows of numbers, each ended by one line feed, with no header. */
final class TextWriter {

    private static final byte[] LINE_END = {'\n'};

    private TextWriter() {}

    static void writeCsv(SquareView view, OutputStream out) throws IOException {
        NumberWriter numbers = new NumberWriter(out, view.window().cells());
        view.forEachStretch((cells, count, endsRow) -> {
            numbers.separated(cells, count);
            if (endsRow) {
                numbers.endWith(LINE_END);
            }
        });
        numbers.finish(0);
    }

    static void writeAligned(SquareView view, OutputStream out) throws IOException {
        NumberWriter numbers = new NumberWriter(out, view.window().cells());
        int width = view.widestNumber();
        view.forEachStretch((cells, count, endsRow) -> {
            numbers.aligned(cells, count, width);
            if (endsRow) {
                numbers.endWith(LINE_END);
            }
        });
        numbers.finish(0);
    }
}
