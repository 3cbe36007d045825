package org.magicsquares.algorithm.verify;

import org.magicsquares.algorithm.square.Position;

/** A cell's place in a cube, counted from 0, or a move from one place to another. */
record CubeCell(int layer, int row, int column) {

    /** The place of the cell that is {@code index} cells into a cube read layer by layer, and row by row. */
    static CubeCell of(int index, int order) {
        return new CubeCell(index / order / order, index / order % order, index % order);
    }

    int index(int order) {
        return (layer * order + row) * order + column;
    }

    String inWords() {
        return "layer " + (layer + 1) + ", " + new Position(row, column).inWords();
    }
}
