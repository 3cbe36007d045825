package org.magicsquares.algorithm.verify;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * What a cube of numbers is.
 *
 * @param magic whether its rows, columns, pillars and space diagonals have one total, and no number is used twice
 * @param normal whether its numbers are exactly 1 to n³
 * @param magicConstant the total of those lines; null if they differ
 */
public record CubeVerdict(
        int order,
        boolean magic,
        boolean normal,
        @Nullable BigFraction magicConstant,
        List<CubeProperty> properties,
        String summary) {

    public enum CubeProperty {
        /** Cells that are opposite through the centre have one sum. */
        ASSOCIATIVE,
        /** It is magic, and the diagonals of all its planes have the total too. */
        PERFECT
    }
}
