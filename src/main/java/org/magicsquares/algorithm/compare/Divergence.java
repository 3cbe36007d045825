package org.magicsquares.algorithm.compare;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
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
    /**
     * Empty if the grid is the method's square, as far as it is filled.
     *
     * @param maxStepsOrder past this order the text describes the method, and not the step
     */
    static Optional<Divergence> of(Overlay overlay, Construction method, int n, int maxStepsOrder, Notation notation) {
        return overlay.firstWrong().stream()
                .mapToObj(number -> at(number, overlay, method, n, n <= maxStepsOrder, notation))
                .findFirst();
    }

    private static Divergence at(
            int number, Overlay overlay, Construction method, int n, boolean withSteps, Notation notation) {
        Numbering grid = overlay.grid();
        BigFraction value = grid.term(number);
        Position found = grid.holds(number) ? Position.of(grid.cellOf(number), n) : null;
        int cell = overlay.cellOf(number);
        Position expected = Position.of(cell, n);
        List<String> sentences = new ArrayList<>();
        // Where a number was written over, the wrong move was the later number's.
        int strayed = grid.overwrote(cell, number) ? grid.numberAt(cell) : number;
        if (strayed != number) {
            sentences.add(notation.format(
                    "The %s is missing: the %s seems to have been written over it.", value, grid.term(strayed)));
        }
        sentences.add(notation.format(
                "The %s is %s, but the method puts it in %s.",
                grid.term(strayed),
                grid.holds(strayed)
                        ? "in " + Position.of(grid.cellOf(strayed), n).inWords()
                        : "missing",
                Position.of(overlay.cellOf(strayed), n).inWords()));
        if (!grid.term(strayed).equals(BigFraction.of(strayed))) {
            sentences.add(Words.format("It stands for the method's %d.", strayed));
        }
        sentences.add(advice(strayed, overlay, method, n, withSteps));
        return new Divergence(value, found, expected, overlay.symmetry(), String.join(" ", sentences));
    }

    /** The rule that places a number. A turned walk is a walk too, so its rule can be in the grid's own directions. */
    private static String advice(int number, Overlay overlay, Construction method, int n, boolean withSteps) {
        Symmetry symmetry = overlay.symmetry();
        String follows = "The grid follows the method " + inWords(symmetry);
        if (symmetry != Symmetry.IDENTITY && withSteps && method instanceof Walk) {
            Position cell = Position.of(overlay.cellOf(number), n);
            return follows + ". "
                    + rule(Walk.of(n, overlay.moves()).steps(n), cell).orElseThrow();
        }
        Position cell = Position.of(symmetry.inverse().move(overlay.cellOf(number), n), n);
        String rule = rule(withSteps ? method.steps(n) : List.of(), cell)
                .orElse(method.description().text());
        return symmetry == Symmetry.IDENTITY ? rule : follows + "; the rule is for the method's own way up. " + rule;
    }

    /** The sentence of the last step that writes in a cell. */
    private static Optional<String> rule(List<Step> steps, Position cell) {
        return Lists.reverse(steps).stream()
                .filter(step -> step.cells().stream()
                        .anyMatch(written -> written.position().equals(cell)))
                .map(Step::text)
                .findFirst();
    }

    static String inWords(Symmetry symmetry) {
        return switch (symmetry) {
            case ROTATE_90 -> "turned a quarter clockwise";
            case ROTATE_180 -> "turned upside down";
            case ROTATE_270 -> "turned a quarter anticlockwise";
            case FLIP_LEFT_RIGHT -> "mirrored left to right";
            case FLIP_UP_DOWN -> "mirrored top to bottom";
            case TRANSPOSE -> "transposed, with its rows and columns exchanged";
            default -> "mirrored in the diagonal from the top right";
        };
    }
}
