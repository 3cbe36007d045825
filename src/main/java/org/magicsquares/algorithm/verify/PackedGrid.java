package org.magicsquares.algorithm.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Symmetry;

/** A full grid in few bytes, for keeping very many: a small number takes one. Equal grids give equal bytes. */
public final class PackedGrid {
    private static final byte SHORT = -1;
    private static final byte INT = -2;
    private static final byte FRACTION = -3;
    private static final byte LONG = -4;

    private final int order;
    private final byte[] bytes;

    public PackedGrid(Grid grid) {
        this.order = grid.order();
        ByteBuffer out = ByteBuffer.allocate(
                grid.rows().stream().mapToInt(PackedGrid::length).sum());
        for (NumberList row : grid.rows()) {
            for (int column = 0; column < order; column++) {
                put(row, column, out);
            }
        }
        this.bytes = out.array();
    }

    /** A grid that is given row by row, as it is after a turn or reflection. */
    PackedGrid(NumberList cells, int order, Symmetry symmetry) {
        this.order = order;
        Symmetry back = symmetry.inverse();
        int corner = back.move(0, order);
        int across = back.move(1, order) - corner;
        int down = back.move(order, order) - corner;
        ByteBuffer out = ByteBuffer.allocate(length(cells));
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                put(cells, corner + row * down + column * across, out);
            }
        }
        this.bytes = out.array();
    }

    private static int length(NumberList cells) {
        int length = 0;
        for (int index = 0; index < cells.size(); index++) {
            length += length(cells, index);
        }
        return length;
    }

    private static int length(NumberList cells, int index) {
        long value = cells.longAt(index);
        if (!cells.isLong(index)) {
            return 1
                    + 2 * Character.BYTES
                    + cells.numerator(index).toByteArray().length
                    + cells.denominator(index).toByteArray().length;
        }
        if (value >= 0 && value <= Byte.MAX_VALUE) {
            return 1;
        }
        if (value == (short) value) {
            return 1 + Short.BYTES;
        }
        return 1 + (value == (int) value ? Integer.BYTES : Long.BYTES);
    }

    private static void put(NumberList cells, int index, ByteBuffer out) {
        long value = cells.longAt(index);
        if (!cells.isLong(index)) {
            byte[] top = cells.numerator(index).toByteArray();
            byte[] bottom = cells.denominator(index).toByteArray();
            out.put(FRACTION)
                    .putChar((char) top.length)
                    .put(top)
                    .putChar((char) bottom.length)
                    .put(bottom);
        } else if (value >= 0 && value <= Byte.MAX_VALUE) {
            out.put((byte) value);
        } else if (value == (short) value) {
            out.put(SHORT).putShort((short) value);
        } else if (value == (int) value) {
            out.put(INT).putInt((int) value);
        } else {
            out.put(LONG).putLong(value);
        }
    }

    public Grid unpacked() {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<NumberList> rows =
                Stream.generate(() -> new NumberList(order)).limit(order).toList();
        for (int index = 0; index < order * order; index++) {
            NumberList row = rows.get(index / order);
            byte tag = in.get();
            switch (tag) {
                case SHORT -> row.add(in.getShort());
                case INT -> row.add(in.getInt());
                case LONG -> row.add(in.getLong());
                case FRACTION -> row.add(BigFraction.of(integer(in), integer(in)));
                default -> row.add(tag);
            }
        }
        return new Grid(rows);
    }

    private static BigInteger integer(ByteBuffer in) {
        byte[] digits = new byte[in.getChar()];
        in.get(digits);
        return new BigInteger(digits);
    }

    public int size() {
        return bytes.length;
    }

    /** Short whatever the grid, and equal only for equal grids: a small one's own bytes, or else their SHA-256. */
    String key() {
        return new String(
                bytes.length < 32 ? bytes : Hashing.sha256().hashBytes(bytes).asBytes(), ISO_8859_1);
    }
}
