package org.magicsquares.algorithm.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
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

    private final Problem problem;
    private final Notation notation;
    private final List<String> notes = new ArrayList<>();

    private Solver(Problem problem, Notation notation) {
        this.problem = problem;
        this.notation = notation;
    }

    public static Outcome solve(Problem problem, Budget budget) {
        return solve(problem, budget, Notation.PLAIN.suiting(problem.given()));
    }

    /** @param notation how the sentences write their numbers */
    public static Outcome solve(Problem problem, Budget budget, Notation notation) {
        Outcome outcome = fill(problem, budget, notation);
        if (problem.clues().blanks().findAny().isPresent()) {
            return outcome;
        }
        String noBlank = "The grid has no blank, so there is nothing to fill in.";
        return new Outcome(
                outcome.numbers(),
                outcome.total(),
                outcome.solutions(),
                outcome.exhaustive(),
                outcome.steps(),
                outcome.reason() == null ? null : noBlank + " " + outcome.reason(),
                Stream.concat(Stream.of(noBlank), outcome.notes().stream()).toList());
    }

    static Outcome fill(Problem problem, Budget budget, Notation notation) {
        Solver solver = new Solver(problem, notation);
        Numbers asked = problem.numbers();
        Outcome outcome = asked != null ? solver.pass(asked, budget).run() : solver.withChosenNumbers(budget);
        boolean narrowed = asked == null && outcome.numbers() != Numbers.Kind.ANY;
        return narrowed && outcome.status() == Outcome.Status.IMPOSSIBLE ? solver.relaxed(outcome, budget) : outcome;
    }

    private SolverPass pass(Numbers numbers, Budget budget) {
        return new SolverPass(problem, numbers, budget, notation, notes);
    }

    private Outcome withChosenNumbers(Budget budget) {
        SolverPass linear = pass(Numbers.ANY, budget);
        if (linear.isDecidedBySums()) {
            return linear.run();
        }
        List<BigFraction> clues = problem.clues().clues();
        BigFraction total = linear.total();
        if (!clues.stream().allMatch(Exact::isInteger) || total != null && !Exact.isInteger(total)) {
            notes.add("The clues or the total are not all integers, so the blanks may be any numbers.");
            return linear.run();
        }
        Numbers normal = Numbers.normal(problem.order());
        boolean repeats = Set.copyOf(clues).size() < clues.size();
        if (!repeats
                && Set.copyOf(normal.list()).containsAll(clues)
                && (total == null || total.equals(BigFraction.of(Square.magicConstant(problem.order()))))) {
            Outcome outcome = pass(normal, budget).run();
            if (outcome.status() != Outcome.Status.IMPOSSIBLE) {
                return outcome;
            }
            List<String> conditions = new ArrayList<>(clues.isEmpty() ? List.of() : List.of("has these clues"));
            problem.required().forEach(property -> conditions.add("is " + Property.inWords(List.of(property))));
            notes.add(Words.format(
                    "No magic square of %s %s, so other integers were allowed.",
                    normal.inWords(), conditions.isEmpty() ? "exists" : Words.join(conditions, "and")));
        }
        if (repeats) {
            notes.add(
                    "The clues repeat a number. They stay as given, and the blanks differ from them and from each other.");
        }
        return pass(Numbers.DISTINCT, budget).run();
    }

    /** The user never chose the rule that failed, so say what a wider one gives. */
    private Outcome relaxed(Outcome impossible, Budget budget) {
        Problem one = new Problem(problem.clues(), null, problem.sum(), problem.required(), 1);
        for (Numbers wider : List.of(Numbers.INTEGERS, Numbers.ANY)) {
            List<Grid> found = new SolverPass(one, wider, budget.share(RELAXING_NODES), notation, new ArrayList<>())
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
