package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Property;

/** A letter, a total, a cell or a contradiction that the sums give only together. It shows the equations that do so. */
final class AlgebraRule implements Rule {
    /** Tracking how equations combine costs the square of their number. */
    private static final int MOST_TRACKED = 200;
    /** Up to this many, they are solved afresh at each step, which gives the shortest working. */
    private static final int MOST_RETRACKED = 40;

    private final @Nullable LinearSystem system;
    private final boolean consistent;
    private final Set<Property> required;
    private int[][] groups = {};
    private @Nullable LinearSystem tracked;

    /** @param system what the sums force, if they are consistent; with none, the rule never applies */
    AlgebraRule(@Nullable LinearSystem system, boolean consistent, Set<Property> required) {
        this.system = system;
        this.consistent = consistent;
        this.required = required;
    }

    @Override
    public boolean apply(WorkingGrid grid) throws Contradiction {
        if (system == null) {
            return false;
        }
        if (!consistent) {
            Map<Integer, BigFraction> multiples = track(grid).contradiction();
            throw new Contradiction("%s", new Equations(grid, groups, multiples).explainContradiction());
        }
        List<Integer> fixed = newlyFixed(grid, system);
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
        Equations equations = new Equations(grid, groups, working.derivation(easiest));
        Linear value = grid.current(requireNonNull(system.inLetters(easiest)));
        if (easiest > system.total()) {
            return new Equating(grid)
                    .solve(equations.explain(), "algebra", Linear.of((char) (easiest - system.total())), value);
        }
        String why = equations.explain(easiest, value);
        return easiest == system.total()
                ? grid.setTotal(new Fact("", "the {total} is", value), "algebra", why + " So every line {adds to} ")
                : grid.write(easiest, value, "algebra", why);
    }

    /** The letters that the sums tie to numbers or to others or, once there are none, the blanks and the total that they fix. */
    private static List<Integer> newlyFixed(WorkingGrid grid, LinearSystem system) {
        List<Integer> letters = grid.letters().stream()
                .filter(letter -> !grid.current(system.letter(letter)).equals(Linear.of(letter)))
                .map(letter -> system.total() + letter)
                .toList();
        return !letters.isEmpty()
                ? letters
                : IntStream.rangeClosed(0, system.total())
                        .filter(unknown -> (unknown == system.total() ? grid.total() : grid.at(unknown)) == null
                                && system.inLetters(unknown) != null)
                        .boxed()
                        .toList();
    }

    private LinearSystem track(WorkingGrid grid) {
        if (tracked == null || groups.length <= MOST_RETRACKED) {
            groups = Groups.of(grid.order(), required);
            LinearSystem fresh = new LinearSystem(grid.numbers(), grid.meter());
            grid.expressions().forEach(fresh::assign);
            Optional.ofNullable(grid.total()).ifPresent(total -> fresh.assign(fresh.total(), total));
            IntStream.range(0, groups.length <= MOST_TRACKED ? groups.length : 0)
                    .boxed()
                    .sorted(Comparator.comparing(index -> grid.blanks(groups[index]).length))
                    .forEach(index -> fresh.addTrackedGroup(groups[index], index));
            tracked = fresh;
        }
        return tracked;
    }
}
