package org.magicsquares.web.figure;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.figure.FigureService;
import org.magicsquares.service.puzzle.Printing;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Json;
import org.magicsquares.web.http.Offers;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

@Tag(name = "Figures", description = "Magic triangles, stars and other shapes.")
@Controller
class FigureController {

    private static final String ID = "The figure, as GET /figures lists it.";

    /** A route that declares this refuses every parameter. Otherwise it would ignore them. */
    record NoParameters() {}

    private final FigureService figures;
    private final int mostDigits;

    FigureController(FigureService figures, MagicProperties limits) {
        this.figures = figures;
        this.mostDigits = limits.maxDigits();
    }

    @Operation(summary = "List the figures", description = "Each comes with its cells' places and its lines.")
    @ApiResponse(responseCode = "200", description = "The figures.")
    @GetMapping(path = "/figures", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<List<FigureResponse>> listFigures(@ParameterObject NoParameters query) {
        return Answer.json(figures.catalogue(), all -> Lists.transform(all, FigureResponse::of));
    }

    @Operation(summary = "Check a figure", description = "The summary names the lines that fail.")
    @ApiResponse(responseCode = "200", description = "The verdict, whether the figure is magic or not.")
    @PostMapping(path = "/figures/{id}/verify", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<FigureVerdictResponse> verifyFigure(
            @Parameter(description = ID) @PathVariable String id, @ParameterObject NoParameters query, Upload upload)
            throws IOException {
        Figure figure = figures.named(id);
        List<@Nullable BigFraction> cells = FigureBody.read(upload, figure, mostDigits);
        return Answer.json(admission -> Json.of(FigureVerdictResponse.of(figures.verify(figure, cells, admission))));
    }

    @Operation(
            summary = "Fill in a figure's blanks",
            description =
                    "It lists every solution, and the totals that are possible. With no body, every cell is blank.")
    @ApiResponse(responseCode = "200", description = "Solved, impossible or undecided.")
    @PostMapping(path = "/figures/{id}/solve", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<FigureSolveResponse> solveFigure(
            @Parameter(description = ID) @PathVariable String id,
            @ParameterObject FigureSolveQuery query,
            Upload upload)
            throws IOException {
        Figure figure = figures.named(id);
        FigureService.SolveRequest request =
                query.toRequest(upload.isEmpty() ? null : FigureBody.read(upload, figure, mostDigits));
        return Answer.json(admission -> Json.of(FigureSolveResponse.of(figures.solve(figure, request, admission))));
    }

    @Operation(
            summary = "Make puzzles of a figure, or a sheet to print",
            description =
                    "Each puzzle has one answer, given its total. The PDF has the answer key on pages of its own.")
    @ApiResponse(responseCode = "200", description = "The puzzles.")
    @GetMapping("/figures/{id}/puzzles")
    Answer<FigureSheetResponse> makeFigurePuzzles(
            @Parameter(description = ID) @PathVariable String id,
            @ParameterObject FigureSheetQuery query,
            @Offers(Offers.Formats.SHEET) Accept accept) {
        Figure figure = figures.named(id);
        if (accept.choose(query.format()) == Format.JSON) {
            return Answer.json(figures.sheet(figure, query.toOrder(), null), FigureSheetResponse::of);
        }
        Printing printing = query.toPrinting();
        return Answer.of(figures.sheet(figure, query.toOrder(), printing), Format.PDF, printing::writeFigures);
    }
}
