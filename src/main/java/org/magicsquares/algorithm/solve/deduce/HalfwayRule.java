package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;

/** At order 3, the centre is halfway between any two opposite cells, and a corner between the two far edge cells. */
final class HalfwayRule implements Rule {
    private static final int CENTRE = 4;

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        for (int[] cells : grid.order() == 3 ? Groups.HALFWAY_AT_ORDER_THREE : List.<int[]>of()) {
            String rule = cells[0] == CENTRE ? "halfway" : "corner";
            String law = cells[0] == CENTRE
                    ? "In a 3×3 square the centre is halfway between any two opposite cells"
                    : "In a 3×3 square each corner is halfway between the two edge cells that do not touch it";
            BigFraction middle = grid.at(cells[0]);
            BigFraction one = grid.at(cells[1]);
            BigFraction other = grid.at(cells[2]);
            if (middle == null && one != null && other != null) {
                return grid.write(
                        cells[0],
                        one.add(other).divide(2),
                        rule,
                        law + ", here " + grid.text(one) + " and " + grid.text(other) + ".");
            }
            if (middle != null && (one == null) != (other == null)) {
                BigFraction end = one != null ? one : requireNonNull(other);
                String why = law + ". So the " + grid.text(middle) + " is halfway between the " + grid.text(end)
                        + " and a blank.";
                return grid.write(cells[one == null ? 1 : 2], middle.multiply(2).subtract(end), rule, why);
            }
        }
        return false;
    }
}
