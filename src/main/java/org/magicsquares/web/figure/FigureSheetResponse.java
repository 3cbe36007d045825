package org.magicsquares.web.figure;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.print.FigureSheet;

/**
 * A sheet of puzzles of one figure.
 *
 * @param seed The seed that gives this sheet again.
 * @param rule The rule in a sentence.
 * @param puzzles The puzzles.
 */
@Schema(name = "FigureSheet")
record FigureSheetResponse(long seed, String rule, List<Puzzle> puzzles) {

    /**
     * A puzzle and its answer. With clues=0 that is one answer of several.
     *
     * @param cells The clues, with null for a blank.
     * @param solution The full figure.
     * @param magicConstant What its lines add to.
     * @param bank With bank=true: the missing numbers, ascending.
     */
    @Schema(name = "FigurePuzzle")
    record Puzzle(
            List<@Nullable BigFraction> cells,
            List<BigFraction> solution,
            BigFraction magicConstant,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<BigFraction> bank) {}

    static FigureSheetResponse of(FigureSheet sheet) {
        List<Puzzle> puzzles = sheet.puzzles().stream()
                .map(each ->
                        new Puzzle(each.clues(), each.solution(), each.total(), sheet.bank() ? each.missing() : null))
                .toList();
        return new FigureSheetResponse(sheet.seed(), sheet.rule(), puzzles);
    }
}
