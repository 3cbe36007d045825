package org.magicsquares.algorithm.solve.deduce;

import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/** Finds the total from the list of numbers, or from a line that is full. */
final class TotalRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) {
        if (grid.total() != null) {
            return false;
        }
        if (!grid.list().isEmpty()) {
            BigFraction all = Exact.sum(grid.list());
            int n = grid.order();
            return grid.setTotal(
                    all.divide(n),
                    "total",
                    Words.capitalised(grid.listName()) + " add to " + grid.text(all) + ", shared among " + n
                            + (n == 1 ? " row" : " rows") + ", so every line adds to ");
        }
        for (int line = 0; line < grid.lines(); line++) {
            if (grid.blanks(line).length == 0) {
                return grid.setTotal(
                        grid.sum(line), "total", grid.subject(line) + " is full, so every line adds to what it does: ");
            }
        }
        return false;
    }
}
