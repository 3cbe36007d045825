package org.magicsquares.algorithm.square;

import static com.google.common.base.Preconditions.checkArgument;

/** A square that was found by search, so that it has no formula and is held row by row. */
public record StoredSquare(int order, int[] cells) implements Square {
    public StoredSquare {
        checkArgument(order >= 1 && cells.length == (long) order * order, "Order %s needs n² cells", order);
    }

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        int start = row * order + from;
        for (int k = 0; k < to - from; k++) {
            into[offset + k] = cells[start + k];
        }
    }
}
