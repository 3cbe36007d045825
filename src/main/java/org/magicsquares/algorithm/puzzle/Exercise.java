package org.magicsquares.algorithm.puzzle;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;

/**
 * One puzzle of a worksheet, and its answer.
 *
 * @param given what the pupil sees
 * @param letters those whose values the pupil must find
 * @param solution numbers or, for like terms, expressions
 * @param magic whether what is given is magic, if that is the question
 */
public record Exercise(
        LetteredGrid given,
        Map<Character, BigFraction> letters,
        LetteredGrid solution,
        @Nullable Boolean magic) {
    /** Numbers ascend, and expressions go by their multiples of a and then of b. */
    private static final Comparator<Linear> ASCENDING = Comparator.comparing((Linear each) -> each.multipleOf('a'))
            .thenComparing(each -> each.multipleOf('b'))
            .thenComparing(Linear::constant);

    Exercise(LetteredGrid given, LetteredGrid solution) {
        this(given, Map.of(), solution, null);
    }

    /** What goes in its blanks, ascending. */
    public List<Linear> missing() {
        List<Linear> answers = solution.values();
        return given.emptyCells().mapToObj(answers::get).sorted(ASCENDING).toList();
    }

    public Linear total() {
        return totalOf(solution);
    }

    static Linear totalOf(LetteredGrid square) {
        return square.values().stream()
                .limit(square.order())
                .reduce(Linear::plus)
                .orElseThrow();
    }
}
