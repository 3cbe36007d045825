package org.magicsquares.algorithm.square;

/** A square that was found by search, so that it has no formula and is held row by row. */
public record StoredSquare(int order, int[] cells) implements Square {

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        int start = row * order + from;
        for (int k = 0; k < to - from; k++) {
            into[offset + k] = cells[start + k];
        }
    }
}
