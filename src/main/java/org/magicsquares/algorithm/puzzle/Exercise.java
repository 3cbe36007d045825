package org.magicsquares.algorithm.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Operation;

/**
 * One puzzle of a worksheet, and its answer.
 *
 * @param given what the pupil sees
 * @param letters those whose values the pupil must find
 * @param solution numbers or, for like terms, expressions
 * @param total what the lines of the solution add to, or multiply to
 * @param magic whether what is given is magic, if that is the question
 */
public record Exercise(
        LetteredGrid given,
        Map<Character, BigFraction> letters,
        LetteredGrid solution,
        Linear total,
        @Nullable Boolean magic) {
    /** Numbers ascend, and expressions go by their multiples of a and then of b. */
    private static final Comparator<Linear> ASCENDING = Comparator.comparing((Linear each) -> each.multipleOf('a'))
            .thenComparing(each -> each.multipleOf('b'))
            .thenComparing(Linear::constant);

    Exercise(LetteredGrid given, LetteredGrid solution, Operation operation) {
        this(given, Map.of(), solution, totalOf(solution, operation), null);
    }

    /** What goes in its blanks, ascending. */
    public List<Linear> missing() {
        List<Linear> answers = solution.values();
        return given.emptyCells().mapToObj(answers::get).sorted(ASCENDING).toList();
    }

    static Linear totalOf(LetteredGrid square, Operation operation) {
        return totalOf(square, IntStream.range(0, square.order()).toArray(), operation);
    }

    /** Of some cells of a full grid. Only numbers are multiplied. */
    static Linear totalOf(LetteredGrid square, int[] cells, Operation operation) {
        BinaryOperator<Linear> combine =
                operation == Operation.SUM ? Linear::plus : (one, other) -> one.times(other.constant());
        return Arrays.stream(cells)
                .mapToObj(cell -> requireNonNull(square.at(cell)))
                .reduce(combine)
                .orElseThrow();
    }
}
