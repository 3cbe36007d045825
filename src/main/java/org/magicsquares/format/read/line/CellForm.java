package org.magicsquares.format.read.line;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Linear;

/**
 * All that is known of a cell, besides its number.
 *
 * @param places how many decimal places were written
 * @param denominator what a fraction was written over; 0 for any other cell, or if that is not known
 * @param currency the sign that was written with it, if any
 * @param expression its value, if it is a letter or an expression
 * @param fractions those that were written inside an expression, as 1/2 is in x+1/2
 */
public record CellForm(
        CellType type,
        int places,
        int denominator,
        @Nullable String currency,
        @Nullable Linear expression,
        List<WrittenFraction> fractions) {
    public static final CellForm INTEGER = of(CellType.NUMBER);
    public static final CellForm EMPTY = of(CellType.EMPTY);

    public static CellForm of(CellType type) {
        return of(type, 0);
    }

    public static CellForm of(CellType type, int places) {
        return new CellForm(type, places, 0, null, null, List.of());
    }

    public static CellForm ofFraction(CellType type, int denominator) {
        return new CellForm(type, 0, denominator, null, null, List.of());
    }

    public static CellForm of(CellType type, Linear expression, List<WrittenFraction> fractions) {
        return new CellForm(type, 0, 0, null, expression, fractions);
    }
}
