package org.magicsquares.algorithm.solve.deduce;

import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;

/** At order 3 the total is three times the centre, so either gives the other. */
final class CentreRule implements Rule {
    private static final int CENTRE = 4;

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        if (grid.order() != 3) {
            return false;
        }
        BigFraction total = grid.total();
        BigFraction centre = grid.at(CENTRE);
        if (total == null && centre != null) {
            String why = "In a 3×3 square the total is three times the centre, so every line adds to ";
            return grid.setTotal(centre.multiply(3), "centre", why);
        }
        String why = "In a 3×3 square the centre is a third of the total.";
        return total != null && centre == null && grid.write(CENTRE, total.divide(3), "centre", why);
    }
}
