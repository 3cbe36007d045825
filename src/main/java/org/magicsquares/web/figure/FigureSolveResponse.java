package org.magicsquares.web.figure;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.solve.FigureOutcome;
import org.magicsquares.algorithm.figure.solve.FigureStep;
import org.magicsquares.algorithm.square.Words;

/**
 * What came of filling in a figure.
 *
 * @param status impossible is proved; undecided means that the budget ran out.
 * @param count The length of solutions.
 * @param exhaustive Whether no other solution exists.
 * @param totals Every total that some solution has, ascending, even if limit left its solutions out.
 * @param solutions The filled figures, in the order of their totals. Turned and mirrored ones are listed apart.
 * @param steps What a person can work out with certainty.
 * @param reason Why it is impossible, or why the search did not end; else null.
 */
@Schema(name = "FigureSolveResult")
record FigureSolveResponse(
        @Schema(allowableValues = {"solved", "impossible", "undecided"})
        String status,

        int count,
        boolean exhaustive,
        List<BigFraction> totals,
        List<List<BigFraction>> solutions,
        List<Step> steps,
        @Nullable String reason) {

    /**
     * One thing that a person works out on paper.
     *
     * @param rule The kind of step: total, last-blank, last-number, shared-cells or only-fit.
     * @param text The step in plain words.
     * @param cells The cells that it writes. A step that only explains writes none.
     * @param lines The lines that it speaks of, by their places in the figure's lines, from 1.
     */
    @Schema(name = "FigureStep")
    record Step(String rule, String text, List<Written> cells, List<Integer> lines) {

        static Step of(FigureStep step) {
            List<Written> written = step.cells().entrySet().stream()
                    .map(each -> new Written(each.getKey() + 1, each.getValue()))
                    .toList();
            return new Step(step.rule(), step.text(), written, Lists.transform(step.lines(), line -> line + 1));
        }
    }

    /**
     * A number written in a cell.
     *
     * @param cell The cell, from 1.
     * @param value The number.
     */
    @Schema(name = "WrittenFigureCell")
    record Written(int cell, BigFraction value) {}

    static FigureSolveResponse of(FigureOutcome outcome) {
        List<List<BigFraction>> solutions = outcome.allSolutions();
        return new FigureSolveResponse(
                Words.id(outcome.status()),
                solutions.size(),
                outcome.exhaustive(),
                outcome.totals(),
                solutions,
                Lists.transform(outcome.steps(), Step::of),
                outcome.reason());
    }
}
