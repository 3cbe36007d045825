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
 * @param magicConstant The total; null if it is open, or differs between the solutions.
 * @param count The length of solutions.
 * @param exhaustive Whether no other solution exists.
 * @param square The puzzle as it was read, with null for a blank.
 * @param solutions The filled grids, each confirmed by the verifier.
 * @param steps What a person can deduce without guessing.
 * @param reason Why it is impossible or undecided; else null.
 * @param notes What was skipped or assumed.
 */
@Schema(name = "SolveResult")
record SolveResponse(
        int n,

        @Schema(allowableValues = {"solved", "impossible", "undecided"})
        String status,

        @Schema(allowableValues = {"normal", "distinct", "any", "list"})
        String numbers,

        @Nullable BigFraction magicConstant,
        int count,
        boolean exhaustive,
        List<List<@Nullable BigFraction>> square,
        List<List<List<@Nullable BigFraction>>> solutions,
        List<StepResponse> steps,
        @Nullable String reason,
        List<String> notes) {

    static SolveResponse of(SolveService.Report report) {
        Outcome outcome = report.outcome();
        return new SolveResponse(
                report.square().order(),
                Words.id(outcome.status()),
                Words.id(outcome.numbers()),
                outcome.total(),
                outcome.solutions().size(),
                outcome.exhaustive(),
                report.square().asLists(),
                Lists.transform(outcome.solutions(), Grid::asLists),
                StepResponse.of(outcome.steps()),
                outcome.reason(),
                report.notes());
    }
}
