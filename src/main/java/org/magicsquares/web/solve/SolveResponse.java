package org.magicsquares.web.solve;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.solve.SolveService;
import org.magicsquares.web.square.StepResponse;

/**
 * What came of filling in the blanks.
 *
 * @param n The order.
 * @param status impossible is proved; undecided means that the budget ran out.
 * @param numbers Which numbers were allowed.
 * @param magicConstant The total or the product; null if it is open, or differs between the solutions.
 * @param count The length of solutions or, with countOnly, how many were counted.
 * @param exhaustive Whether no other solution exists.
 * @param square The puzzle as it was read, with null for a blank.
 * @param solutions The filled grids, each confirmed by the verifier.
 * @param steps What a person can work out with certainty.
 * @param reason Why it is impossible or undecided; else null.
 * @param cause The reason without its advice on parameters, for a front end with labels of its own.
 * @param relaxed If numbers was left out and the rule that was picked has no solution, one under a wider rule; else null.
 * @param algebra What the sums say of the letters; null if there are no unknowns.
 * @param notes What was skipped or assumed.
 */
@Schema(name = "SolveResult")
record SolveResponse(
        int n,

        @Schema(allowableValues = {"solved", "impossible", "undecided"})
        String status,

        @Schema(allowableValues = {"normal", "distinct", "any", "list", "integers"})
        String numbers,

        @Nullable BigFraction magicConstant,
        int count,
        boolean exhaustive,
        List<List<@Nullable BigFraction>> square,
        List<List<List<@Nullable BigFraction>>> solutions,
        List<StepResponse> steps,
        @Nullable String reason,
        @Nullable String cause,
        @Nullable Relaxed relaxed,
        @Nullable AlgebraResponse algebra,
        List<String> notes) {
    /**
     * A solution with other numbers than were picked.
     *
     * @param numbers The first of integers and any that has a solution.
     * @param solution The filled grid.
     */
    record Relaxed(String numbers, List<List<@Nullable BigFraction>> solution) {}

    static SolveResponse of(SolveService.Report report) {
        Outcome outcome = report.outcome();
        Outcome.Relaxed wider = outcome.relaxed();
        return new SolveResponse(
                report.given().numbers().order(),
                Words.id(outcome.status()),
                Words.id(outcome.numbers()),
                outcome.total(),
                outcome.count(),
                outcome.exhaustive(),
                report.given().numbers().asLists(),
                Lists.transform(report.solutions(), Grid::asLists),
                StepResponse.of(outcome.steps()),
                outcome.reason() == null ? null : outcome.reason() + wayOut(report),
                outcome.reason(),
                wider == null
                        ? null
                        : new Relaxed(
                                Words.id(wider.numbers()), wider.solution().asLists()),
                AlgebraResponse.of(report),
                report.notes());
    }

    private static String wayOut(SolveService.Report report) {
        Outcome.Relaxed wider = report.outcome().relaxed();
        if (wider != null) {
            return " See relaxed, or ask with numbers=" + Words.id(wider.numbers()) + ".";
        }
        return report.given().numbers().isFull() ? " If a number such as -1 marks the blanks, add blank=-1." : "";
    }
}
