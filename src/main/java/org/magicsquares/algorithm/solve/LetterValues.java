package org.magicsquares.algorithm.solve;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;

/** Reads what the sums say of a problem's letters. */
final class LetterValues {

    private LetterValues() {}

    /** For sums that contradict each other, and so say nothing. */
    static Outcome.Algebra none(Problem problem) {
        return new Outcome.Algebra(
                Map.of(), null, Collections.nCopies(problem.clues().size(), null), Map.of());
    }

    /** @param example the first solution or, if there is none, the clues */
    static Outcome.Algebra of(Problem problem, LinearSystem sums, Grid example, Meter meter) {
        int cells = problem.clues().size();
        LinearSystem inExample = new LinearSystem(example, meter);
        problem.expressions().forEach(inExample::assign);
        return new Outcome.Algebra(
                fixedBy(sums, problem),
                sums.inLetters(cells),
                IntStream.range(0, cells).mapToObj(sums::inLetters).toList(),
                fixedBy(inExample, problem));
    }

    private static Map<Character, BigFraction> fixedBy(LinearSystem system, Problem problem) {
        Map<Character, Linear> values = Maps.toMap(problem.letters(), system::letter);
        return Maps.transformValues(Maps.filterValues(values, Linear::isNumber), Linear::constant);
    }
}
