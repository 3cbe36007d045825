package org.magicsquares.web.square;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.Operation;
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
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.Format;
import org.magicsquares.format.write.SquareView;
import org.magicsquares.service.square.Method;
import org.magicsquares.service.square.SquareService;
import org.magicsquares.web.http.Negotiation;
import org.magicsquares.web.http.ResponseSender;
import org.magicsquares.web.http.ResponseSender.Representation;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Make", description = "Make a square, and see how it is built.")
@RestController
class SquareController {
    private static final List<Format> FORMATS = List.of(Format.values());

    /**
     * @param n Keep only the methods that serve this order.
     */
    record MethodsQuery(
            @Min(value = 1, message = SquareQuery.ORDER_RANGE)
            @Max(value = 1_000_000, message = SquareQuery.ORDER_RANGE)
            @Nullable
            Integer n) {}

    private final SquareService squares;
    private final ResponseSender sender;

    SquareController(SquareService squares, ResponseSender sender) {
        this.squares = squares;
        this.sender = sender;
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
        Format format = Negotiation.choose(query.format(), request, FORMATS, Format::mediaType);
        Representation<SquareView> form = new Representation<>(format.mediaType(), Words.id(format), format::write);
        sender.send(squares.make(query.toRequest(format)), form, request, response);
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
        sender.send(
                squares.explain(query.toChoice()),
                sender.json(steps -> StepsResponse.of(query.n(), steps)),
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
        Representation<List<Method>> form =
                sender.json(methods -> Lists.transform(methods, each -> MethodResponse.of(each, query.n())));
        sender.send(squares.methods(query.n()), form, request, response);
    }
}
