package org.magicsquares.algorithm.compare;

import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/** Where each of a square's numbers stands. Cells are counted row by row from 0. */
final class Places {
    private final int order;
    private final int[] cells;

    private Places(int order, int[] cells) {
        this.order = order;
        this.cells = cells;
    }

    /** @param square holds each of 1..n² */
    static Places of(Square square) {
        int n = square.order();
        int[] cells = new int[n * n];
        for (int row = 0; row < n; row++) {
            long[] numbers = square.row(row);
            for (int column = 0; column < n; column++) {
                cells[(int) numbers[column] - 1] = row * n + column;
            }
        }
        return new Places(n, cells);
    }

    int order() {
        return order;
    }

    int cellOf(int number) {
        return cells[number - 1];
    }

    /** For a uniform-step walk above order 1: its moves when it is turned or reflected. Its first break follows n. */
    Moves moves(Symmetry symmetry) {
        return new Moves(position(1, symmetry), moveTo(2, symmetry), moveTo(order + 1, symmetry));
    }

    private Position position(int number, Symmetry symmetry) {
        return Position.of(symmetry.move(cellOf(number), order), order);
    }

    /** The shortest move from the number before, which may wrap round the edges. */
    private Position moveTo(int number, Symmetry symmetry) {
        Position from = position(number - 1, symmetry);
        Position to = position(number, symmetry);
        return new Position(shortest(to.row() - from.row()), shortest(to.column() - from.column()));
    }

    private int shortest(int distance) {
        return Math.floorMod(distance + order / 2, order) - order / 2;
    }
}
