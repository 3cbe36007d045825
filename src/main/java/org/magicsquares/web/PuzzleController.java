package org.magicsquares.web;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.PdfWriter;
import org.magicsquares.format.write.Worksheet;
import org.magicsquares.service.PuzzleService;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Puzzles", description = "Graded puzzles with exactly one answer.")
@RestController
class PuzzleController {

    enum SheetFormat {
        JSON,
        PDF
    }

    record PuzzleQuery(
            @Parameter(description = "The order. Left out, 4.", example = "4")
            @Min(value = 3, message = "must be from 3 to 8")
            @Max(value = 8, message = "must be from 3 to 8")
            @Nullable
            Integer n,

            @Parameter(
                    description =
                            "easy: some line always has one blank. medium: the pupil must see which unused numbers fit. hard: a value must be tried and followed. Left out, easy.")
            @Nullable
            String difficulty,

            @Parameter(description = "How many puzzles. Left out, 1.")
            @Min(value = 1, message = "must be from 1 to 60")
            @Max(value = 60, message = "must be from 1 to 60")
            @Nullable
            Integer count,

            @Parameter(description = "The same seed gives the same sheet. Left out, one below 2^31 is picked.")
            @Nullable
            Long seed,

            @Parameter(description = SquareQuery.FIRST) @Nullable
            Long first,

            @Parameter(description = SquareQuery.INCREMENT) @Nullable
            Long increment,

            @Parameter(description = "The form of the answer. It beats Accept; with neither, json.") @Nullable
            String format,

            @Parameter(description = "For pdf: the size of the page. Left out, a4.") @Nullable
            String paper) {}

    @Schema(name = "Worksheet", description = "Puzzles that share their numbers and their total.")
    record SheetResponse(
            @Schema(description = "The order.") int n,

            @Schema(description = "The hardest reasoning that each puzzle needs.")
            String difficulty,

            @Schema(description = "The seed that gives this sheet again.")
            long seed,

            @Schema(description = "What every line adds to.")
            BigInteger magicConstant,

            @Schema(description = "The first of the n² numbers to use.")
            long first,

            @Schema(description = "The difference from each of them to the next.")
            long increment,

            @Schema(description = "The rule in a sentence.") String rule,

            @Schema(description = "The puzzles, no two alike.")
            List<PuzzleResponse> puzzles) {}

    @Schema(name = "Puzzle", description = "A puzzle and its only answer.")
    record PuzzleResponse(
            @Schema(description = "The clues, with null for a blank.")
            List<List<@Nullable BigFraction>> square,

            @Schema(description = "The full square.") List<List<@Nullable BigFraction>> solution) {}

    private final PuzzleService puzzles;
    private final Answers answers;

    PuzzleController(PuzzleService puzzles, Answers answers) {
        this.puzzles = puzzles;
        this.answers = answers;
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
                        schema = @Schema(implementation = SheetResponse.class)),
                @Content(
                        mediaType = MediaType.APPLICATION_PDF_VALUE,
                        schema = @Schema(type = "string", format = "binary"))
            })
    @GetMapping("/puzzles")
    void makePuzzles(@ParameterObject PuzzleQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        SheetFormat format = Negotiation.choose(
                query.format(),
                request.getHeader(HttpHeaders.ACCEPT),
                List.of(SheetFormat.values()),
                each -> "application/" + Words.id(each));
        PdfWriter.PaperSize paper = Parse.choice(
                "paper", Objects.requireNonNullElse(query.paper(), "a4"), List.of(PdfWriter.PaperSize.values()));
        PuzzleService.Request wanted = new PuzzleService.Request(
                Objects.requireNonNullElse(query.n(), 4),
                Parse.choice(
                        "difficulty",
                        Objects.requireNonNullElse(query.difficulty(), "easy"),
                        List.of(Difficulty.values())),
                Objects.requireNonNullElse(query.count(), 1),
                query.seed(),
                Progression.of(query.first(), query.increment()));
        answers.send(
                format == SheetFormat.PDF ? puzzles.pdf(wanted, paper) : puzzles.json(wanted, this::json),
                request,
                response);
    }

    private byte[] json(Worksheet sheet) {
        return answers.json(new SheetResponse(
                sheet.order(),
                sheet.difficulty(),
                sheet.seed(),
                sheet.magicConstant(),
                sheet.numbers().first(),
                sheet.numbers().increment(),
                sheet.rule(),
                Lists.transform(
                        sheet.puzzles(),
                        puzzle -> new PuzzleResponse(
                                puzzle.square().asLists(), puzzle.solution().asLists()))));
    }
}
