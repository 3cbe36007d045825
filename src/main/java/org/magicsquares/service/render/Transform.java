package org.magicsquares.service.render;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Symmetry;

/** Changes that keep a magic square magic, to be made in order. */
public record Transform(List<Change> changes) {
    public sealed interface Change {}

    public record Turn(Symmetry symmetry) implements Change {}

    public record Add(BigFraction amount) implements Change {}

    /** @param factor not 0 */
    public record Times(BigFraction factor) implements Change {}

    /** A change that the grid's own numbers decide, so that all must be known. */
    public enum OfFullGrid implements Change {
        /** Frénicle's form. */
        STANDARD,
        /** Each number is taken from the sum of the least and the greatest. */
        COMPLEMENT
    }
}
