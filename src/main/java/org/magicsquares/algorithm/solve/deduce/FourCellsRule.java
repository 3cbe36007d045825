package org.magicsquares.algorithm.solve.deduce;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Exact;

/** At order 4 the corners, the centre four, and the middles of opposite sides each have the total, as a line does. */
final class FourCellsRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        if (grid.order() != 4) {
            return false;
        }
        BigFraction total = grid.total();
        for (Map.Entry<String, int[]> group : Groups.OF_ORDER_FOUR.entrySet()) {
            int[] blanks = Arrays.stream(group.getValue())
                    .filter(cell -> grid.at(cell) == null)
                    .toArray();
            BigFraction sum = Exact.sum(Arrays.stream(group.getValue())
                    .mapToObj(grid::at)
                    .filter(Objects::nonNull)
                    .toList());
            String law = "In a 4×4 square " + group.getKey() + " add to the same total as a line";
            if (total == null && blanks.length == 0) {
                return grid.setTotal(sum, "four-cells", law + ", so every line adds to ");
            }
            if (total != null && blanks.length == 1) {
                String why =
                        law + ", " + grid.text(total) + ". The three that are known add to " + grid.text(sum) + ".";
                return grid.write(blanks[0], Exact.minus(total, sum), "four-cells", why);
            }
        }
        return false;
    }
}
