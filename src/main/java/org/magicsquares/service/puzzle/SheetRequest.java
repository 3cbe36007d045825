package org.magicsquares.service.puzzle;

import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;

/**
 * A sheet, or a section of a book.
 *
 * @param seed null to have one picked
 * @param bank whether each puzzle comes with its missing numbers
 * @param mixed whether fractions above 1 are written as mixed numbers. The puzzles are the same either way
 * @param title a section's own, and {@code instructions} likewise; empty for none
 */
public record SheetRequest(
        SheetRules rules,
        int count,
        @Nullable Long seed,
        boolean bank,
        boolean mixed,
        String title,
        String instructions) {
    public SheetRequest {
        if (mixed && rules.numbers() != NumberKind.FRACTIONS) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "Only fractions can be written as mixed numbers.")
                    .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to("fractions"));
        }
    }

    Notation notation() {
        return mixed ? new Notation(true, 0, true, rules.notation().denominator()) : rules.notation();
    }
}
