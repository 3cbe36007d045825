package org.magicsquares.algorithm.solve.deduce;

import java.util.Map;
import java.util.Set;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Linear;

/** At order 4 the corners, the centre four, and the middles of opposite sides each have the total, as a line does. */
final class FourCellsRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        Linear total = grid.total();
        for (Map.Entry<String, int[]> group : groups(grid)) {
            int[] blanks = grid.blanks(group.getValue());
            if (total == null && blanks.length == 0) {
                return grid.setTotal(sum(grid, group), "four-cells", law(group) + ", so every line {adds to} ");
            }
            if (total != null && blanks.length == 1) {
                Linear known = grid.sum(group.getValue());
                String why = grid.format("%s, %s. The three that are known {add to} %s.", law(group), total, known);
                return grid.write(blanks[0], total.minus(known), "four-cells", why);
            }
        }
        return false;
    }

    @Override
    public boolean check(WorkingGrid grid) throws Contradiction {
        for (Map.Entry<String, int[]> group : groups(grid)) {
            if (grid.blanks(group.getValue()).length == 0 && new Equating(grid).withTotal(sum(grid, group))) {
                return true;
            }
        }
        return false;
    }

    private static Set<Map.Entry<String, int[]>> groups(WorkingGrid grid) {
        return grid.order() == 4 ? Groups.OF_ORDER_FOUR.entrySet() : Set.of();
    }

    private static String law(Map.Entry<String, int[]> group) {
        return "In a 4×4 square " + group.getKey() + " {add to} the same {total} as a line";
    }

    private static Fact sum(WorkingGrid grid, Map.Entry<String, int[]> group) {
        return new Fact(law(group) + ".", group.getKey() + " {add to}", grid.sum(group.getValue()));
    }
}
