package org.magicsquares.algorithm.square;

/** A cell's place, or a move from one place to another. */
public record Position(int row, int column) {

    /** The place of the cell that is {@code index} cells into a grid read row by row. */
    public static Position of(int index, int order) {
        return new Position(index / order, index % order);
    }

    public int index(int order) {
        return row * order + column;
    }

    public String inWords() {
        return "row " + (row + 1) + ", column " + (column + 1);
    }
}
