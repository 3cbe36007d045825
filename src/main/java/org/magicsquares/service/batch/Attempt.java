package org.magicsquares.service.batch;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Place;

/**
 * A grid that a pupil handed in, as far as it bears on their mark.
 *
 * @param index that of its entry
 * @param order null if its rows make no square
 * @param isFull whether every cell has been filled
 * @param why what is wrong with it, or how a passing square differs from the method's; empty for nothing
 */
record Attempt(int index, Place place, @Nullable Integer order, boolean isFull, boolean passes, Supplier<String> why) {

    /** With its words worked out, so that it no longer holds its grid. */
    Attempt settled() {
        String words = why.get();
        return new Attempt(index, place, order, isFull, passes, () -> words);
    }

    /** Of two attempts at one order, the later is marked, unless only the earlier is full. */
    boolean replaces(Attempt earlier) {
        return isFull || !earlier.isFull;
    }
}
