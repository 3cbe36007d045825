package org.magicsquares.algorithm.figure;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * Whether a filled figure is magic, and why.
 *
 * @param normal whether it holds each number from 1 to its count of cells
 * @param total what every line adds to; null if they differ
 * @param sums in the order of the figure's lines
 */
public record FigureVerdict(
        boolean magic, boolean normal, @Nullable BigFraction total, List<BigFraction> sums, String summary) {}
