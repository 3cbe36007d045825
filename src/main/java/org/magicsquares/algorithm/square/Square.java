package org.magicsquares.algorithm.square;

import java.util.Objects;

/** A square of integers as a function: any stretch of a row costs only its own length. */
public interface Square {

    int order();

    /** Writes the cells of columns {@code from} (inclusive) to {@code to} (exclusive) at {@code into[offset]}. */
    void fill(int row, int from, int to, long[] into, int offset);

    default long at(int row, int column) {
        Objects.checkIndex(row, order());
        Objects.checkIndex(column, order());
        long[] cell = new long[1];
        fill(row, column, column + 1, cell, 0);
        return cell[0];
    }

    default long[] row(int row) {
        Objects.checkIndex(row, order());
        long[] cells = new long[order()];
        fill(row, 0, cells.length, cells, 0);
        return cells;
    }

    /** The line total of a magic square of 1..n². It fits a long to order 2,000,000. */
    static long magicConstant(int order) {
        return order * ((long) order * order + 1) / 2;
    }
}
