package org.magicsquares.format.read.row;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a file, whatever its format, one at a time. */
public interface RowSource extends Closeable {
    /** How far the rows can be taken as they stand. */
    enum Shape {
        /** They are the grid's rows, and nothing else is among them. */
        EXACT,
        /** Titles, headings, totals and margins may surround the grid. */
        TEXT,
        /** As text, and a row stops at its last cell that is not empty. */
        SHEET
    }

    Shape shape();

    /** The next row, or null at the end. */
    @Nullable
    Row next() throws IOException;

    /** As {@link #next}, for a caller that has finished with each row before it asks for another. */
    default @Nullable Row lend() throws IOException {
        return next();
    }

    /** Whether the rows so far are the grid's columns. */
    default boolean byColumns() {
        return false;
    }

    /** Frees what the source itself holds. The body stays open. */
    @Override
    default void close() throws IOException {}
}
