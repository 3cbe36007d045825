package org.magicsquares.algorithm.solve;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;

/**
 * A grid with blanks, and the rules for filling them.
 *
 * @param cells each of whose letters has one value
 * @param numbers null to let the solver choose
 * @param total null if it is open. One with letters needs numbers that are open or {@code ANY}, and letters in the cells
 * @param required properties that have a {@link Requirement}; any other is refused
 * @param upToSymmetry whether solutions that are rotations or reflections of each other count as one
 */
public record Problem(
        LetteredGrid cells,
        @Nullable Numbers numbers,
        @Nullable Linear total,
        Set<Property> required,
        int limit,
        boolean upToSymmetry,
        Goal goal) {
    public enum Goal {
        FIND,
        /** With no turning to easier problems, which can change the solution that comes first. */
        FIND_DIRECTLY,
        /** The limit does not apply. */
        COUNT
    }

    public Problem {
        checkArgument(limit >= 1, "The limit must be positive, not %s", limit);
        checkArgument(
                numbers == null
                        || !numbers.isListed()
                        || numbers.list().size() == cells.numbers().size(),
                "The list needs one number for each cell");
        Requirement.of(required);
        if (goal == Goal.COUNT && upToSymmetry && cells.hasLetters()) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "A grid with letters cannot be counted up to symmetry. Count all its solutions, or list them.");
        }
        boolean numbersAreOpen = numbers == null || numbers.equals(Numbers.ANY);
        if (hasLetters(total) && !(numbersAreOpen && cells.hasLetters())) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "A total with letters needs a grid with letters as unknowns, whose blanks may be any numbers.")
                    .suggest(MessageCode.REASON_ALONE, Option.SUM.to());
        }
    }

    public Problem(
            LetteredGrid cells,
            @Nullable Numbers numbers,
            @Nullable BigFraction sum,
            Set<Property> required,
            int limit,
            boolean upToSymmetry) {
        this(cells, numbers, sum == null ? null : Linear.of(sum), required, limit, upToSymmetry, Goal.FIND);
    }

    private static boolean hasLetters(@Nullable Linear total) {
        return total != null && !total.isNumber();
    }

    /** The total, if it is given as a number. */
    public @Nullable BigFraction sum() {
        return total != null && total.isNumber() ? total.constant() : null;
    }

    public Problem withGoal(Goal other) {
        return new Problem(cells, numbers, total, required, limit, upToSymmetry, other);
    }

    /** The same in other terms. It must have no letters. */
    Problem map(UnaryOperator<BigFraction> change) {
        BigFraction sum = sum();
        return new Problem(
                LetteredGrid.of(clues().map(change)),
                numbers == null
                        ? null
                        : new Numbers(
                                numbers.kind(),
                                numbers.list().stream().map(change).sorted().toList()),
                sum == null ? null : Linear.of(change.apply(sum)),
                required,
                limit,
                upToSymmetry,
                goal);
    }

    public Grid clues() {
        return cells.numbers();
    }

    Map<Integer, Linear> expressions() {
        return cells.expressions();
    }

    /** The same rules for other cells, among which an expression with no letter is a clue. */
    Problem with(LetteredGrid other, int otherLimit) {
        return with(other, total, otherLimit);
    }

    /** The same with another total too. If only the total has letters left, it can be anything. */
    Problem with(LetteredGrid other, @Nullable Linear otherTotal, int otherLimit) {
        LetteredGrid settled = other.hasLetters() ? LetteredGrid.of(order(), other::at) : other;
        boolean totalIsFree = hasLetters(otherTotal) && !settled.hasLetters();
        return new Problem(settled, numbers, totalIsFree ? null : otherTotal, required, otherLimit, upToSymmetry, goal);
    }

    SortedSet<Character> letters() {
        return Stream.concat(expressions().values().stream(), Stream.ofNullable(total))
                .flatMap(each -> each.terms().keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Somewhere to collect its solutions. */
    Solutions noSolutions() {
        return goal == Goal.COUNT ? Solutions.toCount(upToSymmetry) : new Solutions(limit, upToSymmetry);
    }

    /** Every number that it states: the clues, any list and any total. */
    public List<BigFraction> given() {
        List<BigFraction> given = new ArrayList<>(clues().clues());
        given.addAll(numbers == null ? List.of() : numbers.list());
        given.addAll(total == null ? List.of() : List.of(total.constant()));
        return given;
    }

    int order() {
        return cells.order();
    }
}
