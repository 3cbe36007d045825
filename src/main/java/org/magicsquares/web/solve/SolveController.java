package org.magicsquares.web.solve;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.magicsquares.service.solve.SolveService;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Json;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;

@Tag(name = "Check", description = "Check a grid, or fill in its blanks.")
@Controller
class SolveController {
    private final SolveService solver;

    SolveController(SolveService solver) {
        this.solver = solver;
    }

    @Operation(
            summary = "Fill in the blanks",
            description =
                    "A blank is null, an empty field, ?, _, ., - or a letter; 0 is one only in a grid with no other. Orders to 40.")
    @ApiResponse(responseCode = "200", description = "Solved, impossible or undecided.")
    @PostMapping(path = "/squares/solve", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<SolveResponse> solveSquare(@ParameterObject SolveQuery query, Upload upload) {
        return Answer.json(admission -> {
            SolveService.Report report = solver.solve(upload, query.toRequest(), admission);
            return Json.of(SolveResponse.of(report), query.values(), report.notation());
        });
    }
}
