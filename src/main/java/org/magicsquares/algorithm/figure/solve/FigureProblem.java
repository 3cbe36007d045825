package org.magicsquares.algorithm.figure.solve;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Refusal;

/**
 * A figure to fill in.
 *
 * @param clues one for each cell, with null for a blank
 * @param numbers one for each cell, the given ones too; they are kept in ascending order
 * @param total null if any will do
 */
public record FigureProblem(
        Figure figure,
        List<@Nullable BigFraction> clues,
        List<BigFraction> numbers,
        @Nullable BigFraction total) {

    /** An answer may hold thousands of solutions, and each repeats every digit. */
    private static final int MOST_DIGITS = 18;

    private static final BigInteger TOO_LONG = BigInteger.TEN.pow(MOST_DIGITS);

    public FigureProblem {
        figure.requireOneForEachCell(numbers.size(), "the list of numbers to use");
        numbers = numbers.stream().sorted().toList();
        for (BigFraction number : numbers) {
            requireUsable(number, numbers);
        }
    }

    /** With no clues, the numbers from 1, and any total. */
    public static FigureProblem empty(Figure figure) {
        return new FigureProblem(figure, Collections.nCopies(figure.size(), null), figure.normalNumbers(), null);
    }

    private static void requireUsable(BigFraction number, List<BigFraction> numbers) {
        if (Exact.numerator(number).abs().max(Exact.denominator(number)).compareTo(TOO_LONG) >= 0) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "A figure is solved with numbers of up to %d digits, and one of those listed is longer.",
                    MOST_DIGITS);
        }
        if (Collections.frequency(numbers, number) > 1) {
            throw new Refusal(
                    Refusal.Kind.WRONG_NUMBER_COUNT,
                    "The list has %s more than once, but a magic figure uses no number twice.",
                    number);
        }
    }

    /** "the numbers 1 to 6". */
    String numbersInWords() {
        return numbers.equals(figure.normalNumbers()) ? "the numbers 1 to " + figure.size() : "the listed numbers";
    }
}
