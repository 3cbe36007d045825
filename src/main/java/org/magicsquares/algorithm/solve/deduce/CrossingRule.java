package org.magicsquares.algorithm.solve.deduce;

import java.util.Arrays;
import org.magicsquares.algorithm.solve.constraint.Contradiction;

/** Without the total: two lines that share a blank have equal sums without it. */
final class CrossingRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        for (int line = 0; grid.total() == null && line < grid.lines(); line++) {
            int[] shared = grid.blanks(line);
            for (int other = 0; shared.length == 1 && other < grid.lines(); other++) {
                int[] blanks = grid.blanks(other);
                if (Arrays.equals(blanks, shared) && !grid.sum(line).equals(grid.sum(other))) {
                    return new Equating(grid)
                            .equate(rest(grid, line, law(grid, line, other) + "."), rest(grid, other, ""));
                }
                if (blanks.length == 2 && (blanks[0] == shared[0] || blanks[1] == shared[0])) {
                    String why = law(grid, line, other) + ", " + grid.text(grid.sum(line)) + ".";
                    return grid.write(
                            blanks[0] + blanks[1] - shared[0], grid.sum(line).minus(grid.sum(other)), "crossing", why);
                }
            }
        }
        return false;
    }

    private static String law(WorkingGrid grid, int line, int other) {
        return grid.subject(line) + " and " + grid.name(other)
                + " share a blank, so the rest of each {adds to} the same";
    }

    private static Fact rest(WorkingGrid grid, int line, String law) {
        return new Fact(law, "the rest of " + grid.name(line) + " {adds to}", grid.sum(line));
    }
}
