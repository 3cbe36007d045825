package org.magicsquares.algorithm.square;

import java.util.List;
import java.util.stream.Stream;

/** The eight ways to turn or reflect a square. Turns are clockwise. */
public enum Symmetry {
    IDENTITY,
    ROTATE_90,
    ROTATE_180,
    ROTATE_270,
    FLIP_LEFT_RIGHT,
    FLIP_UP_DOWN,
    TRANSPOSE,
    ANTITRANSPOSE;

    private static final Symmetry[] ALL = values();

    /** The index that the cell at {@code index} moves to, in a grid read row by row. */
    public int move(int index, int order) {
        int row = index / order;
        int column = index % order;
        int last = order - 1;
        return switch (this) {
            case IDENTITY -> index;
            case ROTATE_90 -> column * order + last - row;
            case ROTATE_180 -> (last - row) * order + last - column;
            case ROTATE_270 -> (last - column) * order + row;
            case FLIP_LEFT_RIGHT -> row * order + last - column;
            case FLIP_UP_DOWN -> (last - row) * order + column;
            case TRANSPOSE -> column * order + row;
            case ANTITRANSPOSE -> (last - column) * order + last - row;
        };
    }

    /** The least of a full grid's rotations and reflections, compared cell by cell. */
    public static Grid smallest(Grid grid) {
        return toSmallest(grid.flat(), grid.order()).applyTo(grid);
    }

    /** The one that takes a full grid, given row by row, to its {@link #smallest}. */
    public static Symmetry toSmallest(NumberList cells, int order) {
        Symmetry best = IDENTITY;
        for (Symmetry each : ALL) {
            int sign = 0;
            for (int index = 0; sign == 0 && each != best && index < cells.size(); index++) {
                sign = cells.compare(each.move(index, order), best.move(index, order));
            }
            best = sign < 0 ? each : best;
        }
        return best.inverse();
    }

    public Symmetry inverse() {
        return this == ROTATE_90 ? ROTATE_270 : this == ROTATE_270 ? ROTATE_90 : this;
    }

    public Grid applyTo(Grid grid) {
        Symmetry inverse = inverse();
        int n = grid.order();
        List<NumberList> rows =
                Stream.generate(() -> new NumberList(n)).limit(n).toList();
        for (int index = 0; index < n * n; index++) {
            int from = inverse.move(index, n);
            rows.get(index / n).addFrom(grid.rows().get(from / n), from % n);
        }
        return new Grid(rows);
    }
}
