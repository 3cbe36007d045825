package org.magicsquares.format.read.line;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;

/** Learns, from the numbers of one grid or one parameter, how their writer writes fractions. */
public final class FractionHabits {
    private final Set<Integer> denominators = new HashSet<>();
    private boolean hasMixed;
    private boolean hasUnreduced;
    private boolean hasWhole;
    private boolean hasDecimal;

    public void add(BigFraction value, CellForm form) {
        if (form.type() == CellType.MIXED_NUMBER || form.type() == CellType.FRACTION) {
            addFraction(WrittenFraction.of(value, form));
        } else if (Exact.isInteger(value)) {
            hasWhole = true;
        } else {
            hasDecimal = true;
        }
    }

    /** The fractions in an expression count as cells do. If it has none, its constant does, as the 1 of x+1. */
    public void addExpression(Linear expression, List<WrittenFraction> fractions) {
        fractions.forEach(this::addFraction);
        if (fractions.isEmpty() && expression.constant().signum() != 0) {
            add(expression.constant(), CellForm.of(CellType.NUMBER));
        }
    }

    private void addFraction(WrittenFraction fraction) {
        denominators.add(fraction.denominator());
        hasMixed |= fraction.isMixed();
        hasUnreduced |= fraction.isUnreduced();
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
