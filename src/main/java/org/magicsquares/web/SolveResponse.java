package org.magicsquares.web;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.SolveService;

@Schema(name = "SolveResult", description = "What came of filling in the blanks.")
record SolveResponse(
        @Schema(description = "The order.") int n,

        @Schema(
                description = "impossible is proved; undecided means that the budget ran out.",
                allowableValues = {"solved", "impossible", "undecided"})
        String status,

        @Schema(
                description = "Which numbers were allowed.",
                allowableValues = {"normal", "distinct", "any", "list"})
        String numbers,

        @Schema(description = "The total; null if it is open, or differs between the solutions.") @Nullable
        BigFraction magicConstant,

        @Schema(description = "The length of solutions.") int count,

        @Schema(description = "Whether no other solution exists.")
        boolean exhaustive,

        @Schema(description = "The puzzle as it was read, with null for a blank.")
        List<List<@Nullable BigFraction>> square,

        @Schema(description = "The filled grids, each confirmed by the verifier.")
        List<List<List<@Nullable BigFraction>>> solutions,

        @Schema(description = "What a person can deduce without guessing.")
        List<StepResponse> steps,

        @Schema(description = "Why it is impossible or undecided; else null.") @Nullable
        String reason,

        @Schema(description = "What was skipped or assumed.")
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
