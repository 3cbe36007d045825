package org.magicsquares.algorithm.solve;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.verify.Verifier;

/**
 * The catalogue's squares as candidates. A search rarely finds a large pandiagonal or compact square, while a
 * construction, turned and slid round its edges, often fits a grid with few clues.
 */
final class KnownSquares {

    private KnownSquares() {}

    /** Adds those that solve the grid when filled with these ascending numbers. Small orders are left to the search. */
    static void offer(
            Grid clues, List<BigFraction> numbers, BigFraction total, Set<Property> required, Solutions solutions) {
        if (clues.order() > 5 && !required.isEmpty() && Set.copyOf(numbers).containsAll(clues.clues())) {
            matching(clues, numbers)
                    .filter(known -> Verifier.confirms(known, total, required))
                    .takeWhile(known -> !solutions.isFull())
                    .forEach(solutions::add);
        }
    }

    private static Stream<Grid> matching(Grid clues, List<BigFraction> numbers) {
        int n = clues.order();
        int anchor = IntStream.range(0, n * n)
                .filter(cell -> !clues.isBlank(cell))
                .findFirst()
                .orElse(-1);
        return Catalogue.serving(n).stream()
                .map(construction -> Grid.of(construction.square(n)))
                .flatMap(square -> Arrays.stream(Symmetry.values()).map(symmetry -> symmetry.applyTo(square)))
                .map(square ->
                        Grid.of(n, cell -> numbers.get(square.number(cell).intValue() - 1)))
                .map(square -> anchor < 0 ? square : slid(square, clues.number(anchor), Position.of(anchor, n)))
                .filter(square -> IntStream.range(0, n * n)
                        .allMatch(cell ->
                                clues.isBlank(cell) || clues.number(cell).equals(square.at(cell))));
    }

    private static Grid slid(Grid square, BigFraction number, Position to) {
        int n = square.order();
        Position from = Position.of(square.clues().indexOf(number), n);
        return Grid.of(
                n,
                cell -> square.at(Math.floorMod(cell / n + from.row() - to.row(), n) * n
                        + Math.floorMod(cell + from.column() - to.column(), n)));
    }
}
