package org.magicsquares.algorithm.solve.deduce;

import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Words;

/** Finds the total from the list of numbers, or from a line that is full. Every other full line must have it too. */
final class TotalRule implements Rule {
    private static final int MOST_TERMS = 6;

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        if (grid.total() != null) {
            return false;
        }
        if (!grid.checklist().isEmpty()) {
            Linear all = Linear.of(Exact.sum(grid.checklist().all()));
            return grid.setTotal(
                    new Fact(
                            "",
                            grid.checklist().name() + " make the {total}",
                            all.times(BigFraction.of(1, grid.order()))),
                    "total",
                    grid.format(
                            "%s {add to} %s, shared among %s, so every line {adds to} ",
                            Words.capitalised(grid.checklist().name()), all, Words.count(grid.order(), "row")));
        }
        int line = simplestFullLine(grid);
        return line >= 0
                && grid.setTotal(
                        sum(grid, line),
                        "total",
                        grid.subject(line) + " is full, so every line {adds to} what it does: ");
    }

    @Override
    public boolean check(WorkingGrid grid) throws Contradiction {
        int line = grid.total() == null ? -1 : simplestFullLine(grid);
        return line >= 0 && new Equating(grid).withTotal(sum(grid, line));
    }

    /** Of the full lines that are not already known to have the total, the first with the fewest letters; else -1. */
    private static int simplestFullLine(WorkingGrid grid) {
        int best = -1;
        for (int line = 0; line < grid.lines(); line++) {
            if (grid.blanks(line).length == 0
                    && !grid.sum(line).equals(grid.total())
                    && (best < 0
                            || grid.sum(line).terms().size()
                                    < grid.sum(best).terms().size())) {
                best = line;
            }
        }
        return best;
    }

    private static Fact sum(WorkingGrid grid, int line) {
        String opening = grid.name(line) + " {adds to}";
        Supplier<String> words = () -> grid.order() > MOST_TERMS ? opening : opening + " " + grid.terms(line) + " =";
        return new Fact("", words, grid.sum(line));
    }
}
