package org.magicsquares.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.magicsquares.service.SolveService;
import org.magicsquares.service.VerifyService;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Check", description = "Check a grid, or fill in its blanks.")
@RestController
class GridController {

    /** Bound only so that a stray parameter is refused. */
    record NoQuery() {}

    private final VerifyService verifier;
    private final SolveService solver;
    private final Uploads uploads;

    GridController(VerifyService verifier, SolveService solver, Uploads uploads) {
        this.verifier = verifier;
        this.solver = solver;
        this.uploads = uploads;
    }

    @Operation(
            summary = "Check and classify a grid",
            description =
                    "Exact for integers, decimals and fractions, to order 1,000; 64-bit integers are streamed to order 10,000. A grid that is not magic is a 200.")
    @ApiResponse(responseCode = "200", description = "The verdict.")
    @PostMapping(path = "/squares/verify", produces = MediaType.APPLICATION_JSON_VALUE)
    VerdictResponse verifySquare(@ParameterObject NoQuery query, HttpServletRequest request) throws IOException {
        return VerdictResponse.of(verifier.verify(uploads.of(request)));
    }

    @Operation(
            summary = "Fill in the blanks",
            description =
                    "A blank is null, an empty field, ?, _, ., - or a letter; 0 is one only in a grid with no other. Orders to 40.")
    @ApiResponse(responseCode = "200", description = "Solved, impossible or undecided.")
    @PostMapping(path = "/squares/solve", produces = MediaType.APPLICATION_JSON_VALUE)
    SolveResponse solveSquare(@ParameterObject SolveQuery query, HttpServletRequest request) throws IOException {
        SolveService.Request rules = query.toRequest();
        return SolveResponse.of(solver.solve(uploads.of(request), rules));
    }
}
