package org.magicsquares.format.read.source;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;
import org.magicsquares.format.read.text.CellReader;
import tools.jackson.core.io.NumberOutput;

/** The rows of a NumPy array of integers or floats. A float is taken as the shortest decimal that gives it. */
public final class NpyRows implements RowSource {

    private final InputStream in;
    private final NpyHeader header;
    private final CellReader cellReader;
    private final long allRows;
    private final ByteBuffer buffer;

    /** The whole array, if it is stored by columns and is to be given by rows. */
    private final byte @Nullable [] stored;

    private int rows;

    /** @param turned whether an array that is stored by columns is held whole, so that its true rows can be given */
    public NpyRows(InputStream in, NpyHeader header, CellReader cellReader, boolean turned) throws IOException {
        this.in = in;
        this.header = header;
        this.cellReader = cellReader;
        this.allRows = (long) header.grids() * header.height();
        this.buffer = ByteBuffer.allocate(header.width() * header.cellBytes()).order(header.byteOrder());
        this.stored =
                turned && header.byColumns() ? new byte[Math.toIntExact(header.cells() * header.cellBytes())] : null;
        if (stored != null && in.readNBytes(stored, 0, stored.length) < stored.length) {
            throw NpyHeader.unreadable("is cut short");
        }
    }

    @Override
    public Shape shape() {
        return Shape.EXACT;
    }

    @Override
    public boolean byColumns() {
        return header.byColumns() && stored == null;
    }

    @Override
    public @Nullable Row next() throws IOException {
        if (rows == allRows) {
            if (in.read() >= 0) {
                throw NpyHeader.unreadable("goes on after its array, as if there were several squares");
            }
            return null;
        }
        fillBuffer();
        Row.Builder row =
                new Row.Builder(new Row.Place("row", rows++ % header.height() + 1), "the npy array", header.width());
        while (buffer.hasRemaining()) {
            switch (header.type()) {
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
        return row.role(header.height() == 1 ? Row.Role.LIST : Row.Role.PLAIN).build();
    }

    private void fillBuffer() throws IOException {
        byte[] bytes = buffer.clear().array();
        if (stored != null) {
            int size = header.cellBytes();
            int first = rows / header.height() + rows % header.height() * header.grids();
            for (int column = 0; column < header.width(); column++) {
                System.arraycopy(stored, (first + column * (int) allRows) * size, bytes, column * size, size);
            }
        } else if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
            throw NpyHeader.unreadable("is cut short in row " + (rows + 1) + " of " + allRows);
        }
    }

    private static void addUnsigned(long bits, Row.Builder row) {
        if (bits >= 0) {
            row.add(bits);
        } else {
            row.add(BigFraction.of(new BigInteger(Long.toUnsignedString(bits))), CellType.NUMBER);
        }
    }

    private void addFloat(double value, boolean single, Row.Builder row) {
        if (Double.isInfinite(value)) {
            throw NpyHeader.unreadable("has an infinity in " + row.place());
        }
        if (value == Math.rint(value) && Math.abs(value) < 0x1p63) {
            row.add((long) value);
        } else if (Double.isNaN(value)) {
            row.add(null, CellType.BLANK);
        } else {
            // Before JDK 19, Double.toString does not always give the shortest digits. Jackson's fast writer does.
            String digits = single ? NumberOutput.toString((float) value, true) : NumberOutput.toString(value, true);
            cellReader.add(Exact.of(new BigDecimal(digits)), CellType.NUMBER, row);
        }
    }
}
