package org.magicsquares.algorithm.construct;

import java.util.function.IntToLongFunction;
import org.magicsquares.algorithm.square.Square;

/** A core inside any number of {@link Border}s. A cell's ring gives its value without recursion. */
record BorderedSquare(int order, Square core) implements Square {

    /** A border's fixed start and its corners lie within this many cells of a stretch's ends. */
    private static final int IRREGULAR = 8;

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        int rings = (order - core.order()) / 2;
        int depth = Math.min(rings, Math.min(row, order - 1 - row));
        int shift = offset - from;
        fillSide(row, from, Math.min(to, depth), true, into, shift);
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
        fillSide(row, Math.max(from, order - depth), to, false, into, shift);
    }

    /** The left or right columns of the rings outside this row's own. */
    private void fillSide(int row, int start, int end, boolean left, long[] into, int shift) {
        fillStretch(start, end, into, shift, column -> {
            int ring = left ? column : order - 1 - column;
            int entry = Border.left(order - 2 * ring, row - ring);
            return value(ring, left ? entry : -entry);
        });
    }

    /** The top or bottom row of one ring. A bottom corner is the partner of the far top one. */
    private void fillEdge(boolean top, int ring, int start, int end, long[] into, int shift) {
        int size = order - 2 * ring;
        int sign = top ? 1 : -1;
        IntToLongFunction cell = column -> value(ring, sign * Border.top(size, column - ring));
        fillStretch(start, Math.min(end, order / 2), into, shift, cell);
        fillStretch(Math.max(start, order / 2), end, into, shift, cell);
        for (int corner : new int[] {0, size - 1}) {
            if (!top && ring + corner >= start && ring + corner < end) {
                into[shift + ring + corner] = value(ring, -Border.top(size, size - 1 - corner));
            }
        }
    }

    /** Away from a stretch's ends, cells four apart are a quadratic in the column, so three of them give the next. */
    private static void fillStretch(int start, int end, long[] into, int shift, IntToLongFunction cell) {
        int column = start;
        for (; column < Math.min(end, start + IRREGULAR + 12); column++) {
            into[shift + column] = cell.applyAsLong(column);
        }
        for (; column < end - IRREGULAR; column++) {
            int k = shift + column;
            into[k] = 3 * (into[k - 4] - into[k - 8]) + into[k - 12];
        }
        for (; column < end; column++) {
            into[shift + column] = cell.applyAsLong(column);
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
