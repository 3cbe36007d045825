package org.magicsquares.format.read.source;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;
import org.magicsquares.format.read.text.CellReader;
import tools.jackson.core.io.NumberOutput;

/** The rows of a NumPy array of integers or floats. A float is taken as the shortest decimal that gives it. */
public final class NpyRows {

    private final InputStream in;
    private final NpyHeader header;
    private final CellReader cellReader;
    private final long allRows;
    private final ByteBuffer buffer;

    /** The whole array, if it is stored by columns and is to be given by rows. */
    private final byte @Nullable [] stored;

    private int rows;

    /** Reads the header, and refuses an array that is past the limits or could hold no square. */
    public NpyRows(InputStream in, ReadContext context) throws IOException {
        this.in = in;
        this.header = NpyHeader.read(in);
        this.cellReader = new CellReader(context);
        this.allRows = (long) header.grids() * header.height();
        ReadLimits limits = context.limits();
        if (context.expected().isCube() && header.height() == header.width()) {
            limits.requireOrder(header.height());
        }
        context.meter().requireWithin(header.grids(), header.cells());
        boolean oneSquare = header.grids() == 1 && header.height() == header.width();
        boolean canBeHeld = oneSquare ? header.height() <= limits.heldOrder() : header.cells() <= limits.batchCells();
        boolean turned = header.byColumns() && canBeHeld;
        boolean staysTransposed = header.byColumns() && !canBeHeld;
        if (oneSquare) {
            limits.requireOrder(header.height());
        }
        boolean isEmpty = header.height() == 0 || header.width() == 0;
        boolean isTooWide = header.width() > ReadLimits.ROW_CELLS;
        boolean hasNoRowsToGive = staysTransposed && !oneSquare;
        if (isEmpty || isTooWide || hasNoRowsToGive) {
            throw header.notSquare();
        }
        if (staysTransposed) {
            context.notes()
                    .add(
                            "The array is stored by columns, and too large to turn, so its transpose was checked: rows here are its columns.");
        }
        this.buffer = ByteBuffer.allocate(header.width() * header.cellBytes()).order(header.byteOrder());
        this.stored = turned ? new byte[Math.toIntExact(header.cells() * header.cellBytes())] : null;
        if (stored != null && in.readNBytes(stored, 0, stored.length) < stored.length) {
            throw NpyHeader.unreadable("is cut short");
        }
    }

    /** Hands over a source of rows for each grid of a stack, or one for an array of two dimensions. */
    public void readAll(IOBiConsumer<LineSource, Shape> receiver) throws IOException {
        while (rows < allRows) {
            long end = rows + header.height();
            receiver.accept(() -> rows < end ? next() : null, header.shape().size() == 2 ? Shape.TABLE : Shape.GRID);
        }
        if (in.read() >= 0) {
            throw NpyHeader.unreadable("goes on after its array, as if there were several squares");
        }
    }

    private Row next() throws IOException {
        fillBuffer();
        RowBuilder row = new RowBuilder(new Place("row", rows++ % header.height() + 1), "", header.width());
        Cells cells = row.cells();
        while (buffer.hasRemaining()) {
            switch (header.type()) {
                case "i4" -> cells.add(buffer.getInt());
                case "i8" -> cells.add(buffer.getLong());
                case "i2" -> cells.add(buffer.getShort());
                case "i1" -> cells.add(buffer.get());
                case "u1" -> cells.add(Byte.toUnsignedLong(buffer.get()));
                case "u2" -> cells.add(buffer.getChar());
                case "u4" -> cells.add(Integer.toUnsignedLong(buffer.getInt()));
                case "u8" -> addUnsigned(buffer.getLong(), row);
                case "f4" -> addFloat(buffer.getFloat(), true, row);
                default -> addFloat(buffer.getDouble(), false, row);
            }
        }
        return row.buildExact(null);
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

    private static void addUnsigned(long bits, RowBuilder row) {
        if (bits >= 0) {
            row.cells().add(bits);
        } else {
            row.cells().add(BigFraction.of(new BigInteger(Long.toUnsignedString(bits))), CellForm.INTEGER);
        }
    }

    private void addFloat(double value, boolean single, RowBuilder row) {
        if (Double.isInfinite(value)) {
            throw NpyHeader.unreadable("has an infinity in " + row.place());
        }
        if (value == Math.rint(value) && Math.abs(value) < 0x1p63) {
            row.cells().add((long) value);
        } else if (Double.isNaN(value)) {
            row.cells().add(null, CellForm.of(CellType.BLANK));
        } else {
            // Before JDK 19, Double.toString does not always give the shortest digits. Jackson's fast writer does.
            String digits = single ? NumberOutput.toString((float) value, true) : NumberOutput.toString(value, true);
            cellReader.add(Exact.of(new BigDecimal(digits)), CellForm.INTEGER, row);
        }
    }
}
