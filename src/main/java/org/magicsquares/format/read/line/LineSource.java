package org.magicsquares.format.read.line;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of a file, whatever its format, one at a time. */
public interface LineSource {
    /** How far the rows can be taken as they stand. */
    enum Shape {
        /** They are the rows of one square, or its one flat list, and nothing else is among them. */
        GRID,
        /** They hold nothing but cells, and may be several squares. */
        TABLE,
        /** Titles, headings, totals and margins may surround each square. */
        TEXT,
        /** As text, and a row stops at its last cell that is not empty. */
        SHEET;

        public boolean isExact() {
            return this == GRID || this == TABLE;
        }
    }

    /** The next line, or null at the end. */
    @Nullable
    Line next() throws IOException;

    /** As {@link #next}, for a caller that has finished with each row before it asks for another. */
    default @Nullable Line nextReusingMemory() throws IOException {
        return next();
    }
}
