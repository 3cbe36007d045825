package org.magicsquares.format.read;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;

/** A grid as it was read: held whole, or too large for that and still to come. */
public sealed interface Reading extends Closeable {
    @Override
    default void close() throws IOException {}

    record Held(Grid grid, Notation notation, List<String> notes) implements Reading {}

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
