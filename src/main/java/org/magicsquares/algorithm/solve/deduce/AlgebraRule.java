package org.magicsquares.algorithm.solve.deduce;

import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;

/** The last resort: a total or a cell that all the sums fix together. With no system, it never applies. */
record AlgebraRule(@Nullable LinearSystem system) implements Rule {
    private static final String METHOD =
            "Give each blank a letter and write every sum as an equation. Together they leave one ";

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        BigFraction total = system == null ? null : system.forcedTotal();
        if (grid.total() == null && total != null) {
            return grid.setTotal(total, "algebra", METHOD + "total: ");
        }
        for (int cell = 0; system != null && cell < grid.order() * grid.order(); cell++) {
            BigFraction value = grid.at(cell) == null ? system.forced(cell) : null;
            if (value != null) {
                return grid.write(cell, value, "algebra", METHOD + "value for a blank.");
            }
        }
        return false;
    }
}
