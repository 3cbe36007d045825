package org.magicsquares.algorithm.verify;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** What some equations say of their letters, by Gauss–Jordan elimination. No value holds a letter that has a value. */
final class Substitution {
    /** Elimination makes numbers grow, so this bounds its time. */
    private static final int MOST_DIGITS = 200;

    private final SortedMap<Character, Linear> values = new TreeMap<>();

    private final Meter meter;

    Substitution(Meter meter) {
        this.meter = meter;
    }

    /** The expression, with each letter that has a value replaced by it. */
    Linear applyTo(Linear expression) {
        Linear result = expression;
        for (char letter : expression.terms().keySet()) {
            Linear value = values.get(letter);
            result = value == null ? result : counted(result.with(letter, value));
        }
        return result;
    }

    /** Makes an expression 0, by solving for its last letter. It must hold only letters that have no value yet. */
    void solve(Linear zero) {
        char letter = zero.terms().lastKey();

        Linear value = counted(zero.solvedFor(letter));
        values.replaceAll((other, known) -> counted(known.with(letter, value)));
        values.put(letter, value);
    }

    /** The letters whose values are numbers. */
    Map<Character, BigFraction> numbers() {
        return new TreeMap<>(Maps.transformValues(Maps.filterValues(values, Linear::isNumber), Linear::constant));
    }

    /** "b = 2a and x = 5". */
    String text(Notation notation) {
        List<String> equations = values.entrySet().stream()
                .map(each -> each.getKey() + " = " + each.getValue().text(notation))
                .toList();
        return Words.join(equations, "and");
    }

    /** Reports the work that made an expression, and refuses one whose numbers are too long. */
    Linear counted(Linear expression) {
        meter.work(1 + expression.terms().size());
        if (isLong(expression.constant())
                || expression.terms().values().stream().anyMatch(Substitution::isLong)) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "The algebra needs numbers of more than %d digits, which is the limit. Use shorter numbers.",
                    MOST_DIGITS);
        }
        return expression;
    }

    private static boolean isLong(BigFraction number) {
        return Math.max(Exact.digits(number.getNumerator()), Exact.digits(number.getDenominator())) > MOST_DIGITS;
    }
}
