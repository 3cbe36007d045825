package org.magicsquares.web.puzzle;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.format.write.PdfWriter.PaperSize;
import org.magicsquares.service.puzzle.PuzzleService;

/**
 * The parameters of {@code GET /puzzles}.
 *
 * @param n The order. Left out, 4.
 * @param difficulty easy: some line always has one blank. medium: the pupil must see which unused numbers fit. hard: a
 *     value must be tried and followed. Left out, easy.
 * @param count How many puzzles. Left out, 1.
 * @param seed The same seed gives the same sheet. Left out, one below 2^31 is picked.
 * @param first The number that stands for 1. Left out, 1.
 * @param increment The difference from each number to the next; not 0. Left out, 1.
 * @param format The form of the answer. It beats Accept; with neither, json.
 * @param paper For pdf: the size of the page. Left out, a4.
 */
record PuzzleQuery(
        @Parameter(example = "4")
        @Min(value = 3, message = "must be from 3 to 8")
        @Max(value = 8, message = "must be from 3 to 8")
        @Nullable
        Integer n,

        @Nullable Difficulty difficulty,

        @Min(value = 1, message = "must be from 1 to 60") @Max(value = 60, message = "must be from 1 to 60") @Nullable
        Integer count,

        @Nullable Long seed,
        @Nullable Long first,
        @Nullable Long increment,
        @Nullable SheetFormat format,
        @Nullable PaperSize paper) {
    enum SheetFormat {
        JSON,
        PDF
    }

    PuzzleService.Request toRequest() {
        return new PuzzleService.Request(
                Objects.requireNonNullElse(n, 4),
                Objects.requireNonNullElse(difficulty, Difficulty.EASY),
                Objects.requireNonNullElse(count, 1),
                seed,
                Progression.of(first, increment));
    }
}
