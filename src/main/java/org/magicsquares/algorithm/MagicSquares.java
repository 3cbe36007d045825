package org.magicsquares.algorithm;

import static java.util.Objects.requireNonNullElseGet;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.method.NearestServed;
import org.magicsquares.algorithm.method.NumberedSquare;
import org.magicsquares.algorithm.method.OrderLimits;
import org.magicsquares.algorithm.method.PropertySearch;
import org.magicsquares.algorithm.method.RandomSearch;
import org.magicsquares.algorithm.method.SearchRunner;
import org.magicsquares.algorithm.method.SquarePlan;
import org.magicsquares.algorithm.method.Trials;
import org.magicsquares.algorithm.method.WantedSquare;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;

/**
 * Makes, explains, checks and solves magic squares. Names and seeds are those of the REST API, and give the same squares.
 * What a call returns cannot be changed, and a call that cannot be met throws a {@link Refusal}.
 */
public final class MagicSquares {
    private static final OrderLimits LIMITS = new OrderLimits(1_000_000, 1_000, 40);
    private static final int LARGEST_STEPS_ORDER = 300;
    private static final int MOST_PUZZLES = 60;
    private static final long SEARCH_NODES = 20_000_000;

    private static final SearchRunner SEARCHES = new SearchRunner() {
        @Override
        public StoredSquare run(RandomSearch search) {
            return search.run();
        }

        @Override
        public Optional<Grid> run(PropertySearch search) {
            return search.run(budget());
        }
    };

    private MagicSquares() {}

    /** The square of MATLAB's and Octave's {@code magic(n)}. */
    public static MagicSquare square(int order) {
        return make(order, Method.AUTO, Set.of(), null);
    }

    /** @param method one of {@link #methods}, or an alias; {@code random} picks a seed */
    public static MagicSquare square(int order, String method) {
        return make(order, Names.method(method), Set.of(), null);
    }

    /** @param properties such as "pandiagonal" and "most-perfect" */
    public static MagicSquare squareWith(int order, String... properties) {
        return make(order, Method.AUTO, Names.properties(properties), null);
    }

    public static MagicSquare randomSquare(int order, long seed) {
        return make(order, Method.RANDOM, Set.of(), seed);
    }

    /** The names of the methods that serve this order. */
    public static List<String> methods(int order) {
        requireOrder(order, 1, LIMITS.maxOrder(), "a square");
        return Method.ALL.stream()
                .filter(method -> method.serves(order, LIMITS))
                .map(Method::id)
                .toList();
    }

    /** How a person builds {@link #square(int)}. */
    public static List<Step> steps(int order) {
        return steps(order, Method.AUTO.id());
    }

    /** How a person builds {@link #square(int, String)}. A method that searches has no steps. */
    public static List<Step> steps(int order, String method) {
        requireOrder(order, 1, LARGEST_STEPS_ORDER, "steps");
        return new MethodChoice(order, Names.method(method), null, null, null)
                .procedure(null)
                .steps()
                .get();
    }

    public static Verdict verify(int[][] rows) {
        return verify(Grid.of(rows));
    }

    public static Verdict verify(long[][] rows) {
        return verify(Grid.of(rows));
    }

    public static Verdict verify(Grid grid) {
        requireCells(grid);
        return Verifier.verify(grid);
    }

    /** @param blank the number that stands for a blank, such as 0 */
    public static SolveResult solve(int[][] rows, int blank) {
        return solve(Grid.of(rows).withBlanks(blank));
    }

    /** @param blank the number that stands for a blank, such as 0 */
    public static SolveResult solve(long[][] rows, long blank) {
        return solve(Grid.of(rows).withBlanks(blank));
    }

    public static SolveResult solve(Grid clues) {
        return solve(clues, SolveOptions.DEFAULT);
    }

    public static SolveResult solve(Grid clues, SolveOptions options) {
        requireCells(clues);
        if (clues.order() > LIMITS.maxSolveOrder()) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "The solver goes up to order %d, not %,d.",
                    LIMITS.maxSolveOrder(),
                    clues.order());
        }
        Outcome outcome = Solver.solve(options.problem(clues), budget());
        return new SolveResult(
                outcome.solutions(), outcome.exhaustive(), outcome.steps(), outcome.reason(), outcome.notes());
    }

    /** @param difficulty "easy", "medium", "tricky" or "hard" */
    public static MagicPuzzle puzzle(int order, String difficulty, long seed) {
        return puzzles(order, difficulty, 1, seed).get(0);
    }

    /** Puzzles that all differ. */
    public static List<MagicPuzzle> puzzles(int order, String difficulty, int count, long seed) {
        requireOrder(order, 3, 8, "a puzzle");
        if (count < 1 || count > MOST_PUZZLES) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER, "The count must be from 1 to %d, not %d.", MOST_PUZZLES, count);
        }
        return new PuzzleMaker(order, Names.difficulty(difficulty), seed, budget())
                .make(count).stream()
                        .map(puzzle -> new MagicPuzzle(puzzle.clues(Progression.NATURAL), Grid.of(puzzle.solution())))
                        .toList();
    }

    private static MagicSquare make(int order, Method method, Set<Property> required, @Nullable Long askedSeed) {
        requireOrder(order, 1, LIMITS.maxOrder(), "a square");
        MethodChoice choice = new MethodChoice(order, method, null, null, null);
        WantedSquare wanted = new WantedSquare(choice, required, null, null, null, askedSeed);
        try {
            return make(new SquarePlan(wanted, LIMITS));
        } catch (Refusal refusal) {
            throw new NearestServed(wanted, new Trials(LIMITS, budget())).complete(refusal);
        }
    }

    private static MagicSquare make(SquarePlan plan) {
        Long seed = plan.isRandom() ? requireNonNullElseGet(plan.seed(), MagicSquares::anySeed) : null;
        NumberedSquare made = plan.make(seed, SEARCHES);
        return new MagicSquare(
                made.numbers().applyTo(made.square()),
                made.total().longValueExact(),
                plan.methodId(),
                plan.properties(),
                seed);
    }

    private static long anySeed() {
        return ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }

    /** Only nodes end a search, so that a slow machine reaches the same answer. */
    private static Budget budget() {
        return new Budget(SEARCH_NODES, Duration.ofDays(365));
    }

    private static void requireCells(Grid grid) {
        if (grid.order() == 0) {
            throw new Refusal(Refusal.Kind.NOT_SQUARE, "The grid has no rows.");
        }
    }

    private static void requireOrder(int order, int least, int most, String purpose) {
        if (order < least || order > most) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "The order must be from %d to %,d for %s, not %,d.",
                    least,
                    most,
                    purpose,
                    order);
        }
    }
}
