package org.magicsquares.format.read;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a file, whatever its format, one at a time. */
interface RowSource {

    /** The next row, or null at the end. */
    @Nullable
    Row next() throws IOException;

    /** As {@link #next}, for a caller that is done with the row's cells before it asks for another. */
    default @Nullable Row lend() throws IOException {
        return next();
    }
}
