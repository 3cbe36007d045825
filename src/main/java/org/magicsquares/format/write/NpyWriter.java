package org.magicsquares.format.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/** NumPy's format, version 1.0: 32-bit cells when every number of the square fits, else 64-bit. */
final class NpyWriter {

    private static final String MAGIC = "\u0093NUMPY\1\0";
    private static final int HEADER_ALIGNMENT = 64;
    private static final int BUFFER_BYTES = 64 * 1024;

    private NpyWriter() {}

    static void write(SquareView view, OutputStream out) throws IOException {
        boolean narrow = view.least() >= Integer.MIN_VALUE && view.greatest() <= Integer.MAX_VALUE;
        int cellBytes = narrow ? Integer.BYTES : Long.BYTES;
        out.write(header(view.window(), cellBytes));
        ByteBuffer buffer = ByteBuffer.allocate(
                        (int) Math.min(BUFFER_BYTES, view.window().cells() * cellBytes))
                .order(ByteOrder.LITTLE_ENDIAN);
        int[] narrowed = new int[SquareView.STRETCH];
        view.forEachStretch((cells, count, endsRow) -> {
            if (buffer.remaining() < count * cellBytes) {
                out.write(buffer.array(), 0, buffer.position());
                buffer.clear();
            }
            if (narrow) {
                for (int k = 0; k < count; k++) {
                    narrowed[k] = (int) cells[k];
                }
                buffer.asIntBuffer().put(narrowed, 0, count);
            } else {
                buffer.asLongBuffer().put(cells, 0, count);
            }
            buffer.position(buffer.position() + count * cellBytes);
        });
        out.write(buffer.array(), 0, buffer.position());
    }

    private static byte[] header(Window window, int cellBytes) {
        String dictionary = Words.format(
                "{'descr': '<i%d', 'fortran_order': False, 'shape': (%d, %d), }",
                cellBytes, window.height(), window.width());
        int padding = Math.floorMod(-(MAGIC.length() + Short.BYTES + dictionary.length() + 1), HEADER_ALIGNMENT);
        String padded = dictionary + " ".repeat(padding) + "\n";
        return (MAGIC + (char) (padded.length() & 0xFF) + (char) (padded.length() >> 8) + padded).getBytes(ISO_8859_1);
    }
}
