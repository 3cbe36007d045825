package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;

/** The last resort: a total or a cell that the sums fix only together. It shows the equations that do so. */
final class AlgebraRule implements Rule {
    /** Tracking how equations combine costs the square of their number. */
    private static final int MOST_TRACKED = 200;
    /** Up to this many, they are solved afresh at each step, which gives the shortest working. */
    private static final int MOST_RETRACKED = 40;

    private final @Nullable LinearSystem system;
    private final Set<Property> required;
    private int[][] groups = {};
    private @Nullable LinearSystem tracked;

    /** @param system what the sums force; with none, the rule never applies */
    AlgebraRule(@Nullable LinearSystem system, Set<Property> required) {
        this.system = system;
        this.required = required;
    }

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        if (system == null) {
            return false;
        }
        // The system numbers the total after the last cell.
        int total = grid.order() * grid.order();
        List<Integer> fixed = IntStream.rangeClosed(0, total)
                .filter(unknown ->
                        (unknown == total ? grid.total() : grid.at(unknown)) == null && system.forced(unknown) != null)
                .boxed()
                .toList();
        if (fixed.isEmpty()) {
            return false;
        }
        LinearSystem working = track(grid);
        int easiest = groups.length > MOST_TRACKED
                ? fixed.get(0)
                : Collections.min(
                        fixed,
                        Comparator.comparing(
                                unknown -> working.derivation(unknown).size()));
        String why = new Equations(grid, groups, working.derivation(easiest)).explain(easiest);
        BigFraction value = requireNonNull(system.forced(easiest));
        return easiest == total
                ? grid.setTotal(value, "algebra", why + " So every line adds to ")
                : grid.write(easiest, value, "algebra", why);
    }

    private LinearSystem track(WorkingGrid grid) {
        if (tracked == null || groups.length <= MOST_RETRACKED) {
            groups = Groups.of(grid.order(), required);
            LinearSystem fresh = new LinearSystem(Grid.of(grid.order(), grid::at));
            Optional.ofNullable(grid.total()).ifPresent(fresh::addTotal);
            IntStream.range(0, groups.length <= MOST_TRACKED ? groups.length : 0)
                    .boxed()
                    .sorted(Comparator.comparing(index -> Arrays.stream(groups[index])
                            .filter(cell -> grid.at(cell) == null)
                            .count()))
                    .forEach(index -> fresh.addTrackedGroup(groups[index], index));
            tracked = fresh;
        }
        return tracked;
    }
}
