package org.magicsquares.algorithm.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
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
        boolean hasNoSolution = !consistent || !totalAgrees || totalIsIrrational;
        return hasNoSolution || algebra.fixesEveryBlank();
    }

    @Nullable
    BigFraction total() {
        if (wanted != null) {
            return wanted;
        }
        return consistent ? algebra.forcedTotal() : null;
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
            if (solutions.list().isEmpty()) {
                return outcome(false, deduction, searchNotes().whyUndecided(deduction.grid(), total()));
            }
            notes.addAll(searchNotes().onSolutions(exhaustive));
            return outcome(exhaustive, deduction, null);
        } catch (Contradiction proof) {
            return outcome(true, deduction, proof.reason(scale));
        }
    }

    private SearchNotes searchNotes() {
        return new SearchNotes(evaluated, numbers, isPositive(), scale, budget, solutions);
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
        requireNoForcedRepeat();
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

    private void requireNoForcedRepeat() throws Contradiction {
        boolean listRepeats = Set.copyOf(numbers.list()).size() < numbers.list().size();
        boolean mayRepeat = numbers.kind() == Numbers.Kind.ANY || listRepeats;
        if (mayRepeat || !usesAlgebra) {
            return;
        }
        Optional<List<Integer>> equal = algebra.equalCells();
        if (equal.isPresent()) {
            throw new Contradiction(
                    "The {sums} force %s and %s to be equal, but the numbers must differ.",
                    place(equal.get().get(0)), place(equal.get().get(1)));
        }
    }

    private boolean searchProducts(ProductSearch search) {
        if (numbers.isListed()) {
            return search.amongListed(numbers.list(), requireNonNull(total()));
        }
        if (numbers.areDifferentIntegers()) {
            return search.amongWholeNumbers(total(), algebra);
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
        if (problem.numbers() != null && evaluated.clues().repeatsANumber()) {
            throw new Contradiction(
                    "The clues repeat a number, but the numbers must all differ. Leave the choice of numbers open to keep the clues as they are.");
        }
        boolean positive = isPositive();
        Predicate<BigFraction> isAllowed = number -> Exact.isInteger(number) && (!positive || number.signum() > 0);
        for (int cell = 0; cell < deduced.size(); cell++) {
            BigFraction value = deduced.at(cell);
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
        return new Outcome(
                numbers.kind(),
                commonTotal(found)
                        .filter(total -> scale.number(total).isPresent())
                        .orElse(null),
                found,
                solutions.count(),
                exhaustive,
                deduction.steps(),
                reason,
                notes,
                null,
                problem.expressions().isEmpty() ? null : letterValues(found));
    }

    /** The total that is fixed, or else the one that all these solutions have. A count keeps too few to tell. */
    private Optional<BigFraction> commonTotal(List<Grid> found) {
        if (total() != null || solutions.isCounting()) {
            return Optional.ofNullable(total());
        }
        List<BigFraction> totals =
                found.stream().map(SolverPass::totalOf).distinct().toList();
        return totals.size() == 1 ? Optional.of(totals.get(0)) : Optional.empty();
    }

    private Outcome.Algebra letterValues(List<Grid> found) {
        if (!consistent || !totalAgrees) {
            return LetterValues.none(problem);
        }
        return LetterValues.of(problem, algebra, found.isEmpty() ? problem.clues() : found.get(0), budget::report);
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

    /** Whether the blanks must be different positive integers. */
    private boolean isPositive() {
        if (scale.operation() == Operation.PRODUCT) {
            return numbers.areDifferentIntegers();
        }
        if (numbers.kind() != Numbers.Kind.DISTINCT) {
            return false;
        }
        List<BigFraction> clues = evaluated.clues().clues();
        if (!clues.isEmpty()) {
            return clues.stream().allMatch(clue -> clue.signum() > 0);
        }
        BigFraction leastPositiveTotal = BigFraction.of(Square.magicConstant(problem.order()));
        return problem.sum() == null || problem.sum().compareTo(leastPositiveTotal) >= 0;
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
