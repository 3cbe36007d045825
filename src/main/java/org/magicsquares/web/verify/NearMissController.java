package org.magicsquares.web.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.NotNull;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.NearMiss;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PlainTable;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.verify.NearMissService;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Offers;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Tag(name = "Check", description = "Check a grid, or fill in its blanks.")
@Controller
class NearMissController {
    private static final String ORDER_RANGE = "must be from 3 to 100";

    /**
     * The parameters of {@code GET /squares/near-misses}.
     *
     * @param n The order.
     * @param format The form of the answer. It beats Accept; with neither, json. The batch route reads txt.
     */
    record NearMissQuery(
            @Parameter(example = "3")
            @NotNull(message = "is required: give the order, such as n=3")
            @Range(min = 3, max = 100, message = ORDER_RANGE)
            Integer n,

            @Nullable String format) {}

    private final NearMissService nearMisses;

    NearMissController(NearMissService nearMisses) {
        this.nearMisses = nearMisses;
    }

    @Operation(
            summary = "Get test data for a checker",
            description = "Each grid meets every condition of a normal magic square but the one that it is named for.")
    @ApiResponse(responseCode = "200", description = "The grids.")
    @GetMapping("/squares/near-misses")
    Answer<NearMissesResponse> listNearMisses(
            @ParameterObject NearMissQuery query, @Offers(Offers.Formats.NEAR_MISSES) Accept accept) {
        Format format = accept.choose(query.format());
        PlannedResult<Map<NearMiss, Grid>> plan = nearMisses.make(query.n(), format);
        return format == Format.TXT
                ? Answer.of(plan, format, NearMissController::writeText)
                : Answer.json(plan, grids -> NearMissesResponse.of(query.n(), grids));
    }

    private static void writeText(Map<NearMiss, Grid> grids, OutputStream out) throws IOException {
        for (Map.Entry<NearMiss, Grid> each : grids.entrySet()) {
            out.write((Words.id(each.getKey()) + "\n").getBytes(UTF_8));
            out.write(PlainTable.aligned(TextGrid.of(LetteredGrid.of(each.getValue()), Notation.PLAIN)));
            out.write('\n');
        }
    }
}
