package org.magicsquares.format.read.line;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;

/**
 * How one fraction was written, whether alone in a cell or inside an expression.
 *
 * @param denominator the 8 of "6/8"; 0 if it is not known
 */
public record WrittenFraction(boolean isMixed, int denominator, boolean isUnreduced) {
    /** @param form that of a fraction or a mixed number */
    public static WrittenFraction of(BigFraction value, CellForm form) {
        boolean isUnreduced = !Exact.denominator(value).equals(BigInteger.valueOf(form.denominator()));
        return new WrittenFraction(form.type() == CellType.MIXED_NUMBER, form.denominator(), isUnreduced);
    }
}
