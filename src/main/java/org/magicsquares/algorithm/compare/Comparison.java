package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * How a grid stands to a method's square: which way up and in which numbers it follows the method, and where it first does not.
 *
 * @param symmetry what takes the method's square to the grid
 * @param first the number that stands for the method's 1
 * @param increment the difference from each number to the next
 * @param divergence null if the grid is the method's square, as far as it is filled
 */
public record Comparison(
        Symmetry symmetry,
        BigFraction first,
        BigFraction increment,
        @Nullable Divergence divergence) {

    /** Which of a method's squares a grid may be. */
    public enum Allowed {
        /** Turned, mirrored, or with any evenly spaced numbers. */
        ANY_FORM,
        /** Only as the method writes it, from 1. */
        OWN_FORM
    }

    /** @param maxStepsOrder past this order a divergence describes the method, and not the step */
    public static Comparison of(Grid grid, Construction method, Allowed allowed, int maxStepsOrder, Notation notation) {
        Overlay overlay = Overlay.best(grid, method.square(grid.order()), allowed);
        BigFraction first = overlay.grid().term(1);
        return new Comparison(
                overlay.symmetry(),
                first,
                overlay.grid().term(2).subtract(first),
                Divergence.of(overlay, method, grid.order(), maxStepsOrder, notation)
                        .orElse(null));
    }

    /** How it differs from the method's own square, such as "mirrored left to right" and "counted from 0". Empty if it does not. */
    public List<String> differences(Notation notation) {
        List<String> differences = new ArrayList<>();
        if (symmetry != Symmetry.IDENTITY) {
            differences.add(Divergence.inWords(symmetry));
        }
        if (!increment.equals(BigFraction.ONE)) {
            differences.add(notation.format("counted from %s in steps of %s", first, increment));
        } else if (!first.equals(BigFraction.ONE)) {
            differences.add(notation.format("counted from %s", first));
        }
        return differences;
    }
}
