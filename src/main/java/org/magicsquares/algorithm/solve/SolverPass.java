package org.magicsquares.algorithm.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.solve.deduce.Deduction;
import org.magicsquares.algorithm.solve.product.Logarithms;
import org.magicsquares.algorithm.solve.product.ProductSearch;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.solve.three.OrderThreeSearch;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.theorem.Theorem;
import org.magicsquares.algorithm.verify.Verifier;

/** One pass at a problem with one kind of numbers: algebra, then deduction, then a search for what is left. */
final class SolverPass {

    private final Problem problem;
    private final Numbers numbers;
    private final Budget budget;
    private final Scale scale;
    private final List<String> notes;
    private final LinearSystem algebra;
    private final boolean usesAlgebra;
    private final boolean consistent;
    /** The problem, with each expression that the sums fix as a clue. */
    private final Problem evaluated;

    /** The total that was given, or that the list fixes. */
    private final @Nullable BigFraction wanted;

    private final boolean totalAgrees;
    private final Solutions solutions;

    SolverPass(Problem problem, Numbers numbers, Budget budget, Scale scale, List<String> notes) {
        this(problem, () -> SolvedSums.of(problem, budget), numbers, budget, scale, notes);
    }

    SolverPass(
            Problem problem,
            Supplier<SolvedSums> shared,
            Numbers numbers,
            Budget budget,
            Scale scale,
            List<String> notes) {
        this.scale = scale;
        this.problem = problem;
        this.numbers = numbers;
        this.budget = budget;
        this.notes = notes;
        this.solutions = problem.noSolutions();
        // From order 5 a search of a list is quicker than the algebra, which no pupil would follow there either.
        this.usesAlgebra = !numbers.isListed()
                || problem.order() < 5
                || !problem.required().isEmpty()
                || !problem.expressions().isEmpty();
        this.wanted = problem.sum() != null ? problem.sum() : totalOfList();
        SolvedSums given = usesAlgebra ? shared.get() : SolvedSums.none(problem);
        SolvedSums sums = problem.sum() == null && wanted != null ? given.withTotal(wanted) : given;
        this.algebra = sums.system();
        this.consistent = sums.consistent();
        this.totalAgrees = sums.totalAgrees();
        Map<Integer, Linear> cells =
                Maps.toMap(problem.expressions().keySet(), cell -> requireNonNull(algebra.inLetters(cell)));
        this.evaluated =
                cells.isEmpty() ? problem : problem.with(new LetteredGrid(problem.clues(), cells), problem.limit());
    }

    Problem evaluated() {
        return evaluated;
    }

    boolean isDecidedBySums() {
        BigFraction total = total();
        boolean totalIsIrrational = total != null && scale.number(total).isEmpty();
        return !consistent || !totalAgrees || totalIsIrrational || algebra.fixesEveryBlank();
    }

    @Nullable
    BigFraction total() {
        return wanted != null ? wanted : consistent ? algebra.forcedTotal() : null;
    }

    Outcome run() {
        Deduction deduction = new Deduction(
                problem.cells(), numbers.list(), numbers.inWords(), problem.total(), scale, budget::report);
        try {
            Requirement.requirePossible(problem.required(), problem.order(), Theorem.Scope.ANY_NUMBERS);
            requireTotal();
            deduction.run(usesAlgebra ? algebra : null, consistent && totalAgrees, problem.required());
            boolean exhaustive = !budget.isSpent() && search(deduction);
            if (exhaustive && solutions.list().isEmpty()) {
                throw new Contradiction(
                        "Every way to fill the blanks with %s was tried, and none gives every line one {total}%s.",
                        kindOfNumbers(), andRequired());
            }
            return outcome(exhaustive, deduction, solutions.list().isEmpty() ? whyUndecided(deduction.grid()) : null);
        } catch (Contradiction proof) {
            return outcome(true, deduction, proof.reason(scale));
        }
    }

    private String whyUndecided(Grid deduced) {
        if (triesExamples() && !budget.isSpent()) {
            return "The sums leave a letter free, and none of the values that were tried gives these numbers.";
        }
        if (scale.operation() == Operation.PRODUCT && !budget.isSpent()) {
            return "None of the products that were tried gave a solution. Giving the product, or more clues, may help.";
        }
        String advice = "";
        if (problem.required().size() > 1) {
            advice = " Requiring fewer properties may help.";
        } else if (3 * deduced.blanks().count() < deduced.size()) {
            advice =
                    " A grid that is nearly full, but cannot be deduced, is the hardest kind: fewer clues would leave more solutions to find.";
        } else if (isPositive() && scale.operation() == Operation.SUM) {
            advice =
                    " Allowing zero and negative numbers may help" + (total() == null ? ", or giving the total." : ".");
        } else if (total() == null) {
            advice = scale.worded(" Giving the {total} may help.");
        }
        return "The search ran out of " + (budget.isLate() ? "time" : "budget")
                + " before it found a solution or proved that there is none." + advice;
    }

    private void requireTotal() throws Contradiction {
        BigFraction ofList = totalOfList();
        BigFraction sum = problem.sum();
        if (sum != null && ofList != null && !sum.equals(ofList)) {
            throw new Contradiction("With %s every line {adds to} %s, not %s.", numbers.inWords(), ofList, sum);
        }
    }

    /** Says whether every solution was seen. */
    private boolean search(Deduction deduction) throws Contradiction {
        LetteredGrid cells = deduction.cells();
        Grid deduced = cells.numbers();
        if (numbers.areDifferentIntegers()) {
            requireDistinctIntegers(deduced);
        }
        if (usesAlgebra
                && numbers.kind() != Numbers.Kind.ANY
                && Set.copyOf(numbers.list()).size() == numbers.list().size()) {
            Optional<List<Integer>> equal = algebra.equalCells();
            if (equal.isPresent()) {
                throw new Contradiction(
                        "The {sums} force %s and %s to be equal, but the numbers must differ.",
                        place(equal.get().get(0)), place(equal.get().get(1)));
            }
        }
        if (deduced.isFull()) {
            // Deduction follows the lines, so it may have broken a required property on the way.
            if (isMagic(deduced)) {
                solutions.add(deduced);
            }
            return true;
        }
        if (cells.hasLetters()) {
            return searchLetters(cells, problem.total() == null ? null : deduction.total());
        }
        if (scale instanceof Logarithms logarithms) {
            return searchProducts(new ProductSearch(logarithms, deduced, budget, solutions));
        }
        if (numbers.kind() == Numbers.Kind.ANY) {
            new FreeChoice(deduced, problem.required(), total(), scale.notation()).addTo(solutions, algebra, budget);
            return false;
        }
        BlankSearch search = new BlankSearch(numbers, total(), isPositive());
        return problem.goal() == Problem.Goal.FIND
                ? search.withShortcuts(deduced, problem.required(), budget, solutions)
                : search.directly(deduced, problem.required(), budget, solutions);
    }

    private boolean searchProducts(ProductSearch search) {
        if (numbers.isListed()) {
            return search.amongListed(numbers.list(), requireNonNull(total()));
        }
        if (numbers.areDifferentIntegers()) {
            return search.amongWholeNumbers(total());
        }
        search.amongAnyNumbers(total(), algebra);
        return false;
    }

    private boolean searchLetters(LetteredGrid cells, @Nullable Linear givenTotal) throws Contradiction {
        if (problem.order() == 3 && numbers.areDifferentIntegers()) {
            return new OrderThreeSearch(cells, total(), isPositive()).run(budget, solutions);
        }
        Problem rest = problem.with(cells, givenTotal, problem.limit());
        return new LetterSearch(rest, numbers, algebra.mostDifferentNumbers(), budget, scale).run(solutions);
    }

    private void requireDistinctIntegers(Grid deduced) throws Contradiction {
        BigFraction total = total();
        if (total != null && !scale.isInteger(total)) {
            throw new Contradiction("Every line must {add to} %s, and integers cannot.", total);
        }
        List<BigFraction> clues = evaluated.clues().clues();
        if (problem.numbers() != null && Set.copyOf(clues).size() < clues.size()) {
            throw new Contradiction(
                    "The clues repeat a number, but the numbers must all differ. Leave the choice of numbers open to keep the clues as they are.");
        }
        boolean positive = isPositive();
        for (int cell = 0; cell < deduced.size(); cell++) {
            BigFraction value = deduced.at(cell);
            Predicate<BigFraction> isAllowed = number -> Exact.isInteger(number) && (!positive || number.signum() > 0);
            if (value != null && scale.number(value).filter(isAllowed).isEmpty()) {
                throw new Contradiction(
                        "%s must be %s, but the numbers are to be %s.",
                        Words.capitalised(place(cell)), value, kindOfNumbers());
            }
        }
    }

    private Outcome outcome(boolean exhaustive, Deduction deduction, @Nullable String reason) {
        List<Grid> found = solutions.list();
        if (!found.stream().allMatch(this::isMagic)) {
            throw new IllegalStateException("The verifier rejected a solution");
        }
        List<BigFraction> totals = total() != null
                ? List.of(total())
                : found.stream().map(SolverPass::totalOf).distinct().toList();
        boolean hasOneTotal = totals.size() == 1
                && scale.number(totals.get(0)).isPresent()
                && (total() != null || !solutions.isCounting());
        if (!found.isEmpty()) {
            whyNotPositive(found).ifPresent(why -> notes.add(why + ", so zero and negative numbers were allowed."));
            notes.addAll(exhaustive ? List.of() : List.of(otherSolutions()));
        }
        return new Outcome(
                numbers.kind(),
                hasOneTotal ? totals.get(0) : null,
                found,
                solutions.count(),
                exhaustive,
                deduction.steps(),
                reason,
                notes,
                null,
                problem.expressions().isEmpty() ? null : algebra(found));
    }

    /** Why different integers are not all positive, where no number among the clues shows that. */
    private Optional<String> whyNotPositive(List<Grid> found) {
        if (numbers.kind() != Numbers.Kind.DISTINCT || scale.operation() == Operation.PRODUCT) {
            return Optional.empty();
        }
        if (!isPositive()) {
            return evaluated.clues().clues().isEmpty()
                    ? Optional.of("Different positive integers make a total of at least "
                            + Square.magicConstant(problem.order()))
                    : Optional.empty();
        }
        boolean allPositive =
                found.stream().flatMap(each -> each.clues().stream()).allMatch(cell -> cell.signum() > 0);
        return allPositive
                ? Optional.empty()
                : Optional.of("No values of the letters were found that keep every cell positive");
    }

    /** What is known of the solutions that are not shown. */
    private String otherSolutions() {
        if (numbers.kind() == Numbers.Kind.ANY) {
            return triesExamples()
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
        if (solutions.isFull() || !budget.isSpent()) {
            return "There may be other solutions.";
        }
        return "The search ran out of budget, so there may be more solutions.";
    }

    private boolean triesExamples() {
        return !numbers.isListed() && !evaluated.expressions().isEmpty();
    }

    Outcome.Algebra algebra(List<Grid> found) {
        int cells = problem.clues().size();
        if (!consistent || !totalAgrees) {
            return new Outcome.Algebra(Map.of(), null, Collections.nCopies(cells, null), Map.of());
        }
        LinearSystem first = new LinearSystem(found.isEmpty() ? problem.clues() : found.get(0), budget::report);
        problem.expressions().forEach(first::assign);
        return new Outcome.Algebra(
                fixedLetters(algebra),
                algebra.inLetters(cells),
                IntStream.range(0, cells).mapToObj(algebra::inLetters).toList(),
                fixedLetters(first));
    }

    private Map<Character, BigFraction> fixedLetters(LinearSystem system) {
        return Maps.transformValues(
                Maps.filterValues(Maps.toMap(problem.letters(), system::letter), Linear::isNumber), Linear::constant);
    }

    private boolean isMagic(Grid grid) {
        return Verifier.confirms(grid, Objects.requireNonNullElseGet(total(), () -> totalOf(grid)), problem.required());
    }

    private static BigFraction totalOf(Grid grid) {
        return Exact.sum(IntStream.range(0, grid.order()).mapToObj(grid::number).toList());
    }

    private @Nullable BigFraction totalOfList() {
        return numbers.isListed() ? Exact.sum(numbers.list()).divide(problem.order()) : null;
    }

    /** With no clues to go by, the numbers are positive if the total leaves room for that. */
    private boolean isPositive() {
        List<BigFraction> clues = evaluated.clues().clues();
        BigFraction sum = problem.sum();
        if (scale.operation() == Operation.PRODUCT) {
            return numbers.areDifferentIntegers();
        }
        return numbers.kind() == Numbers.Kind.DISTINCT
                && (clues.isEmpty()
                        ? sum == null || sum.compareTo(BigFraction.of(Square.magicConstant(problem.order()))) >= 0
                        : clues.stream().allMatch(clue -> clue.signum() > 0));
    }

    String kindOfNumbers() {
        return isPositive() ? "different positive integers" : numbers.inWords();
    }

    private String andRequired() {
        return problem.required().isEmpty() ? "" : " in a square that is " + Property.inWords(problem.required());
    }

    private String place(int cell) {
        return Position.of(cell, problem.order()).inWords();
    }
}
