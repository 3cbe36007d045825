package org.magicsquares.algorithm.solve.deduce;

import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Operation;

/** A line with one blank: it is the total less the rest. */
final class LastBlankRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        Linear total = grid.total();
        for (int line = 0; total != null && line < grid.lines(); line++) {
            if (grid.blanks(line).length == 1) {
                Linear value = total.minus(grid.sum(line));
                String why = grid.subject(line) + " has one blank. The rest {add to} " + grid.text(grid.sum(line));
                return grid.write(grid.blanks(line)[0], value, "last-blank", why + gap(grid, value, total));
            }
        }
        return false;
    }

    private static String gap(WorkingGrid grid, Linear gap, Linear total) {
        if (grid.scale().operation() == Operation.PRODUCT) {
            return grid.format(", and %s divided by that is %s.", total, gap);
        }
        int sign = gap.constant().signum();
        if (!gap.isNumber()) {
            return ", so take that from the total, " + grid.text(total) + ".";
        }
        return sign == 0
                ? ", which is the total already."
                : ", which is " + grid.text(Linear.of(gap.constant().abs())) + (sign < 0 ? " more than " : " short of ")
                        + grid.text(total) + ".";
    }
}
