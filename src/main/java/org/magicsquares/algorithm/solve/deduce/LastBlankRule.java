package org.magicsquares.algorithm.solve.deduce;

import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;

/** A line with one blank: it is the total less the rest. A full line with another sum is a contradiction. */
final class LastBlankRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        BigFraction total = grid.total();
        for (int line = 0; total != null && line < grid.lines(); line++) {
            int[] blanks = grid.blanks(line);
            BigFraction sum = grid.sum(line);
            if (blanks.length == 0 && !sum.equals(total)) {
                throw new Contradiction(
                        "%s comes to %s, but every line must add to %s.",
                        grid.subject(line), grid.text(sum), grid.text(total));
            }
            if (blanks.length == 1) {
                BigFraction value = Exact.minus(total, sum);
                String gap =
                        grid.text(value.abs()) + (value.signum() < 0 ? " more than " : " short of ") + grid.text(total);
                String why = grid.subject(line) + " has one blank. The rest add to " + grid.text(sum) + ", which is ";
                return grid.write(blanks[0], value, "last-blank", why + gap + ".");
            }
        }
        return false;
    }
}
