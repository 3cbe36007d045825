package org.magicsquares.algorithm.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Square;

/**
 * What there is to say of a search that has ended: why it did not decide, and what is known of the solutions not shown.
 *
 * @param problem with each expression that the sums fix as a clue
 * @param positive whether different integers had to be positive
 */
record SearchNotes(
        Problem problem, Numbers numbers, boolean positive, Scale scale, Budget budget, Solutions solutions) {
    /** @param total null if it is open */
    String whyUndecided(Grid deduced, @Nullable BigFraction total) {
        if (budget.isSpent()) {
            return "The search ran out of " + (budget.isLate() ? "time" : "budget")
                    + " before it found a solution or proved that there is none." + advice(deduced, total == null);
        }
        return scale.either(
                "The sums leave a letter free, and none of the values that were tried gives these numbers.",
                "None of the products that were tried gave a solution. Giving the product, or more clues, may help.");
    }

    private String advice(Grid deduced, boolean totalIsOpen) {
        if (problem.required().size() > 1) {
            return " Requiring fewer properties may help.";
        }
        if (3 * deduced.blanks().count() < deduced.size()) {
            return " A grid that is nearly full, but cannot be deduced, is the hardest kind: fewer clues would leave more solutions to find.";
        }
        if (positive && scale.operation() == Operation.SUM) {
            return " Allowing zero and negative numbers may help" + (totalIsOpen ? ", or giving the total." : ".");
        }
        return totalIsOpen ? scale.worded(" Giving the {total} may help.") : "";
    }

    /** For a search that found a solution. */
    List<String> onSolutions(boolean exhaustive) {
        List<String> notes = new ArrayList<>();
        whyNotPositive().ifPresent(why -> notes.add(why + ", so zero and negative numbers were allowed."));
        if (!exhaustive) {
            notes.add(otherSolutions());
        }
        return notes;
    }

    /** Why different integers are not all positive, where no number among the clues shows that. */
    private Optional<String> whyNotPositive() {
        if (numbers.kind() != Numbers.Kind.DISTINCT || scale.operation() == Operation.PRODUCT) {
            return Optional.empty();
        }
        if (!positive && problem.clues().clues().isEmpty()) {
            return Optional.of(
                    "Different positive integers make a total of at least " + Square.magicConstant(problem.order()));
        }
        boolean allPositive =
                solutions.list().stream().flatMap(each -> each.clues().stream()).allMatch(cell -> cell.signum() > 0);
        return positive && !allPositive
                ? Optional.of("No values of the letters were found that keep every cell positive")
                : Optional.empty();
    }

    private String otherSolutions() {
        if (numbers.kind() == Numbers.Kind.ANY) {
            return problem.cells().hasLetters()
                    ? "The sums leave a letter free, so a solution is only an example."
                    : scale.worded("The {sums} leave a blank free, so there is no end of other solutions.");
        }
        if (solutions.isCounting()) {
            return budget.isSpent()
                    ? "The search ran out of budget, so there may be more solutions than it counted."
                    : "These numbers are too many to try them all, so the solutions were not counted. List the numbers, or give more clues.";
        }
        if (solutions.hasMore()) {
            return "There are other solutions too.";
        }
        boolean wasCutShort = budget.isSpent() && !solutions.isFull();
        return wasCutShort
                ? "The search ran out of budget, so there may be more solutions."
                : "There may be other solutions.";
    }
}
