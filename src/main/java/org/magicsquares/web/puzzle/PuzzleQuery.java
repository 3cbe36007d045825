package org.magicsquares.web.puzzle;

import io.swagger.v3.oas.annotations.Parameter;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.hibernate.validator.constraints.CodePointLength;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.Easing;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.service.puzzle.SheetRequest;
import org.magicsquares.web.http.Title;

/**
 * The parameters of {@code GET /puzzles}.
 *
 * @param n The order. Left out, 4; or 3 for algebra, expressions and products, and where max, sum or maxSum leaves too few whole numbers for 4.
 * @param difficulty easy: some line always has one blank. medium: the pupil must see which unused numbers fit. tricky, at
 *     orders 4 to 6: a value must be tried and followed for a few cells. hard: it may take guesses inside guesses. Left out, easy.
 * @param count How many puzzles. Left out, 1.
 * @param seed The same seed gives the same sheet. Left out, one below 2^31 is picked.
 * @param first The number that stands for 1. Left out, 1.
 * @param increment The difference from each number to the next; not 0. Left out, 1.
 * @param format The form of the answer. It beats Accept; with neither, json.
 * @param paper For pdf: the size of the page. Left out, a4.
 * @param numbers Left out, consecutive. With any other kind each puzzle has numbers of its own, and the sums alone fix
 *     every blank: orders 3 to 6, medium at orders 3 and 4, and nothing harder. algebra is of order 3. expressions, at
 *     orders 3 and 4, is for collecting like terms in a and b.
 * @param max No cell is further from 0 than this. The default suits the order and any total.
 * @param total With hidden, the pupil finds the total, and the clues alone fix the answer. Left out, shown.
 * @param task With check, the grids are full and about half have a slip. Left out, fill.
 * @param title For pdf: the sheet's own heading, of up to 120 characters.
 * @param instructions For pdf: the teacher's own words, of up to 400 characters.
 * @param key For pdf: false leaves out the answer pages.
 * @param clues For easy: exactly this many cells are given, up to all but one.
 * @param sum Every puzzle has this total. It is not for consecutive numbers.
 * @param maxSum No puzzle has a larger total. It is not for consecutive numbers.
 * @param denominator For fractions: every cell and total is written over this one, unreduced.
 * @param bank With true, each puzzle comes with its missing numbers, to cross off.
 * @param mixed For fractions: with true, every number above 1 is written as a mixed number, such as 1 1/4.
 * @param operation With product, each line's cells are multiplied: orders 3 and 4, with whole numbers up to max. Left out, sum.
 */
record PuzzleQuery(
        @Parameter(example = "4") @Range(min = 3, max = 8, message = "must be from 3 to 8") @Nullable
        Integer n,

        @Nullable Difficulty difficulty,

        @Range(min = 1, max = 60, message = "must be from 1 to 60") @Nullable
        Integer count,

        @Nullable Long seed,
        @Nullable Long first,
        @Nullable Long increment,
        @Nullable String format,
        @Nullable PaperSize paper,
        @Nullable NumberKind numbers,

        @Range(min = 1, max = 1_000_000, message = "must be from 1 to 1,000,000") @Nullable
        Integer max,

        @Nullable Total total,
        @Nullable Task task,
        @Title @Nullable String title,

        @CodePointLength(max = 400, message = "must have at most 400 characters") @Nullable
        String instructions,

        @Nullable Boolean key,
        @Nullable Integer clues,
        @Nullable BigFraction sum,
        @Nullable BigFraction maxSum,

        @Range(min = 2, max = 1_000, message = "must be from 2 to 1,000") @Nullable
        Integer denominator,

        @Nullable Boolean bank,
        @Nullable Boolean mixed,
        @Nullable Operation operation) {
    enum Total {
        SHOWN,
        HIDDEN
    }

    enum Task {
        FILL,
        CHECK
    }

    SheetRequest toRequest() {
        return new SheetRequest(
                rules(),
                Objects.requireNonNullElse(count, 1),
                seed,
                Boolean.TRUE.equals(bank),
                Boolean.TRUE.equals(mixed),
                "",
                "");
    }

    /** As a section of a book, which may be longer than a sheet. */
    SheetRequest toSection(int puzzles) {
        return new SheetRequest(
                rules(),
                puzzles,
                seed,
                Boolean.TRUE.equals(bank),
                Boolean.TRUE.equals(mixed),
                Typeface.tidy(title),
                Typeface.tidy(instructions));
    }

    private SheetRules rules() {
        boolean products = operation == Operation.PRODUCT;
        NumberKind kind = Objects.requireNonNullElse(numbers, products ? NumberKind.WHOLE : NumberKind.CONSECUTIVE);
        Progression run = Progression.of(first, increment);
        Easing easing = new Easing(clues, sum, maxSum, denominator);
        int usualOrder = products ? 3 : SheetRules.usualOrder(kind, max, easing);
        return new SheetRules(
                Objects.requireNonNullElse(n, usualOrder),
                Objects.requireNonNullElse(difficulty, Difficulty.EASY),
                kind,
                run,
                max,
                total != Total.HIDDEN,
                task == Task.CHECK,
                easing,
                Objects.requireNonNullElse(operation, Operation.SUM));
    }
}
