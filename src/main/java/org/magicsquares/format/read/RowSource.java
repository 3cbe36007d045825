package org.magicsquares.format.read;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a file, whatever its format, one at a time. */
interface RowSource {

    /** The next row, or null at the end. */
    @Nullable
    Row next() throws IOException;
}
