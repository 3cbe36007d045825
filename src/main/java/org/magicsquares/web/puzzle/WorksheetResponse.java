package org.magicsquares.web.puzzle;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.format.write.Worksheet;

/**
 * Puzzles that share their numbers and their total.
 *
 * @param n The order.
 * @param difficulty The hardest reasoning that each puzzle needs.
 * @param seed The seed that gives this sheet again.
 * @param magicConstant What every line adds to.
 * @param first The first of the n² numbers to use.
 * @param increment The difference from each of them to the next.
 * @param rule The rule in a sentence.
 * @param puzzles The puzzles, no two alike.
 */
@Schema(name = "Worksheet")
record WorksheetResponse(
        int n,
        String difficulty,
        long seed,
        BigInteger magicConstant,
        long first,
        long increment,
        String rule,
        List<PuzzleResponse> puzzles) {

    /**
     * A puzzle and its only answer.
     *
     * @param square The clues, with null for a blank.
     * @param solution The full square.
     */
    @Schema(name = "Puzzle")
    record PuzzleResponse(List<List<@Nullable BigFraction>> square, List<List<@Nullable BigFraction>> solution) {}

    static WorksheetResponse of(Worksheet sheet) {
        List<PuzzleResponse> puzzles = Lists.transform(
                sheet.puzzles(),
                puzzle -> new PuzzleResponse(
                        puzzle.square().asLists(), puzzle.solution().asLists()));
        Progression numbers = sheet.numbers();
        return new WorksheetResponse(
                sheet.order(),
                sheet.difficulty(),
                sheet.seed(),
                sheet.magicConstant(),
                numbers.first(),
                numbers.increment(),
                sheet.rule(),
                puzzles);
    }
}
