package org.magicsquares.algorithm.figure.solve;

import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * One thing that a person works out on paper.
 *
 * @param cells the numbers that it writes, by cell; none if it only explains
 * @param lines the lines that it speaks of
 */
public record FigureStep(String rule, String text, Map<Integer, BigFraction> cells, List<Integer> lines) {}
