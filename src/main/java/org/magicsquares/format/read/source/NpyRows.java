package org.magicsquares.format.read.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import tools.jackson.core.io.NumberOutput;

/** The rows of a NumPy array of integers or floats. A float is taken as the shortest decimal that gives it. */
public final class NpyRows implements RowSource {

    public static final String MAGIC = "\u0093NUMPY";

    private static final int LONGEST_HEADER = 10_000;
    private static final Pattern TYPE = Pattern.compile("'descr': *'([<>|=])([iu][1248]|f[248])'");
    private static final Pattern SHAPE = Pattern.compile("'shape': *\\((\\d{1,9})L?, *(?:(\\d{1,9})L?,? *)?\\)");

    private final InputStream in;
    private final String type;
    private final boolean byColumns;
    private final int height;
    private final int width;
    private final ByteBuffer buffer;
    private int rows;

    public NpyRows(InputStream in, ReadLimits limits) throws IOException {
        this.in = in;
        int version = read(MAGIC.length() + 2).get(MAGIC.length());
        int length =
                version == 1 ? read(Short.BYTES).getChar() : read(Integer.BYTES).getInt();
        if (length < 0 || length > LONGEST_HEADER) {
            throw unreadable("has a damaged header");
        }
        String header = new String(read(length).array(), ISO_8859_1);
        Matcher descr = TYPE.matcher(header);
        Matcher shape = SHAPE.matcher(header);
        if (!descr.find() || !shape.find()) {
            throw unreadable("must hold a two-dimensional array of integers or floats, but its header is "
                    + Words.quote(header));
        }
        boolean flat = shape.group(2) == null;
        type = descr.group(2);
        if (type.equals("f2")) {
            throw unreadable(
                    "holds float16, which is too coarse to check sums in. Convert it with astype(int) or astype(float)");
        }
        byColumns = !flat && header.matches("(?s).*'fortran_order': *True.*");
        height = flat ? 1 : Integer.parseInt(shape.group(1));
        width = Integer.parseInt(shape.group(flat ? 1 : 2));
        if ((!flat && height != width) || width == 0 || (flat && width > ReadLimits.ROW_CELLS)) {
            throw new Refusal(
                    Refusal.Kind.NOT_SQUARE,
                    "The array has %s and %s. A magic square has as many of each.",
                    Words.count(height, "row"),
                    Words.count(width, "column"));
        }
        limits.requireOrder(height);
        buffer = ByteBuffer.allocate(width * (type.charAt(1) - '0'))
                .order(descr.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public Shape shape() {
        return Shape.EXACT;
    }

    @Override
    public boolean byColumns() {
        return byColumns;
    }

    @Override
    public @Nullable Row next() throws IOException {
        if (rows == height) {
            if (in.read() >= 0) {
                throw unreadable("goes on after its array, as if there were several squares");
            }
            return null;
        }
        rows++;
        if (in.readNBytes(buffer.clear().array(), 0, buffer.capacity()) < buffer.capacity()) {
            throw unreadable("is cut short in row " + rows + " of " + height);
        }
        Row.Builder row = new Row.Builder(new Row.Place("row", rows), "the npy array", width);
        while (buffer.hasRemaining()) {
            switch (type) {
                case "i4" -> row.add(buffer.getInt());
                case "i8" -> row.add(buffer.getLong());
                case "i2" -> row.add(buffer.getShort());
                case "i1" -> row.add(buffer.get());
                case "u1" -> row.add(Byte.toUnsignedLong(buffer.get()));
                case "u2" -> row.add(buffer.getChar());
                case "u4" -> row.add(Integer.toUnsignedLong(buffer.getInt()));
                case "u8" -> addUnsigned(buffer.getLong(), row);
                case "f4" -> addFloat(buffer.getFloat(), true, row);
                default -> addFloat(buffer.getDouble(), false, row);
            }
        }
        return row.role(height == 1 ? Row.Role.LIST : Row.Role.PLAIN).build();
    }

    private static void addUnsigned(long bits, Row.Builder row) {
        if (bits >= 0) {
            row.add(bits);
        } else {
            row.add(BigFraction.of(new BigInteger(Long.toUnsignedString(bits))), CellType.NUMBER);
        }
    }

    private static void addFloat(double value, boolean single, Row.Builder row) {
        if (Double.isInfinite(value)) {
            throw unreadable("has an infinity in " + row.place());
        }
        if (value == Math.rint(value) && Math.abs(value) < 0x1p63) {
            row.add((long) value);
        } else if (Double.isNaN(value)) {
            row.add(null, CellType.BLANK);
        } else {
            // Before JDK 19, Double.toString does not always give the shortest digits. Jackson's fast writer does.
            String digits = single ? NumberOutput.toString((float) value, true) : NumberOutput.toString(value, true);
            row.add(Exact.of(new BigDecimal(digits)), CellType.NUMBER);
        }
    }

    private ByteBuffer read(int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw unreadable("is cut short in its header");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Refusal unreadable(String fault) {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID, "The npy file %s. Save one square array with numpy.save.", fault);
    }
}
