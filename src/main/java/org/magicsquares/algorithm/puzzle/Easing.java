package org.magicsquares.algorithm.puzzle;

import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;

/**
 * What a teacher may set to suit a sheet to younger pupils. A null is left to the sheet.
 *
 * @param clues how many cells are given
 * @param sum every puzzle's total
 * @param maxSum the most that a total may be
 * @param denominator what every fraction is written over
 */
public record Easing(
        @Nullable Integer clues,
        @Nullable BigFraction sum,
        @Nullable BigFraction maxSum,
        @Nullable Integer denominator) {
    public static final Easing NONE = new Easing(null, null, null, null);

    public Easing {
        if (sum != null && maxSum != null && sum.compareTo(maxSum) > 0) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "A total of %s is more than the most that is allowed, %s.",
                            sum,
                            maxSum)
                    .suggest(MessageCode.REASON_ALONE, Option.MAX_SUM.to());
        }
    }

    /** The total, or else the most that it may be. */
    @Nullable
    BigFraction bound() {
        return sum != null ? sum : maxSum;
    }

    /** Which of the two gives the {@link #bound}. */
    Option boundOption() {
        return sum == null ? Option.MAX_SUM : Option.SUM;
    }

    void requireSuits(NumberKind numbers) {
        if (bound() != null && numbers == NumberKind.CONSECUTIVE) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "Consecutive numbers fix their own total, so only another kind can be given one.")
                    .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to("whole"));
        }
        if (bound() != null && numbers == NumberKind.EXPRESSIONS) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "Each puzzle of like terms has an expression for its total, so none can be set.")
                    .suggest(MessageCode.REASON_ALONE, boundOption().to());
        }
        if (denominator != null && numbers != NumberKind.FRACTIONS) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "Only fractions have a denominator.")
                    .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to("fractions"));
        }
    }

    /** @param least the fewest that leave some line with one blank at every stage */
    void requireClues(int least, int order, Difficulty difficulty, boolean checking) {
        if (clues == null) {
            return;
        }
        if (checking) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "A grid to check is full, so it has no number of clues.")
                    .suggest(MessageCode.REASON_ALONE, Option.TASK.to("fill"));
        }
        if (difficulty != Difficulty.EASY) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "The number of clues can be set only for easy puzzles.")
                    .suggest(MessageCode.REASON_ALONE, Option.DIFFICULTY.to("easy"));
        }
        int most = order * order - 1;
        if (clues < least || clues > most) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "An easy puzzle of this kind and order has from %d to %d clues, not %d.",
                            least,
                            most,
                            clues)
                    .suggest(MessageCode.USE_CLUES, Option.CLUES.to(clues < least ? least : most));
        }
    }
}
