package org.magicsquares.web.puzzle;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.format.sheet.Worksheet;
import org.magicsquares.web.http.Json;

/**
 * A sheet of puzzles.
 *
 * @param n The order.
 * @param difficulty The hardest reasoning that each puzzle needs.
 * @param seed The seed that gives this sheet again.
 * @param magicConstant What every line of every puzzle adds to; null if they differ, or it is not an integer.
 * @param first The first of the n² numbers to use; null unless they are consecutive.
 * @param increment The difference from each of them to the next; null likewise.
 * @param rule The rule in a sentence.
 * @param puzzles The puzzles.
 * @param title In a book: the section's own, if it has one.
 */
@Schema(name = "Worksheet")
record WorksheetResponse(
        int n,
        String difficulty,
        long seed,
        @Nullable BigInteger magicConstant,
        @Nullable Long first,
        @Nullable Long increment,
        String rule,
        List<PuzzleResponse> puzzles,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        String title,

        @JsonIgnore @Nullable Notation notation)
        implements Json.OwnNotation {
    /**
     * A puzzle and its only answer. On a sheet of fractions every number is a string. On a sheet of expressions every cell and
     * total is a string such as "3a-2b".
     *
     * @param square The clues, with null for a blank, and a string such as "2x+1" for an expression.
     * @param solution The full square, with any slip put right.
     * @param magicConstant What its lines add to.
     * @param magic For task=check: whether square is magic.
     * @param letters For algebra: the value of x.
     * @param bank With bank=true: the missing numbers, ascending.
     */
    @Schema(name = "Puzzle")
    record PuzzleResponse(
            List<List<@Nullable Linear>> square,
            List<List<@Nullable Linear>> solution,
            Linear magicConstant,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean magic,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            Map<Character, BigFraction> letters,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<Linear> bank) {
        static PuzzleResponse of(Exercise puzzle, boolean bank) {
            return new PuzzleResponse(
                    rows(puzzle.given()),
                    rows(puzzle.solution()),
                    puzzle.total(),
                    puzzle.magic(),
                    puzzle.letters(),
                    bank ? puzzle.missing() : null);
        }

        private static List<List<@Nullable Linear>> rows(LetteredGrid grid) {
            List<@Nullable Linear> cells = new ArrayList<>();
            IntStream.range(0, grid.numbers().size()).forEach(cell -> cells.add(grid.at(cell)));
            return Lists.partition(cells, grid.order());
        }
    }

    static WorksheetResponse of(Worksheet sheet) {
        Progression numbers = sheet.numbers();
        return new WorksheetResponse(
                sheet.order(),
                sheet.difficulty(),
                sheet.seed(),
                sheet.commonTotal()
                        .filter(Linear::isNumber)
                        .map(Linear::constant)
                        .filter(Exact::isInteger)
                        .map(Exact::numerator)
                        .orElse(null),
                numbers == null ? null : numbers.first(),
                numbers == null ? null : numbers.increment(),
                sheet.rule(),
                Lists.transform(sheet.puzzles(), puzzle -> PuzzleResponse.of(puzzle, sheet.bank())),
                sheet.title(),
                sheet.notation().fractions() ? sheet.notation() : null);
    }
}
