package org.magicsquares.algorithm.solve.search;

import java.util.Arrays;

/** Different values in ascending order, with a quick way from a value to its index. */
final class SortedValues {
    private static final int WIDEST_TABLE = 1 << 16;

    private final long[] values;
    /** For a value less the smallest, the index of the first value that is no less; empty if they are too far apart. */
    private final int[] ceilings;

    SortedValues(long[] values) {
        this.values = values;
        long span = values.length == 0 ? 0 : values[values.length - 1] - values[0] + 1;
        this.ceilings = new int[span <= WIDEST_TABLE ? (int) span : 0];
        for (int offset = 0, index = 0; offset < ceilings.length; offset++) {
            ceilings[offset] = index;
            index += values[index] == values[0] + offset ? 1 : 0;
        }
    }

    long[] all() {
        return values;
    }

    /** The index of the first value that is at least this, or the number of values. */
    int ceiling(long value) {
        long offset = value - values[0];
        if (offset <= 0) {
            return 0;
        }
        if (offset < ceilings.length) {
            return ceilings[(int) offset];
        }
        int found = ceilings.length > 0 ? values.length : Arrays.binarySearch(values, value);
        return found < 0 ? ~found : found;
    }

    /** Or -1. */
    int indexOf(long value) {
        int index = ceiling(value);
        return index < values.length && values[index] == value ? index : -1;
    }
}
