package org.magicsquares.algorithm.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/** Fills in a grid's blanks: it settles which numbers may be used, and makes a {@link SolverPass} with them. */
public final class Solver {

    private Solver() {}

    public static Outcome solve(Problem problem, Budget budget) {
        Numbers asked = problem.numbers();
        if (asked != null) {
            return new SolverPass(problem, asked, budget, new ArrayList<>()).run();
        }
        List<String> notes = new ArrayList<>();
        SolverPass linear = new SolverPass(problem, Numbers.ANY, budget, notes);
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
            Outcome outcome = new SolverPass(problem, normal, budget, notes).run();
            if (outcome.status() != Outcome.Status.IMPOSSIBLE) {
                return outcome;
            }
            notes.add(
                    Words.format("No square of %s has these clues, so other integers were allowed.", normal.inWords()));
        }
        if (repeats) {
            notes.add(
                    "The clues repeat a number. They stay as given, and the blanks differ from them and from each other.");
        }
        return new SolverPass(problem, Numbers.DISTINCT, budget, notes).run();
    }
}
