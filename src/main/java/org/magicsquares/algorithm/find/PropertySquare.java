package org.magicsquares.algorithm.find;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.theorem.Implications;

/** Finds a square with given properties where no construction has them, by solving an empty grid. */
public final class PropertySquare {
    /** What may be spent on looking for closer numbers, once there is a square to fall back on. */
    private static final long CLOSER_NODES = 500_000;

    private PropertySquare() {}

    /**
     * Empty if the budget ends first. It is refused if the solver proves that there is none.
     *
     * @param required properties that have a {@link Requirement}
     * @param total null for the numbers 1 to n². Otherwise they are different integers, and positive if they can be.
     *     If they cannot, they are a run with at most one gap, where a short search finds such a square
     */
    public static Optional<Grid> find(int n, Set<Property> required, @Nullable Long total, Budget budget) {
        Set<Property> implied = Sets.filter(Implications.of(required, n), Requirement::existsFor);
        Function<Numbers, Outcome> solve = numbers -> Solver.solve(
                new Problem(
                        LetteredGrid.of(Grid.of(n, cell -> null)),
                        numbers,
                        total == null ? null : BigFraction.of(total),
                        implied,
                        1,
                        false),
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
                            requireNonNull(outcome.reason()))
                    .suggest(MessageCode.REASON_ALONE, Option.REQUIRE.to());
        }
        return outcome.solutions().stream()
                .findFirst()
                .map(square -> total == null || square.clues().stream().allMatch(cell -> cell.signum() > 0)
                        ? square
                        : withOneGap(n, implied, total, budget).orElse(square));
    }

    /** A square of the numbers that {@link RandomSquare} uses for this total: 0 to 16 without 4, for 33 at order 4. */
    private static Optional<Grid> withOneGap(int n, Set<Property> required, long total, Budget budget) {
        long over = total - Square.magicConstant(n);
        int belowGap = n * (n - Math.floorMod(over, n));
        List<BigFraction> run = IntStream.rangeClosed(1, n * n)
                .mapToObj(k -> BigFraction.of(k <= belowGap ? k : k + 1))
                .toList();
        Budget share = new Budget(CLOSER_NODES, Duration.ofMinutes(1));
        Outcome outcome = Solver.solve(
                new Problem(LetteredGrid.of(Grid.of(n, cell -> null)), Numbers.of(run, n), null, required, 1, false),
                share);
        budget.spend(share.spent());
        return outcome.solutions().stream()
                .findFirst()
                .map(Grid::clues)
                .map(cells -> Grid.of(n, cell -> cells.get(cell).add(Math.floorDiv(over, n))));
    }
}
