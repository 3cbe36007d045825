package org.magicsquares.web.figure;

import jakarta.validation.constraints.Min;
import java.util.Objects;
import org.hibernate.validator.constraints.CodePointLength;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.service.figure.FigureService;
import org.magicsquares.service.puzzle.Printing;
import org.magicsquares.web.http.Title;

/**
 * The parameters of {@code GET /figures/ID/puzzles}.
 *
 * @param count How many puzzles. Left out, 1.
 * @param seed The same seed gives the same sheet. Left out, one below 2^31 is picked.
 * @param clues How many cells are given. Left out, the figure's easyClues. With 0 it is an open task: each puzzle has a
 *     different total, and several answers.
 * @param bank With true, each puzzle comes with its missing numbers, to cross off.
 * @param format The form of the answer. It beats Accept; with neither, json.
 * @param title For pdf: the sheet's own heading, of up to 120 characters.
 * @param instructions For pdf: the teacher's own words, of up to 400 characters.
 * @param paper For pdf: the size of the page. Left out, a4.
 * @param key For pdf: false leaves out the answer pages.
 */
record FigureSheetQuery(
        @Range(min = 1, max = 60, message = "must be from 1 to 60") @Nullable
        Integer count,

        @Nullable Long seed,

        @Min(value = 0, message = "must be 0 or more") @Nullable
        Integer clues,

        @Nullable Boolean bank,
        @Nullable String format,
        @Title @Nullable String title,

        @CodePointLength(max = 400, message = "must have at most 400 characters") @Nullable
        String instructions,

        @Nullable PaperSize paper,
        @Nullable Boolean key) {

    FigureService.SheetOrder toOrder() {
        return new FigureService.SheetOrder(
                Objects.requireNonNullElse(count, 1), seed, clues, Boolean.TRUE.equals(bank));
    }

    Printing toPrinting() {
        return Printing.of(PageSetup.of(title, paper), instructions, key);
    }
}
