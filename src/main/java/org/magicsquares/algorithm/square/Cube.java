package org.magicsquares.algorithm.square;

import java.math.BigInteger;

/** A cube of integers as a function, like a {@link Square}: any stretch of a row costs only its own length. */
public interface Cube {

    int order();

    /** Writes the cells of columns {@code from} (inclusive) to {@code to} (exclusive) at {@code into[offset]}. */
    void fill(int layer, int row, int from, int to, long[] into, int offset);

    /** How many cells it has. That fits a long to order 2,000,000. */
    static long cells(int order) {
        return (long) order * order * order;
    }

    /** The line total of a magic cube of 1..n³. */
    static BigInteger magicConstant(int order) {
        return BigInteger.valueOf(cells(order) + 1)
                .multiply(BigInteger.valueOf(order))
                .shiftRight(1);
    }
}
