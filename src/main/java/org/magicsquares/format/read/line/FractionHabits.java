package org.magicsquares.format.read.line;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Notation;

/** Learns, from the numbers of one grid or one parameter, how their writer writes fractions. */
public final class FractionHabits {
    private final Set<Integer> denominators = new HashSet<>();
    private boolean hasMixed;
    private boolean hasUnreduced;
    private boolean hasWhole;
    private boolean hasDecimal;

    public void add(BigFraction value, CellForm form) {
        boolean isMixed = form.type() == CellType.MIXED_NUMBER;
        if (isMixed || form.type() == CellType.FRACTION) {
            denominators.add(form.denominator());
            hasMixed |= isMixed;
            hasUnreduced |= !Exact.denominator(value).equals(BigInteger.valueOf(form.denominator()));
        } else if (Exact.isInteger(value)) {
            hasWhole = true;
        } else {
            hasDecimal = true;
        }
    }

    /**
     * Plain if no number was a fraction. A denominator is kept if it was clearly chosen: every number is over it, and one
     * could have been reduced, as in "3/8, 6/8, 8/8". Among mixed numbers a whole number needs none: "6/8, 1, 1 1/8".
     */
    public Notation notation() {
        if (denominators.isEmpty()) {
            return Notation.PLAIN;
        }
        boolean hasOtherForm = hasMixed ? hasDecimal : hasDecimal || hasWhole;
        boolean allShareOne = denominators.size() == 1 && !hasOtherForm;
        int kept = allShareOne && hasUnreduced ? denominators.iterator().next() : 0;
        return new Notation(true, 0, hasMixed, kept);
    }
}
