package org.magicsquares.format.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Joiner;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.magicsquares.algorithm.square.Words;

/** NumPy's format, version 1.0: 32-bit cells when every number fits, else 64-bit. */
final class NpyWriter {

    private static final String MAGIC = "\u0093NUMPY\1\0";
    private static final int HEADER_ALIGNMENT = 64;
    private static final int BUFFER_BYTES = 64 * 1024;

    private NpyWriter() {}

    static void write(IntegerArray array, OutputStream out) throws IOException {
        boolean narrow = array.least() >= Integer.MIN_VALUE && array.greatest() <= Integer.MAX_VALUE;
        int cellBytes = narrow ? Integer.BYTES : Long.BYTES;
        out.write(header(array.shape(), cellBytes));
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(BUFFER_BYTES, array.cells() * cellBytes))
                .order(ByteOrder.LITTLE_ENDIAN);
        int[] narrowed = new int[IntegerArray.STRETCH];
        array.forEachStretch((cells, count, ends) -> {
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

    private static byte[] header(List<Integer> shape, int cellBytes) {
        String dictionary = Words.format(
                "{'descr': '<i%d', 'fortran_order': False, 'shape': (%s), }",
                cellBytes, Joiner.on(", ").join(shape));
        int padding = Math.floorMod(-(MAGIC.length() + Short.BYTES + dictionary.length() + 1), HEADER_ALIGNMENT);
        String padded = dictionary + " ".repeat(padding) + "\n";
        return (MAGIC + (char) (padded.length() & 0xFF) + (char) (padded.length() >> 8) + padded).getBytes(ISO_8859_1);
    }
}
