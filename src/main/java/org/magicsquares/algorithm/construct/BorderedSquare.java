package org.magicsquares.algorithm.construct;

import org.magicsquares.algorithm.square.Square;

/** A core inside any number of {@link Border}s. A cell's ring gives its value without recursion. */
record BorderedSquare(int order, Square core) implements Square {

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        int rings = (order - core.order()) / 2;
        int depth = Math.min(rings, Math.min(row, order - 1 - row));
        int shift = offset - from;
        for (int column = from; column < Math.min(to, depth); column++) {
            into[shift + column] = value(column, Border.left(order - 2 * column, row - column));
        }
        int start = Math.max(from, depth);
        int end = Math.min(to, order - depth);
        if (start < end && depth == rings) {
            core.fill(row - rings, start - rings, end - rings, into, shift + start);
            long added = usedOutside(rings);
            for (int k = shift + start; k < shift + end; k++) {
                into[k] += added;
            }
        } else {
            fillEdge(row == depth, depth, start, end, into, shift);
        }
        for (int column = Math.max(from, order - depth); column < to; column++) {
            int ring = order - 1 - column;
            into[shift + column] = value(ring, -Border.left(order - 2 * ring, row - ring));
        }
    }

    /** The top or bottom row of one ring. */
    private void fillEdge(boolean top, int ring, int start, int end, long[] into, int shift) {
        int size = order - 2 * ring;
        for (int column = start; column < end; column++) {
            int along = column - ring;
            boolean corner = along == 0 || along == size - 1;
            int entry = Border.top(size, corner && !top ? size - 1 - along : along);
            into[shift + column] = value(ring, top ? entry : -entry);
        }
    }

    private long value(int ring, int entry) {
        long small = usedOutside(ring);
        return entry + small + ((entry >> 31) & ((long) order * order + 1 - 2 * small));
    }

    /** How many small numbers the rings outside this one take. */
    private long usedOutside(int ring) {
        return 2L * ring * (order - ring);
    }
}
