package org.magicsquares.algorithm.solve.deduce;

import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Linear;

/** At order 3 the total is three times the centre, so either gives the other. */
final class CentreRule implements Rule {
    private static final int CENTRE = 4;

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        Linear total = grid.total();
        Fact thrice = thrice(grid);
        if (total == null) {
            return thrice != null && grid.setTotal(thrice, "centre", law(grid) + ", so every line {adds to} ");
        }
        String why = "In a 3×3 square the centre is "
                + grid.scale().either("a third of the total.", "the cube root of the product.");
        return grid.order() == 3
                && thrice == null
                && grid.write(CENTRE, total.times(BigFraction.of(1, 3)), "centre", why);
    }

    @Override
    public boolean check(WorkingGrid grid) throws Contradiction {
        Fact thrice = thrice(grid);
        return thrice != null && new Equating(grid).withTotal(thrice);
    }

    private static String law(WorkingGrid grid) {
        return "In a 3×3 square the {total} is " + threeCentres(grid);
    }

    private static String threeCentres(WorkingGrid grid) {
        return grid.scale().either("three times the centre", "the cube of the centre");
    }

    private static @Nullable Fact thrice(WorkingGrid grid) {
        Linear centre = grid.order() == 3 ? grid.at(CENTRE) : null;
        return centre == null
                ? null
                : new Fact(
                        law(grid) + ".",
                        threeCentres(grid) + " is",
                        centre.plus(centre).plus(centre));
    }
}
