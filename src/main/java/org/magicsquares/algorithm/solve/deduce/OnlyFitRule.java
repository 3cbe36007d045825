package org.magicsquares.algorithm.solve.deduce;

import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Words;

/** A blank whose lines each lack two numbers, and which only one of the unused numbers suits. */
final class OnlyFitRule implements Rule {
    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        Linear total = grid.total();
        if (total == null || grid.checklist().isEmpty()) {
            return false;
        }
        Map<Integer, Set<BigFraction>> fits = new TreeMap<>();
        for (int line = 0; line < grid.lines(); line++) {
            if (lacksTwo(grid, line)) {
                Set<BigFraction> paired =
                        grid.checklist().pairedTo(total.minus(grid.sum(line)).constant());
                Arrays.stream(grid.blanks(line)).forEach(cell -> fits.merge(cell, paired, Sets::intersection));
            }
        }
        for (Map.Entry<Integer, Set<BigFraction>> fit : fits.entrySet()) {
            int cell = fit.getKey();
            if (fit.getValue().isEmpty()) {
                throw new Contradiction(
                        "%s. None of the unused numbers fits %s.", needs(grid, cell, total), grid.place(cell));
            }
            if (fit.getValue().size() == 1) {
                String why = needs(grid, cell, total) + ". Only one of the unused numbers fits.";
                return grid.write(cell, Linear.of(fit.getValue().iterator().next()), "only-fit", why);
            }
        }
        return false;
    }

    private static boolean lacksTwo(WorkingGrid grid, int line) {
        return grid.blanks(line).length == 2 && grid.sum(line).isNumber();
    }

    /** What the lines of two blanks through a cell lack, as a sentence with no full stop. */
    static String needs(WorkingGrid grid, int cell, Linear total) {
        return Words.capitalised(IntStream.range(0, grid.lines())
                .filter(line -> lacksTwo(grid, line) && Arrays.binarySearch(grid.blanks(line), cell) >= 0)
                .mapToObj(line -> grid.name(line) + " needs two more numbers that {add to} "
                        + grid.text(total.minus(grid.sum(line))))
                .collect(Collectors.joining(", and ")));
    }
}
