package org.magicsquares.service.verify;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;

/**
 * Where a grid first leaves a method's square: its smallest number that is out of place, in the rotation or reflection
 * that agrees longest.
 *
 * @param found null if the number is missing
 * @param symmetry what takes the method's square to the grid, as far as they agree
 */
public record Divergence(
        BigFraction value, @Nullable Position found, Position expected, Symmetry symmetry, String text) {
    /** A way to lay the method's square over the grid. */
    private record Overlay(Symmetry symmetry, BigFraction first, BigFraction increment) {
        BigFraction term(int number) {
            return first.add(increment.multiply(number - 1));
        }

        /** @param places the cell of each of the method's numbers, from 1 */
        int agreeing(Grid grid, int[] places) {
            return (int) IntStream.range(0, places.length)
                    .takeWhile(k ->
                            grid.number(symmetry.move(places[k], grid.order())).equals(term(k + 1)))
                    .count();
        }
    }

    /**
     * Empty if the grid is the method's square.
     *
     * @param steps the method's steps; none if the order is too large for them
     */
    static Optional<Divergence> of(
            Grid grid, Construction method, Supplier<List<Step>> steps, boolean distinct, Notation notation) {
        int n = grid.order();
        Square square = method.square(n);
        int[] places = new int[n * n];
        for (int row = 0; row < n; row++) {
            long[] numbers = square.row(row);
            for (int column = 0; column < n; column++) {
                places[(int) numbers[column] - 1] = row * n + column;
            }
        }
        Map.Entry<Overlay, Integer> best = Collections.max(
                overlays(grid, distinct)
                        .map(each -> Map.entry(each, each.agreeing(grid, places)))
                        .toList(),
                Map.Entry.comparingByValue());
        if (best.getValue() == places.length) {
            return Optional.empty();
        }
        Overlay overlay = best.getKey();
        int number = best.getValue() + 1;
        BigFraction value = overlay.term(number);
        Position found = IntStream.range(0, n * n)
                .filter(cell -> grid.number(cell).equals(value))
                .mapToObj(cell -> Position.of(cell, n))
                .findFirst()
                .orElse(null);
        Position expected = Position.of(overlay.symmetry.move(places[number - 1], n), n);
        String text = String.join(
                " ",
                Stream.of(
                                notation.format(
                                        "The %s is %s, but the method puts it in %s.",
                                        value, found == null ? "missing" : "in " + found.inWords(), expected.inWords()),
                                value.equals(BigFraction.of(number))
                                        ? ""
                                        : Words.format("It stands for the method's %d.", number),
                                overlay.symmetry == Symmetry.IDENTITY
                                        ? ""
                                        : "The grid follows the method " + inWords(overlay.symmetry)
                                                + "; the rule is for the method's own way up.",
                                rule(steps.get(), Position.of(places[number - 1], n))
                                        .orElse(method.description().text()))
                        .filter(sentence -> !sentence.isEmpty())
                        .toList());
        return Optional.of(new Divergence(value, found, expected, overlay.symmetry, text));
    }

    /** Counting from 1 and, if the grid's numbers all differ, also from its own two smallest, as from 0. */
    private static Stream<Overlay> overlays(Grid grid, boolean distinct) {
        List<BigFraction> least = IntStream.range(0, grid.size())
                .mapToObj(grid::number)
                .collect(Comparators.least(2, Comparator.naturalOrder()));
        BigFraction increment =
                least.size() == 1 ? BigFraction.ONE : least.get(1).subtract(least.get(0));
        return Stream.concat(
                        Stream.of(Symmetry.values())
                                .map(symmetry -> new Overlay(symmetry, BigFraction.ONE, BigFraction.ONE)),
                        Stream.of(Symmetry.values())
                                .filter(symmetry -> distinct)
                                .map(symmetry -> new Overlay(symmetry, least.get(0), increment)))
                .distinct();
    }

    /** The sentence of the last step that writes in a cell. */
    private static Optional<String> rule(List<Step> steps, Position cell) {
        return Lists.reverse(steps).stream()
                .filter(step -> step.cells().stream()
                        .anyMatch(written -> written.position().equals(cell)))
                .map(Step::text)
                .findFirst();
    }

    private static String inWords(Symmetry symmetry) {
        return switch (symmetry) {
            case ROTATE_90 -> "turned a quarter clockwise";
            case ROTATE_180 -> "turned upside down";
            case ROTATE_270 -> "turned a quarter anticlockwise";
            case FLIP_LEFT_RIGHT -> "mirrored left to right";
            case FLIP_UP_DOWN -> "mirrored top to bottom";
            default -> "mirrored in a diagonal";
        };
    }
}
