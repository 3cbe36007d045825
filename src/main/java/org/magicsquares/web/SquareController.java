package org.magicsquares.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.Answer;
import org.magicsquares.service.SquareService;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Make", description = "Make a square, and see how it is built.")
@RestController
class SquareController {

    record MethodsQuery(
            @Parameter(description = "Keep only the methods that serve this order.")
            @Min(value = 1, message = SquareQuery.ORDER_RANGE)
            @Max(value = 1_000_000, message = SquareQuery.ORDER_RANGE)
            @Nullable
            Integer n) {}

    @Schema(name = "Steps", description = "A construction, as a person carries it out.")
    record StepsResponse(
            @Schema(description = "The order.") int n,

            @Schema(description = "The method that ran: never auto or an alias.")
            String method,

            @Schema(description = "Writing each step's cells in turn into an empty grid gives the square.")
            List<StepResponse> steps) {}

    @Schema(name = "Method", description = "A way to make a square.")
    record MethodResponse(
            @Schema(description = "Its name as a value of the method parameter.")
            String id,

            @Schema(description = "Other names that the parameter takes for it.")
            List<String> aliases,

            @Schema(description = "Its name for people.") String name,

            @Schema(description = "What it does, in a sentence or two.")
            String description,

            @Schema(description = "The orders that it serves, in words.")
            String orders,

            @Schema(description = "What it guarantees at order n or, without n, at all its orders from 4.")
            List<String> properties,

            @Schema(description = "Whether GET /squares/steps explains it.")
            boolean hasSteps) {}

    private final SquareService squares;
    private final Answers answers;

    SquareController(SquareService squares, Answers answers) {
        this.squares = squares;
        this.answers = answers;
    }

    @Operation(
            summary = "Make a magic square",
            description =
                    "Streams a square, or a window of one, of up to 100,000,000 cells. The same request always gives the same numbers.")
    @ApiResponse(
            responseCode = "200",
            description = "The square.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = SquareResponse.class)))
    @GetMapping("/squares")
    void makeSquare(@ParameterObject SquareQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        answers.send(squares.make(query.toRequest(request.getHeader(HttpHeaders.ACCEPT))), request, response);
    }

    @Operation(
            summary = "Show how a square is built by hand",
            description = "Follows the method's procedure, with a sentence for each step.")
    @ApiResponse(
            responseCode = "200",
            description = "The steps.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = StepsResponse.class)))
    @GetMapping(path = "/squares/steps", produces = MediaType.APPLICATION_JSON_VALUE)
    void explainSquare(@ParameterObject StepsQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        answers.send(
                squares.explain(
                        query.toRecipe(),
                        (method, steps) -> answers.json(new StepsResponse(query.n(), method, StepResponse.of(steps)))),
                request,
                response);
    }

    @Operation(summary = "List the methods", description = "The catalogue, with auto first and random last.")
    @ApiResponse(
            responseCode = "200",
            description = "The methods.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            array = @ArraySchema(schema = @Schema(implementation = MethodResponse.class))))
    @GetMapping(path = "/methods", produces = MediaType.APPLICATION_JSON_VALUE)
    void listMethods(@ParameterObject MethodsQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        List<MethodResponse> methods = squares.methods(query.n()).stream()
                .map(method -> {
                    Construction.Description about = method.description();
                    return new MethodResponse(
                            about.id(),
                            about.aliases(),
                            about.name(),
                            about.text(),
                            about.orders().text(),
                            Words.ids(method.guarantees(query.n())),
                            method.hasSteps());
                })
                .toList();
        answers.send(Answer.ofJson("methods.json", answers.json(methods)), request, response);
    }
}
