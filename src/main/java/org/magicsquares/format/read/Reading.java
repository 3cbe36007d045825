package org.magicsquares.format.read;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;

/** A grid as it was read: held whole, or too large for that and still to come. */
public sealed interface Reading extends Closeable {
    @Override
    default void close() throws IOException {}

    /**
     * @param lettered by cell, the letters and expressions that stand in some of the grid's blanks
     * @param hasExpressions whether any of those is more than a single letter
     */
    record Held(Grid grid, Map<Integer, Linear> lettered, boolean hasExpressions, Notation notation, List<String> notes)
            implements Reading {}

    non-sealed interface Streamed extends Reading {

        int order();

        /**
         * Reads the rest, handing over each row in the first {@link #order} places of an array that may be reused.
         *
         * @return the notes
         */
        List<String> forEachRow(Consumer<long[]> consumer) throws IOException;
    }
}
