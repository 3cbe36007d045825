package org.magicsquares.algorithm.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/** Finds the constructions that give a square. They are just those from which {@link Comparison} finds no divergence. */
public final class Recogniser {
    /** The method's square, filled from {@code first} by {@code increment} and then turned or reflected, is the grid. */
    public record Match(String method, Symmetry symmetry, BigFraction first, BigFraction increment) {}

    private Recogniser() {}

    /** Each method once. Those that give the grid by counting up come before those that must count down. */
    public static List<Match> matches(Grid magic) {
        Map<String, Match> byMethod = new LinkedHashMap<>();
        for (Form.Counting counting : List.of(Form.Counting.UP, Form.Counting.DOWN)) {
            matches(magic, counting).forEach(match -> byMethod.putIfAbsent(match.method(), match));
        }
        return List.copyOf(byMethod.values());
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
