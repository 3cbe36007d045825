package org.magicsquares.algorithm.solve;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.solve.product.Logarithms;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.LineProduct;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/** Fills in a grid's blanks: it settles which numbers may be used, and makes a {@link SolverPass} with them. */
public final class Solver {
    /** Looking for a solution with other numbers is an extra, and among all the integers it may never end. */
    private static final long RELAXING_NODES = 2_000_000;

    private static final String NO_BLANK = "The grid has no blank, so there is nothing to fill in.";

    private final Problem problem;
    private final Supplier<SolvedSums> sums;
    private final Scale scale;
    private final List<String> notes = new ArrayList<>();

    private Solver(Problem problem, Budget budget, Scale scale) {
        this.problem = problem;
        this.sums = Suppliers.memoize(() -> SolvedSums.of(problem, budget));
        this.scale = scale;
    }

    public static Outcome solve(Problem problem, Budget budget) {
        return solve(problem, Operation.SUM, budget, Notation.PLAIN.suiting(problem.given()));
    }

    /**
     * Products are solved as the sums of their logarithms.
     *
     * @param notation how the sentences write their numbers
     */
    public static Outcome solve(Problem problem, Operation operation, Budget budget, Notation notation) {
        if (operation == Operation.SUM) {
            return solve(problem, budget, Scale.ofSums(notation));
        }
        requireSuitsProducts(problem);
        Logarithms logarithms = new Logarithms(problem.given(), notation, budget::report);
        return solve(problem.map(logarithms::of), budget, logarithms)
                .map(logarithm -> logarithms.number(logarithm).orElseThrow());
    }

    private static void requireSuitsProducts(Problem problem) {
        Operation.PRODUCT.requireSuits(problem.cells());
        Optional<BigFraction> notPositive =
                problem.given().stream().filter(number -> number.signum() <= 0).findFirst();
        if (notPositive.isPresent()) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "A square of products takes positive numbers only, so it cannot have %s.",
                    notPositive.get());
        }
        if (!problem.required().isEmpty()) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "No other property can be required of a square of products.")
                    .suggest(MessageCode.REASON_ALONE, Option.REQUIRE.to());
        }
    }

    private static Outcome solve(Problem problem, Budget budget, Scale scale) {
        Solver solver = new Solver(problem, budget, scale);
        Numbers asked = problem.numbers();
        boolean full = problem.clues().isFull();
        if (full) {
            solver.notes.add(NO_BLANK);
        }
        Outcome outcome = asked != null ? solver.pass(asked, budget).run() : solver.withChosenNumbers(budget);
        solver.noteRepeats(outcome);
        solver.noteEqualProducts(outcome);
        return full && outcome.reason() != null ? outcome.with(NO_BLANK + " " + outcome.reason(), null) : outcome;
    }

    private SolverPass pass(Numbers numbers, Budget budget) {
        return new SolverPass(problem, sums, numbers, budget, scale, notes);
    }

    private Outcome withChosenNumbers(Budget budget) {
        SolverPass linear = pass(Numbers.ANY, budget);
        if (linear.isDecidedBySums() || !linear.evaluated().expressions().isEmpty()) {
            return linear.run();
        }
        List<BigFraction> clues = linear.evaluated().clues().clues();
        BigFraction total = linear.total();
        Optional<String> fraction = aFraction(clues, total);
        if (fraction.isPresent()) {
            notes.add(fraction.get() + ", which is not an integer, so the blanks may be any numbers.");
            return linear.run();
        }
        Numbers normal = Numbers.normal(problem.order());
        boolean repeats = linear.evaluated().clues().repeatsANumber();
        boolean totalIsNormal = total == null || total.equals(BigFraction.of(Square.magicConstant(problem.order())));
        boolean cluesAreNormal = !repeats && Set.copyOf(normal.list()).containsAll(clues);
        if (scale.operation() == Operation.SUM && cluesAreNormal && totalIsNormal) {
            SolverPass usual = pass(normal, budget);
            Outcome outcome = usual.run();
            if (outcome.status() != Outcome.Status.IMPOSSIBLE) {
                return qualified(outcome, usual, budget);
            }
            noteNoNormalSquare(normal, !clues.isEmpty());
        }
        if (repeats) {
            notes.add(
                    "The clues repeat a number. They stay as given, and the blanks differ from them and from each other.");
        }
        SolverPass distinct = pass(Numbers.DISTINCT, budget);
        return qualified(distinct.run(), distinct, budget);
    }

    private void noteNoNormalSquare(Numbers normal, boolean hasClues) {
        List<String> conditions = new ArrayList<>();
        if (hasClues) {
            conditions.add("has these clues");
        }
        problem.required().forEach(property -> conditions.add("is " + Property.inWords(List.of(property))));
        notes.add(Words.format(
                "No magic square of %s %s, so other integers were tried.",
                normal.inWords(), conditions.isEmpty() ? "exists" : Words.join(conditions, "and")));
    }

    /** A puzzle of products is impossible as one of sums, and its sender may not know that there is a choice. */
    private void noteEqualProducts(Outcome outcome) {
        Grid clues = problem.clues();
        boolean failedAsSums = scale.operation() == Operation.SUM && outcome.status() == Outcome.Status.IMPOSSIBLE;
        if (!failedAsSums || !clues.clues().stream().allMatch(clue -> clue.signum() > 0)) {
            return;
        }
        List<List<BigFraction>> fullLines = Line.all(clues.order()).stream()
                .map(line -> line.cells(clues.order()))
                .filter(cells -> Arrays.stream(cells).noneMatch(clues::isBlank))
                .map(cells -> Arrays.stream(cells).mapToObj(clues::number).toList())
                .toList();
        boolean sumsDiffer = fullLines.stream().map(Exact::sum).distinct().count() > 1;
        if (sumsDiffer
                && fullLines.stream().map(LineProduct::of).distinct().limit(2).count() == 1) {
            notes.add(
                    "The full lines have different totals, but one product. This may be a square of products, and it was solved as one of sums.");
        }
    }

    /** Names the first of these that is not an integer. */
    private Optional<String> aFraction(List<BigFraction> cells, @Nullable BigFraction total) {
        for (BigFraction cell : cells) {
            if (!scale.isInteger(cell)) {
                return Optional.of(scale.format(
                        problem.clues().clues().contains(cell) ? "A clue is %s" : "A cell must be %s", cell));
            }
        }
        return Optional.ofNullable(total)
                .filter(each -> !scale.isInteger(each))
                .map(each -> scale.format("The {total} must be %s", each));
    }

    /** With any numbers allowed, a solution has only the repeats that every solution has. */
    private void noteRepeats(Outcome outcome) {
        boolean repeats = outcome.solutions().stream().limit(1).anyMatch(Grid::repeatsANumber);
        if (repeats && outcome.numbers() == Numbers.Kind.ANY) {
            String cause = problem.clues().repeatsANumber()
                    ? "The clues repeat a number"
                    : "The {sums} force a number to repeat";
            notes.add(scale.worded(cause + ", so the square has equal {sums} but is not magic."));
        }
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
        Problem one = problem.with(problem.cells(), 1).withGoal(Problem.Goal.FIND);
        boolean hasSigns = scale.operation() == Operation.SUM;
        for (Numbers wider : hasSigns ? List.of(Numbers.INTEGERS, Numbers.ANY) : List.of(Numbers.ANY)) {
            List<Grid> found = new SolverPass(one, sums, wider, budget.share(RELAXING_NODES), scale, new ArrayList<>())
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
