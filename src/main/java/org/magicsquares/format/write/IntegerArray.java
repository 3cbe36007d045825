package org.magicsquares.format.write;

import java.io.IOException;
import java.util.List;

/** The integers of a square or a cube, as the streaming writers see them: a stretch of a row at a time. */
interface IntegerArray {

    /** The longest stretch of a row that a writer takes at once: it stays in the processor's first cache. */
    int STRETCH = 1024;

    /** The largest part of the array that a stretch brings to an end. */
    enum Ends {
        NOTHING,
        ROW,
        LAYER,
        ARRAY
    }

    interface StretchConsumer {
        void accept(long[] cells, int count, Ends ends) throws IOException;
    }

    /** Its length in each dimension. The last is the length of a row. */
    List<Integer> shape();

    /** No cell is below this, or above {@link #greatest}. */
    long least();

    long greatest();

    /** Hands over the cells in reading order. */
    void forEachStretch(StretchConsumer consumer) throws IOException;

    default long cells() {
        long cells = 1;
        for (int length : shape()) {
            cells *= length;
        }
        return cells;
    }

    /** The most characters that a number takes. */
    default int widestNumber() {
        return Math.max(
                Long.toString(least()).length(), Long.toString(greatest()).length());
    }
}
