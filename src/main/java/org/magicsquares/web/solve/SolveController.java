package org.magicsquares.web.solve;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.magicsquares.service.solve.SolveService;
import org.magicsquares.web.http.ResponseSender;
import org.magicsquares.web.http.Uploads;
import org.magicsquares.web.http.Values;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Check", description = "Check a grid, or fill in its blanks.")
@RestController
class SolveController {
    private final SolveService solver;
    private final Uploads uploads;
    private final ResponseSender sender;

    SolveController(SolveService solver, Uploads uploads, ResponseSender sender) {
        this.solver = solver;
        this.uploads = uploads;
        this.sender = sender;
    }

    @Operation(
            summary = "Fill in the blanks",
            description =
                    "A blank is null, an empty field, ?, _, ., - or a letter; 0 is one only in a grid with no other. Orders to 40.")
    @ApiResponse(
            responseCode = "200",
            description = "Solved, impossible or undecided.",
            content = @Content(schema = @Schema(implementation = SolveResponse.class)))
    @PostMapping(path = "/squares/solve", produces = MediaType.APPLICATION_JSON_VALUE)
    void solveSquare(@ParameterObject SolveQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        sender.send(
                admission -> {
                    SolveService.Report report = solver.solve(uploads.of(request), query.toRequest(), admission);
                    return Values.body(query.values(), SolveResponse.of(report), report.notation());
                },
                request,
                response);
    }
}
