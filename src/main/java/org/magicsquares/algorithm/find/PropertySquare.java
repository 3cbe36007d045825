package org.magicsquares.algorithm.find;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.theorem.Implications;

/** Finds a square with given properties where no construction has them, by solving an empty grid. */
public final class PropertySquare {
    /** For each search with shortcuts. These come after the direct search has had its whole budget, since a request keeps its numbers. */
    private static final long SHORTCUT_NODES = 2_000_000;
    /** What may be spent on looking for closer numbers, once there is a square to fall back on. */
    private static final long CLOSER_NODES = 500_000;

    private static final String WITH_A_TOTAL = "different integers and this total";

    private final int n;
    private final Set<Property> required;
    private final Set<Property> implied;

    private PropertySquare(int n, Set<Property> required) {
        this.n = n;
        this.required = required;
        this.implied = Sets.immutableEnumSet(Sets.filter(Implications.of(required, n), Requirement::existsFor));
    }

    /**
     * Empty if the budget ends first. It is refused if the solver proves that there is none.
     *
     * @param required properties that have a {@link Requirement}
     * @param total null for the numbers 1 to n². Otherwise they are different integers, and positive if the search finds
     *     such. If it does not, they are a run with at most one gap, where a short search finds such a square
     */
    public static Optional<Grid> find(int n, Set<Property> required, @Nullable Long total, Budget budget) {
        PropertySquare search = new PropertySquare(n, required);
        return total == null ? search.normal(budget) : search.withTotal(total, budget);
    }

    /** Whether {@link #find} is sure to give a square. It runs only the last and likeliest of its searches. */
    public static boolean isFoundQuickly(int n, Set<Property> required, @Nullable Long total, Budget budget) {
        PropertySquare search = new PropertySquare(n, required);
        if (total == null) {
            return search.normal(budget).isPresent();
        }
        search.requireWholeShares(total);
        return search.withShortcuts(Numbers.INTEGERS, total, budget.share(SHORTCUT_NODES))
                .isPresent();
    }

    private Optional<Grid> normal(Budget budget) {
        return firstOf(Solver.solve(problem(Numbers.normal(n), null), budget), "evenly spaced numbers");
    }

    private Optional<Grid> withTotal(long total, Budget budget) {
        requireWholeShares(total);
        return directly(total, budget)
                .or(() -> withShortcuts(Numbers.DISTINCT, total, budget.extension(SHORTCUT_NODES)))
                .or(() -> withShortcuts(Numbers.INTEGERS, total, budget.extension(SHORTCUT_NODES)))
                .map(square ->
                        isPositive(square) ? square : withOneGap(total, budget).orElse(square));
    }

    /** The solver would see this too, but only after its algebra. */
    private void requireWholeShares(long total) {
        try {
            Groups.requireWholeShares(n, implied, BigFraction.of(total));
        } catch (Contradiction proof) {
            throw noSuchSquare(WITH_A_TOTAL, proof.reason(Scale.ofSums(Notation.PLAIN)));
        }
    }

    private Optional<Grid> directly(long total, Budget budget) {
        Outcome outcome = Solver.solve(problem(Numbers.DISTINCT, total).withGoal(Problem.Goal.FIND_DIRECTLY), budget);
        if (outcome.status() == Outcome.Status.IMPOSSIBLE) {
            outcome = Solver.solve(problem(Numbers.INTEGERS, total).withGoal(Problem.Goal.FIND_DIRECTLY), budget);
        }
        return firstOf(outcome, WITH_A_TOTAL);
    }

    private Optional<Grid> withShortcuts(Numbers numbers, long total, Budget budget) {
        Outcome outcome = Solver.solve(problem(numbers, total), budget);
        // That positive numbers cannot do proves nothing of the others.
        return numbers.equals(Numbers.INTEGERS)
                ? firstOf(outcome, WITH_A_TOTAL)
                : outcome.solutions().stream().findFirst();
    }

    private static boolean isPositive(Grid square) {
        return square.clues().stream().allMatch(cell -> cell.signum() > 0);
    }

    /** A square of the numbers that {@link RandomSquare} uses for this total: 0 to 16 without 4, for 33 at order 4. */
    private Optional<Grid> withOneGap(long total, Budget budget) {
        long over = total - Square.magicConstant(n);
        int belowGap = n * (n - Math.floorMod(over, n));
        List<BigFraction> run = IntStream.rangeClosed(1, n * n)
                .mapToObj(k -> BigFraction.of(k <= belowGap ? k : k + 1))
                .toList();
        Problem withGap = problem(Numbers.of(run, n), null).withGoal(Problem.Goal.FIND_DIRECTLY);
        return Solver.solve(withGap, budget.extension(CLOSER_NODES)).solutions().stream()
                .findFirst()
                .map(square -> Grid.of(n, cell -> square.number(cell).add(Math.floorDiv(over, n))));
    }

    private Problem problem(Numbers numbers, @Nullable Long total) {
        LetteredGrid empty = LetteredGrid.of(Grid.of(n, cell -> null));
        BigFraction sum = total == null ? null : BigFraction.of(total);
        return new Problem(empty, numbers, sum, implied, 1, false);
    }

    private Optional<Grid> firstOf(Outcome outcome, String numbers) {
        if (outcome.status() == Outcome.Status.IMPOSSIBLE) {
            throw noSuchSquare(numbers, requireNonNull(outcome.reason()));
        }
        return outcome.solutions().stream().findFirst();
    }

    private Refusal noSuchSquare(String numbers, String proof) {
        return new Refusal(
                        Refusal.Kind.NO_SUCH_SQUARE,
                        "No magic square of order %d with %s is %s. %s",
                        n,
                        numbers,
                        Property.inWords(required),
                        proof)
                .suggest(MessageCode.REASON_ALONE, Option.REQUIRE.to());
    }
}
