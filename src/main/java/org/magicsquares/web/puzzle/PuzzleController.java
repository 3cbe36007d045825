package org.magicsquares.web.puzzle;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.service.puzzle.PuzzleService;
import org.magicsquares.web.http.Negotiation;
import org.magicsquares.web.http.ResponseSender;
import org.magicsquares.web.http.ResponseSender.Representation;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Puzzles", description = "Graded puzzles with exactly one answer.")
@RestController
class PuzzleController {

    private static final List<PuzzleQuery.SheetFormat> FORMATS = List.of(PuzzleQuery.SheetFormat.values());
    private static final Representation<byte[]> PDF =
            new Representation<>(MediaType.APPLICATION_PDF_VALUE, "pdf", IOUtils::write);

    private final PuzzleService puzzles;
    private final ResponseSender sender;

    PuzzleController(PuzzleService puzzles, ResponseSender sender) {
        this.puzzles = puzzles;
        this.sender = sender;
    }

    @Operation(
            summary = "Make puzzles, or a worksheet to print",
            description =
                    "Each puzzle is proved to have one solution, given its total and its numbers. The PDF has the answer key on pages of its own.")
    @ApiResponse(
            responseCode = "200",
            description = "The puzzles.",
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = WorksheetResponse.class)),
                @Content(
                        mediaType = MediaType.APPLICATION_PDF_VALUE,
                        schema = @Schema(type = "string", format = "binary"))
            })
    @GetMapping("/puzzles")
    void makePuzzles(@ParameterObject PuzzleQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {

        if (Negotiation.choose(query.format(), request, FORMATS, each -> "application/" + Words.id(each))
                == PuzzleQuery.SheetFormat.PDF) {
            PageSetup page = PageSetup.of(query.title(), query.paper());
            sender.send(
                    puzzles.pdf(
                            query.toRequest(),
                            page,
                            Typeface.tidy(query.instructions()),
                            !Boolean.FALSE.equals(query.key())),
                    PDF,
                    request,
                    response);
        } else {
            sender.send(
                    puzzles.worksheet(query.toRequest()), sender.jsonBody(WorksheetResponse::of), request, response);
        }
    }
}
