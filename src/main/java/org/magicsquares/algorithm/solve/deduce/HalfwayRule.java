package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Linear;

/** At order 3, the centre is halfway between any two opposite cells, and a corner between the two far edge cells. */
final class HalfwayRule implements Rule {
    private static final int CENTRE = 4;
    private static final BigFraction HALF = BigFraction.of(1, 2);

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        for (int[] cells : triples(grid)) {
            String rule = cells[0] == CENTRE ? "halfway" : "corner";
            Linear middle = grid.at(cells[0]);
            Linear one = grid.at(cells[1]);
            Linear other = grid.at(cells[2]);
            if (middle == null && one != null && other != null) {
                return grid.write(
                        cells[0],
                        one.plus(other).times(HALF),
                        rule,
                        grid.format("%s, here %s and %s.", law(grid, cells), one, other));
            }
            if (middle != null && (one == null) != (other == null)) {
                Linear end = one != null ? one : requireNonNull(other);
                String why = law(grid, cells)
                        + grid.format(
                                grid.scale()
                                        .either(
                                                ". So the %s is halfway between the %s and a blank.",
                                                ". So %1$s × %1$s is %2$s times a blank."),
                                middle,
                                end);
                return grid.write(
                        cells[one == null ? 1 : 2], middle.plus(middle).minus(end), rule, why);
            }
        }
        return equateCorner(grid);
    }

    /** Unlike the centre, a corner may be written with both its partners while no line is full. */
    private static boolean equateCorner(WorkingGrid grid) throws Contradiction {
        for (int[] cells : triples(grid)) {
            Linear corner = cells[0] == CENTRE ? null : grid.at(cells[0]);
            Linear one = grid.at(cells[1]);
            Linear other = grid.at(cells[2]);
            if (corner != null
                    && one != null
                    && other != null
                    && !corner.plus(corner).equals(one.plus(other))) {
                return new Equating(grid)
                        .equate(
                                new Fact(
                                        law(grid, cells) + ".",
                                        "the corner in " + grid.place(cells[0]) + " is",
                                        corner),
                                new Fact(
                                        "",
                                        grid.format(
                                                grid.scale()
                                                        .either(
                                                                "halfway between %s and %s is",
                                                                "the square root of %s × %s is"),
                                                one,
                                                other),
                                        one.plus(other).times(HALF)));
            }
        }
        return false;
    }

    private static List<int[]> triples(WorkingGrid grid) {
        return grid.order() == 3 ? Groups.HALFWAY_AT_ORDER_THREE : List.of();
    }

    private static String law(WorkingGrid grid, int[] cells) {
        String middle = cells[0] == CENTRE ? "the centre" : "each corner";
        String ends = cells[0] == CENTRE ? "any two opposite cells" : "the two edge cells that do not touch it";
        return "In a 3×3 square " + middle
                + grid.scale().either(" is halfway between ", " times itself is the product of ") + ends;
    }
}
