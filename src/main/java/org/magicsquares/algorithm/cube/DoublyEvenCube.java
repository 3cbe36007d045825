package org.magicsquares.algorithm.cube;

import org.magicsquares.algorithm.square.Cube;

/**
 * A magic cube whose order is a multiple of 4, made as Dürer's square is: count through the cells, and count backwards in
 * half of them.
 *
 * <p>Count the layer i, the row j and the column k from 0, and let v = n²·i + n·j + k + 1. The cell is n³ + 1 − v if
 * ⌈i/2⌉ + ⌈j/2⌉ + ⌈k/2⌉ is odd, and otherwise v. So along any row, column or pillar the pattern repeats every four cells:
 *
 * <pre>
 * forwards  backwards  backwards  forwards        or the reverse
 * </pre>
 *
 * The outer two counts add up to the same as the inner two, so each four cells add to 2·(n³ + 1).
 *
 * <p>Source: the usual exchange of opposite cells in a doubly even square, taken to three dimensions. Cost: one addition
 * for each cell.
 */
record DoublyEvenCube(int order) implements Cube {

    private static final int PERIOD = 4;

    @Override
    public void fill(int layer, int row, int from, int to, long[] into, int offset) {
        long oppositeSum = Cube.cells(order) + 1;
        long rowStart = ((long) layer * order + row) * order + 1;
        int end = offset + to - from;
        // Every fourth cell counts in the same direction, so the stretch is four runs that are woven together.
        for (int column = from; column < from + PERIOD; column++) {
            boolean backwards = (halfRoundedUp(layer) + halfRoundedUp(row) + halfRoundedUp(column)) % 2 == 1;
            long cell = backwards ? oppositeSum - (rowStart + column) : rowStart + column;
            long step = backwards ? -PERIOD : PERIOD;
            for (int at = offset + column - from; at < end; at += PERIOD, cell += step) {
                into[at] = cell;
            }
        }
    }

    private static int halfRoundedUp(int coordinate) {
        return (coordinate + 1) / 2;
    }
}
