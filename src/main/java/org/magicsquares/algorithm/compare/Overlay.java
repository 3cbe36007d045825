package org.magicsquares.algorithm.compare;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/** A method's square, turned or reflected, and laid over a grid. */
final class Overlay {
    /** Early numbers may have been written over, so the later moves settle a tie. */
    private static final Comparator<Overlay> FIT = Comparator.comparing(
                    (Overlay each) -> each.firstWrong().isEmpty())
            .thenComparingInt(Overlay::run)
            .thenComparingLong(Overlay::matchingMoves)
            .thenComparing(each -> each.grid.numberAt(each.cellOf(1)) > 0);

    private final Numbering grid;
    private final Symmetry symmetry;
    private final int order;
    /** The cell of each number, from 1, in the method's own square. */
    private final int[] places;

    private Overlay(Numbering grid, Symmetry symmetry, int order, int[] places) {
        this.grid = grid;
        this.symmetry = symmetry;
        this.order = order;
        this.places = places;
    }

    /** The one that agrees with the grid longest. */
    static Overlay best(Grid grid, Square square, Comparison.Allowed allowed) {
        int n = grid.order();
        int[] places = new int[n * n];
        for (int row = 0; row < n; row++) {
            long[] numbers = square.row(row);
            for (int column = 0; column < n; column++) {
                places[(int) numbers[column] - 1] = row * n + column;
            }
        }
        List<Overlay> all = Numbering.of(grid).stream()
                .flatMap(numbering -> Stream.of(Symmetry.values()).map(turn -> new Overlay(numbering, turn, n, places)))
                .toList();
        return allowed == Comparison.Allowed.OWN_FORM ? all.get(0) : Collections.max(all, FIT);
    }

    Numbering grid() {
        return grid;
    }

    Symmetry symmetry() {
        return symmetry;
    }

    /** The cell of the grid where a number belongs. */
    int cellOf(int number) {
        return symmetry.move(places[number - 1], order);
    }

    /** The smallest number that is out of place. One that is still to be written in its blank is not. */
    OptionalInt firstWrong() {
        return IntStream.rangeClosed(1, places.length)
                .filter(number -> !isPlaced(number) && (grid.holds(number) || !grid.isBlank(cellOf(number))))
                .findFirst();
    }

    /** For a uniform-step walk above order 1: its moves in the grid's directions. Its first break follows n. */
    Moves moves() {
        return new Moves(Position.of(cellOf(1), order), moveTo(2), moveTo(order + 1));
    }

    private boolean isPlaced(int number) {
        return grid.numberAt(cellOf(number)) == number;
    }

    /** How many numbers from 1 are in place. */
    private int run() {
        return (int) IntStream.rangeClosed(1, places.length)
                .takeWhile(this::isPlaced)
                .count();
    }

    /** How many numbers are reached from the one before by the method's move, wherever they stand. */
    private long matchingMoves() {
        return IntStream.rangeClosed(2, places.length)
                .filter(number -> grid.holds(number - 1) && grid.holds(number))
                .filter(number ->
                        move(grid.cellOf(number - 1), grid.cellOf(number)).equals(moveTo(number)))
                .count();
    }

    private Position moveTo(int number) {
        return move(cellOf(number - 1), cellOf(number));
    }

    /** The shortest move between two cells, which may wrap round the edges. */
    private Position move(int from, int to) {
        return new Position(shortest(to / order - from / order), shortest(to % order - from % order));
    }

    private int shortest(int distance) {
        return Math.floorMod(distance + order / 2, order) - order / 2;
    }
}
