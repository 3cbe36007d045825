package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;

/** At order 3, the centre is halfway between any two opposite cells, and a corner between the two far edge cells. */
final class HalfwayRule implements Rule {
    private static final int CENTRE = 4;
    /** A cell, then the two that it is halfway between. */
    private static final int[][] TRIPLES = {
        {4, 0, 8}, {4, 1, 7}, {4, 2, 6}, {4, 3, 5}, {0, 5, 7}, {2, 3, 7}, {6, 1, 5}, {8, 1, 3}
    };

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        for (int k = 0; grid.order() == 3 && k < TRIPLES.length; k++) {
            int[] cells = TRIPLES[k];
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
