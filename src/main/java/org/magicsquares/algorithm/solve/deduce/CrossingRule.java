package org.magicsquares.algorithm.solve.deduce;

import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;

/** Without the total: a line's only blank is also on a line with one more, which the two sums then fix. */
final class CrossingRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        for (int line = 0; grid.total() == null && line < grid.lines(); line++) {
            int[] shared = grid.blanks(line);
            for (int other = 0; shared.length == 1 && other < grid.lines(); other++) {
                int[] blanks = grid.blanks(other);
                if (blanks.length == 2 && (blanks[0] == shared[0] || blanks[1] == shared[0])) {
                    String why = grid.subject(line) + " and " + grid.name(other)
                            + " share a blank, so the rest of each adds to the same, " + grid.text(grid.sum(line))
                            + ".";
                    BigFraction value = Exact.minus(grid.sum(line), grid.sum(other));
                    return grid.write(blanks[0] + blanks[1] - shared[0], value, "crossing", why);
                }
            }
        }
        return false;
    }
}
