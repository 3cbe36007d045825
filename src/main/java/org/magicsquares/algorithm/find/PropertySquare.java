package org.magicsquares.algorithm.find;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.theorem.Implications;

/** Finds a square with given properties where no construction has them, by solving an empty grid. */
public final class PropertySquare {
    private PropertySquare() {}

    /**
     * Empty if the budget ends first. It is refused if the solver proves that there is none.
     *
     * @param required properties that have a {@link Requirement}
     * @param total null for the numbers 1 to n². Otherwise they are different integers, and positive if they can be
     */
    public static Optional<Grid> find(int n, Set<Property> required, @Nullable Long total, Budget budget) {
        Set<Property> implied = Sets.filter(Implications.of(required, n), Requirement::existsFor);
        Function<Numbers, Outcome> solve = numbers -> Solver.solve(
                new Problem(
                        Grid.of(n, cell -> null), numbers, total == null ? null : BigFraction.of(total), implied, 1),
                budget);
        Outcome outcome = solve.apply(total == null ? Numbers.normal(n) : Numbers.DISTINCT);
        if (total != null && outcome.status() == Outcome.Status.IMPOSSIBLE) {
            outcome = solve.apply(Numbers.INTEGERS);
        }
        if (outcome.status() == Outcome.Status.IMPOSSIBLE) {
            throw new Refusal(
                    Refusal.Kind.NO_SUCH_SQUARE,
                    "No magic square of order %d with %s is %s. %s",
                    n,
                    total == null ? "evenly spaced numbers" : "different integers and this total",
                    Property.inWords(required),
                    requireNonNull(outcome.reason()));
        }
        return outcome.solutions().stream().findFirst();
    }
}
