package org.magicsquares.web.puzzle;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.puzzle.PuzzleService;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Tag(name = "Puzzles", description = "Graded puzzles with exactly one answer.")
@Controller
class PuzzleController {

    private static final List<Format> FORMATS = List.of(Format.JSON, Format.PDF);

    private final PuzzleService puzzles;

    PuzzleController(PuzzleService puzzles) {
        this.puzzles = puzzles;
    }

    @Operation(
            summary = "Make puzzles, or a worksheet to print",
            description =
                    "Each puzzle is proved to have one solution, given its total and its numbers. The PDF has the answer key on pages of its own.")
    @ApiResponse(responseCode = "200", description = "The puzzles.")
    @GetMapping("/puzzles")
    Answer<WorksheetResponse> makePuzzles(@ParameterObject PuzzleQuery query, Accept accept) {
        if (accept.choose(query.format(), FORMATS) == Format.JSON) {
            return Answer.json(puzzles.worksheet(query.toRequest(), null), WorksheetResponse::of);
        }
        PuzzleService.Printing printing = new PuzzleService.Printing(
                PageSetup.of(query.title(), query.paper()),
                Typeface.tidy(query.instructions()),
                !Boolean.FALSE.equals(query.key()));
        return Answer.of(puzzles.worksheet(query.toRequest(), printing), Format.PDF, printing::write);
    }
}
