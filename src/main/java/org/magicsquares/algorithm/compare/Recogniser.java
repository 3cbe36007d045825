package org.magicsquares.algorithm.compare;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/** Finds the constructions that give a square. {@link Comparison} finds no divergence from any of them. */
public final class Recogniser {
    /** The method's square, filled from {@code first} by {@code increment} and then turned or reflected, is the grid. */
    public record Match(String method, Symmetry symmetry, BigFraction first, BigFraction increment) {}

    private Recogniser() {}

    /** Numbers that count down are tried only if none that count up give the grid. */
    public static List<Match> matches(Grid magic) {
        List<Match> rising = matches(magic, Form.Counting.UP);
        return rising.isEmpty() ? matches(magic, Form.Counting.DOWN) : rising;
    }

    private static List<Match> matches(Grid grid, Form.Counting counting) {
        // Without the user's moves, uniform-step only repeats siamese.
        return Catalogue.serving(grid.order()).stream()
                .filter(method -> method != Walk.UNIFORM_STEP)
                .flatMap(method -> Form.ofCopy(method.square(grid.order()), grid, counting)
                        .map(form -> new Match(method.id(), form.symmetry(), form.first(), form.increment()))
                        .stream())
                .toList();
    }
}
