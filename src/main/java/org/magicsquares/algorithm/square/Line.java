package org.magicsquares.algorithm.square;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A row, a column or one of the two diagonals. A diagonal's index is 0. */
public record Line(Kind kind, int index) {

    public enum Kind {
        ROW,
        COLUMN,
        DIAGONAL,
        ANTIDIAGONAL
    }

    /** The rows, then the columns, then the diagonal and the antidiagonal. */
    public static List<Line> all(int order) {
        List<Line> lines = new ArrayList<>();
        IntStream.range(0, order).forEach(i -> lines.add(new Line(Kind.ROW, i)));
        IntStream.range(0, order).forEach(i -> lines.add(new Line(Kind.COLUMN, i)));
        lines.add(new Line(Kind.DIAGONAL, 0));
        lines.add(new Line(Kind.ANTIDIAGONAL, 0));
        return lines;
    }

    /** Its cells' indexes in a grid read row by row. */
    public int[] cells(int order) {
        int[] cells = new int[order];
        Arrays.setAll(cells, k -> switch (kind) {
            case ROW -> index * order + k;
            case COLUMN -> k * order + index;
            case DIAGONAL -> k * order + k;
            case ANTIDIAGONAL -> k * order + order - 1 - k;
        });
        return cells;
    }

    public boolean holds(Position cell, int order) {
        return switch (kind) {
            case ROW -> cell.row() == index;
            case COLUMN -> cell.column() == index;
            case DIAGONAL -> cell.row() == cell.column();
            case ANTIDIAGONAL -> cell.row() + cell.column() == order - 1;
        };
    }

    public String inWords() {
        return switch (kind) {
            case ROW -> "row " + (index + 1);
            case COLUMN -> "column " + (index + 1);
            case DIAGONAL -> "the diagonal from the top left";
            case ANTIDIAGONAL -> "the diagonal from the top right";
        };
    }
}
