package org.magicsquares.algorithm.compare;

import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * Where a grid first leaves a method's square.
 *
 * @param value the first number that is out of place, in the order that the grid counts
 * @param found null if the number is missing
 * @param symmetry what takes the method's square to the grid, as far as they agree
 * @param text names the first wrong move. That may be a later number's move, as when it wrote over {@code value}.
 */
public record Divergence(
        BigFraction value, @Nullable Position found, Position expected, Symmetry symmetry, String text) {}
