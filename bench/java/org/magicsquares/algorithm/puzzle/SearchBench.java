package org.magicsquares.algorithm.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Doubles;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.search.strategy.Search;
import org.magicsquares.Grids;
import org.magicsquares.Needs;
import org.magicsquares.algorithm.find.BirthdaySquare;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.solve.Choco;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.solve.Uniqueness;
import org.magicsquares.algorithm.solve.search.BareSearch;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Words;

/** Times the solver and the digging beside Choco, one thread each, in one JVM. */
public final class SearchBench {

    private static final String CHOCO_LIMIT = "3s";
    private static final Duration TIME_PER_FIGURE = Duration.ofSeconds(5);
    private static final Duration TURN = Duration.ofMillis(100);
    private static final int ROUNDS = 41;
    private static final int SQUARES_DUG = 4;
    private static final int ASSOCIATIVE_OF_ORDER_FIVE = 48_544;

    /** Choco is timed with each of these, and its best time counts. */
    private static final List<Consumer<Choco>> STRATEGIES =
            List.of(choco -> {}, choco -> choco.solver().setSearch(Search.minDomLBSearch(choco.cells())));

    private SearchBench() {}

    public static void main(String[] args) {
        List<Grid> orderFive = published("gecode-5");
        if (List.of(args).contains("count")) {
            countAssociative();
            return;
        }
        compare("Order-5 set, proving each unique", orderFive, 2, SearchBench::solve);
        compare("  the search alone", orderFive, 2, (clues, limit) -> BareSearch.count(clues, limit, budget()));
        if (List.of(args).contains("order-5")) {
            return;
        }
        compare("Count order 4", List.of(Grids.empty(4)), 10_000, SearchBench::solve);
        compare("Order-9 set", published("csplib-9"), 1, SearchBench::solve);
        for (int n = 5; n <= 6; n++) {
            dig(n);
        }
        for (int n = 3; n <= 8; n++) {
            for (Difficulty grade : Difficulty.values()) {
                int order = n;
                AtomicLong seed = new AtomicLong();
                if (grade.isMadeAt(n)) {
                    System.out.printf(
                            "Sheet of 12, order %d, %-6s %8.1f ms%n",
                            n,
                            Words.id(grade),
                            median(() -> new PuzzleMaker(order, grade, seed.incrementAndGet(), budget()).make(12)));
                }
            }
        }
        schoolSheets();
        LocalDate first = LocalDate.of(1900, 1, 1);
        Random random = new Random(1);
        System.out.printf(
                "A birthday square, 1900 to 2099 %8.3f ms%n",
                median(() -> {
                    LocalDate date = first.plusDays(random.nextInt(73_049));
                    BirthdaySquare.of(
                            Meter.NONE,
                            date.getDayOfMonth(),
                            date.getMonthValue(),
                            date.getYear() / 100,
                            date.getYear() % 100);
                }));
    }

    /** Both count one square of each eight turns. Choco runs once with each strategy, as it is slow. */
    private static void countAssociative() {
        Set<Property> associative = Set.of(Property.ASSOCIATIVE);
        Problem problem = new Problem(LetteredGrid.of(Grids.empty(5)), Numbers.normal(5), null, associative, 1, true)
                .withGoal(Problem.Goal.COUNT);
        double ours =
                median(() -> assertThat(Solver.solve(problem, budget()).count()).isEqualTo(ASSOCIATIVE_OF_ORDER_FIVE));
        double theirs = STRATEGIES.stream()
                .mapToDouble(strategy -> median(() -> {
                    Choco choco = new Choco(Grids.empty(5), associative).inStandardForm();
                    strategy.accept(choco);
                    assertThat(choco.count(Integer.MAX_VALUE)).isEqualTo(ASSOCIATIVE_OF_ORDER_FIVE);
                }))
                .min()
                .orElseThrow();
        report("Count associative, order 5", ours, theirs, "");
    }

    private static void schoolSheets() {
        for (NumberKind kind : EnumSet.complementOf(EnumSet.of(NumberKind.CONSECUTIVE))) {
            for (int n = 3; n <= kind.largestOrder(); n++) {
                Difficulty grade = n <= 4 ? Difficulty.MEDIUM : Difficulty.EASY;
                SheetRules rules = new SheetRules(
                        n, grade, kind, Progression.NATURAL, null, true, false, Easing.NONE, Operation.SUM);
                AtomicLong seed = new AtomicLong();
                System.out.printf(
                        "Sheet of 12, order %d, %-6s %-9s %8.1f ms%n",
                        n,
                        Words.id(grade),
                        Words.id(kind),
                        median(() -> new ExerciseMaker(rules, seed.incrementAndGet(), budget(), null).make(12)));
            }
        }
    }

    /** All that the service does: the deductions and their sentences, the search, and the verifier. */
    private static int solve(Grid clues, int limit) {
        return Solver.solve(
                        new Problem(
                                LetteredGrid.of(clues), Numbers.normal(clues.order()), null, Set.of(), limit, false),
                        budget())
                .solutions()
                .size();
    }

    private static void compare(String name, List<Grid> puzzles, int limit, ToIntBiFunction<Grid, Integer> counter) {
        List<Integer> counts = new ArrayList<>();
        List<Runnable> turns = new ArrayList<>(List.of(() -> {
            counts.clear();
            puzzles.forEach(clues -> counts.add(counter.applyAsInt(clues, limit)));
        }));
        long[] stopped = new long[STRATEGIES.size()];
        IntStream.range(0, stopped.length)
                .forEach(strategy -> turns.add(() -> stopped[strategy] = IntStream.range(0, puzzles.size())
                        .filter(k -> {
                            Choco choco = new Choco(puzzles.get(k), Set.of());
                            STRATEGIES.get(strategy).accept(choco);
                            choco.solver().limitTime(CHOCO_LIMIT);
                            return choco.count(limit) != counts.get(k);
                        })
                        .count()));
        double[] times = medians(turns);
        assertThat(counts).doesNotContain(0);
        int best = IntStream.range(0, stopped.length)
                .boxed()
                .min(Comparator.comparing(k -> times[k + 1]))
                .orElseThrow();
        report(
                name,
                times[0],
                times[best + 1],
                stopped[best] == 0
                        ? ""
                        : "Choco was stopped at " + CHOCO_LIMIT + " on " + stopped[best] + " of " + puzzles.size());
    }

    /** Each is warmed up by itself. Then they take short turns, so that a slow spell of the machine falls on all alike. */
    private static double[] medians(List<Runnable> works) {
        double[] alone = works.stream()
                .mapToDouble(work -> median(work, TIME_PER_FIGURE))
                .toArray();
        if (Doubles.max(alone) > TURN.toMillis()) {
            return alone;
        }
        double[][] rounds = Stream.generate(() ->
                        works.stream().mapToDouble(work -> median(work, TURN)).toArray())
                .limit(ROUNDS)
                .toArray(double[][]::new);
        return IntStream.range(0, alone.length)
                .mapToDouble(k -> Stream.of(rounds)
                        .mapToDouble(round -> round[k])
                        .sorted()
                        .toArray()[ROUNDS / 2])
                .toArray();
    }

    /** The same squares, and the same cells in the same order, dug until no clue can go. Both must keep the same clues. */
    private static void dig(int n) {
        Uniqueness uniqueness = new Uniqueness(n);
        List<Long> ourBlanks = new ArrayList<>();
        double ours = median(() -> dig(
                n,
                ourBlanks,
                (puzzle, cell) -> uniqueness.isForced(
                        puzzle.solution().cells(), puzzle.blanks(), cell, Long.MAX_VALUE, budget())));
        double theirs = STRATEGIES.stream()
                .mapToDouble(strategy -> median(() -> {
                    List<Long> blanks = new ArrayList<>();
                    dig(n, blanks, (puzzle, cell) -> {
                        Choco choco = new Choco(puzzle.clues(Progression.NATURAL), Set.of())
                                .forbidding(cell, puzzle.solution().cells()[cell]);
                        strategy.accept(choco);
                        return choco.count(1) == 0;
                    });
                    assertThat(blanks).isEqualTo(ourBlanks);
                }))
                .min()
                .orElseThrow();
        report("Dig " + SQUARES_DUG + " minimal puzzles, order " + n, ours, theirs, "");
    }

    private static void dig(int n, List<Long> blanks, BiPredicate<Puzzle, Integer> staysUnique) {
        Dice dice = new Dice(n);
        blanks.clear();
        for (int k = 0; k < SQUARES_DUG; k++) {
            blanks.add(PuzzleMaker.dig(
                            RandomSquare.find(n, 0, dice),
                            dice.shuffle(IntStream.range(0, n * n).toArray()),
                            staysUnique)
                    .blanks());
        }
    }

    private static List<Grid> published(String set) {
        return Needs.sharedCases("puzzles.json")
                .filter(entry -> entry.get("id").asString().startsWith(set))
                .map(entry -> Grids.of(entry.get("square")))
                .toList();
    }

    private static Budget budget() {
        return new Budget(20_000_000, Duration.ofMinutes(1));
    }

    /** In milliseconds: the median of the later half of as many runs as fit in the time, and at least one. */
    private static double median(Runnable work) {
        return median(work, TIME_PER_FIGURE);
    }

    private static double median(Runnable work, Duration time) {
        List<Double> times = new ArrayList<>();
        long end = System.nanoTime() + time.toNanos();
        do {
            long start = System.nanoTime();
            work.run();
            times.add((System.nanoTime() - start) / 1e6);
        } while (System.nanoTime() < end);
        List<Double> warm = times.stream().skip(times.size() / 2).sorted().toList();
        return warm.get(warm.size() / 2);
    }

    private static void report(String name, double ours, double theirs, String remark) {
        System.out.printf(
                "%-36s %8.2f ms   Choco %9.1f ms   %6.1f x   %s%n", name, ours, theirs, theirs / ours, remark);
    }
}
