package org.magicsquares.algorithm.solve;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/** Fills in a grid's blanks: it settles which numbers may be used, and makes a {@link SolverPass} with them. */
public final class Solver {
    /** Looking for a solution with other numbers is an extra, and among all the integers it may never end. */
    private static final long RELAXING_NODES = 2_000_000;

    private static final String NO_BLANK = "The grid has no blank, so there is nothing to fill in.";

    private final Problem problem;
    private final Supplier<SolvedSums> sums;
    private final Notation notation;
    private final List<String> notes = new ArrayList<>();

    private Solver(Problem problem, Budget budget, Notation notation) {
        this.problem = problem;
        this.sums = Suppliers.memoize(() -> SolvedSums.of(problem, budget));
        this.notation = notation;
    }

    public static Outcome solve(Problem problem, Budget budget) {
        return solve(problem, budget, Notation.PLAIN.suiting(problem.given()));
    }

    /** @param notation how the sentences write their numbers */
    public static Outcome solve(Problem problem, Budget budget, Notation notation) {
        Solver solver = new Solver(problem, budget, notation);
        Numbers asked = problem.numbers();
        boolean full = problem.clues().isFull();
        solver.notes.addAll(full ? List.of(NO_BLANK) : List.of());
        Outcome outcome = asked != null ? solver.pass(asked, budget).run() : solver.withChosenNumbers(budget);
        solver.noteRepeats(outcome);
        return full && outcome.reason() != null ? outcome.with(NO_BLANK + " " + outcome.reason(), null) : outcome;
    }

    private SolverPass pass(Numbers numbers, Budget budget) {
        return new SolverPass(problem, sums, numbers, budget, notation, notes);
    }

    private Outcome withChosenNumbers(Budget budget) {
        SolverPass linear = pass(Numbers.ANY, budget);
        if (linear.isDecidedBySums() || !linear.evaluated().expressions().isEmpty()) {
            return linear.run();
        }
        List<BigFraction> clues = linear.evaluated().clues().clues();
        BigFraction total = linear.total();
        Optional<String> fraction = Stream.concat(
                        clues.stream()
                                .filter(clue -> !Exact.isInteger(clue))
                                .map(clue -> (problem.clues().clues().contains(clue) ? "A clue is " : "A cell must be ")
                                        + notation.text(clue)),
                        Stream.ofNullable(total)
                                .filter(each -> !Exact.isInteger(each))
                                .map(each -> "The total must be " + notation.text(each)))
                .findFirst();
        if (fraction.isPresent()) {
            notes.add(fraction.get() + ", which is not an integer, so the blanks may be any numbers.");
            return linear.run();
        }
        Numbers normal = Numbers.normal(problem.order());
        boolean repeats = repeatsANumber(linear.evaluated().clues());
        if (!repeats
                && Set.copyOf(normal.list()).containsAll(clues)
                && (total == null || total.equals(BigFraction.of(Square.magicConstant(problem.order()))))) {
            SolverPass usual = pass(normal, budget);
            Outcome outcome = usual.run();
            if (outcome.status() != Outcome.Status.IMPOSSIBLE) {
                return qualified(outcome, usual, budget);
            }
            List<String> conditions = new ArrayList<>(clues.isEmpty() ? List.of() : List.of("has these clues"));
            problem.required().forEach(property -> conditions.add("is " + Property.inWords(List.of(property))));
            notes.add(Words.format(
                    "No magic square of %s %s, so other integers were tried.",
                    normal.inWords(), conditions.isEmpty() ? "exists" : Words.join(conditions, "and")));
        }
        if (repeats) {
            notes.add(
                    "The clues repeat a number. They stay as given, and the blanks differ from them and from each other.");
        }
        SolverPass distinct = pass(Numbers.DISTINCT, budget);
        return qualified(distinct.run(), distinct, budget);
    }

    /** With any numbers allowed, a solution has only the repeats that every solution has. */
    private void noteRepeats(Outcome outcome) {
        boolean repeats = outcome.solutions().stream().limit(1).anyMatch(Solver::repeatsANumber);
        if (repeats && outcome.numbers() == Numbers.Kind.ANY) {
            String cause =
                    repeatsANumber(problem.clues()) ? "The clues repeat a number" : "The sums force a number to repeat";
            notes.add(cause + ", so the square has equal sums but is not magic.");
        }
    }

    private static boolean repeatsANumber(Grid grid) {
        return Set.copyOf(grid.clues()).size() < grid.clues().size();
    }

    /** The user never chose these numbers, so a claim that there is no solution, or no other, must name them. */
    private Outcome qualified(Outcome outcome, SolverPass pass, Budget budget) {
        String assumed = "No numbers were named, so " + pass.kindOfNumbers() + " were assumed.";
        if (outcome.status() == Outcome.Status.IMPOSSIBLE) {
            return relaxed(outcome.with(assumed + " " + outcome.reason(), null), budget);
        }
        if (outcome.exhaustive()) {
            notes.add(assumed + " Other numbers may give other solutions.");
        }
        return outcome;
    }

    /** Says what a wider rule gives. */
    private Outcome relaxed(Outcome impossible, Budget budget) {
        Problem one = problem.with(problem.cells(), 1);
        for (Numbers wider : List.of(Numbers.INTEGERS, Numbers.ANY)) {
            List<Grid> found = new SolverPass(
                            one, sums, wider, budget.share(RELAXING_NODES), notation, new ArrayList<>())
                    .run()
                    .solutions();
            if (!found.isEmpty()) {
                String allowed =
                        wider == Numbers.INTEGERS ? "zero and negative numbers are" : "fractions or repeats are";
                return impossible.with(
                        impossible.reason() + " There is a solution if " + allowed + " allowed.",
                        new Outcome.Relaxed(wider.kind(), found.get(0)));
            }
        }
        return impossible;
    }
}
