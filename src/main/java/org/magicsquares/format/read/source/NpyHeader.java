package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.math.LongMath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/**
 * What a NumPy file says of its array.
 *
 * @param type the kind and size of a cell, such as i8
 * @param shape from one to three lengths
 */
public record NpyHeader(String type, ByteOrder byteOrder, boolean byColumns, List<Integer> shape) {
    public static final String MAGIC = "\u0093NUMPY";

    private static final int LONGEST = 10_000;
    /** "'descr': '<i8'". */
    private static final Pattern TYPE = Pattern.compile("'descr': *'([<>|=])([iu][1248]|f[248])'");
    /** "'shape': (3, 3)", or Python 2's "(3L, 3L)". */
    private static final Pattern SHAPE =
            Pattern.compile("'shape': *\\((\\d{1,9}L?, *(?:\\d{1,9}L?(?:, *\\d{1,9}L?)?,? *)?)\\)");

    static NpyHeader read(InputStream in) throws IOException {
        int version = read(in, MAGIC.length() + 2).get(MAGIC.length());
        int length = version == 1
                ? read(in, Short.BYTES).getChar()
                : read(in, Integer.BYTES).getInt();
        if (length < 0 || length > LONGEST) {
            throw unreadable("has a damaged header");
        }
        String header = new String(read(in, length).array(), ISO_8859_1);
        Matcher descr = TYPE.matcher(header);
        Matcher shape = SHAPE.matcher(header);
        if (!descr.find()) {
            throw unreadable("must hold integers or floats, but its header is " + Words.quote(header));
        }
        if (!shape.find()) {
            throw unreadable("must have two dimensions for a square, or three for a batch or a cube");
        }
        if (descr.group(2).equals("f2")) {
            throw unreadable(
                    "holds float16, which is too coarse to check a square in. Convert it with astype(int) or astype(float)");
        }
        List<Integer> lengths =
                Stream.of(shape.group(1).split("\\D+")).map(Integer::valueOf).toList();
        return new NpyHeader(
                descr.group(2),
                descr.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                lengths.size() > 1 && header.matches("(?s).*'fortran_order': *True.*"),
                lengths);
    }

    int grids() {
        return shape.size() == 3 ? shape.get(0) : 1;
    }

    int height() {
        return shape.size() == 1 ? 1 : shape.get(shape.size() - 2);
    }

    int width() {
        return shape.get(shape.size() - 1);
    }

    /** At most {@link Long#MAX_VALUE}. */
    long cells() {
        return LongMath.saturatedMultiply((long) height() * width(), grids());
    }

    int cellBytes() {
        return type.charAt(1) - '0';
    }

    Refusal notSquare() {
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The array has %s and %s. A magic square has as many of each.",
                Words.count(height(), "row"),
                Words.count(width(), "column"));
    }

    private static ByteBuffer read(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw unreadable("is cut short in its header");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static Refusal unreadable(String fault) {
        return new Refusal(Refusal.Kind.UNREADABLE_GRID, "The npy file %s. Save one array with numpy.save.", fault);
    }
}
