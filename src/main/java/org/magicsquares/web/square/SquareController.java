package org.magicsquares.web.square;

import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.square.SquareService;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Offers;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Tag(name = "Make", description = "Make a square, and see how it is built.")
@Controller
class SquareController {

    /**
     * @param n Keep only the methods that serve this order.
     */
    record MethodsQuery(
            @Range(min = 1, max = 1_000_000, message = SquareQuery.ORDER_RANGE) @Nullable
            Integer n) {}

    private final SquareService squares;

    SquareController(SquareService squares) {
        this.squares = squares;
    }

    @Operation(
            summary = "Make a magic square",
            description =
                    "Streams a square, or a window of one, of up to 100,000,000 cells. The same request always gives the same numbers.")
    @ApiResponse(responseCode = "200", description = "The square.")
    @GetMapping("/squares")
    Answer<SquareResponse> makeSquare(
            @ParameterObject SquareQuery query, @Offers(Offers.Formats.SQUARE) Accept accept) {
        Format format = accept.choose(query.format());
        return Answer.of(
                squares.make(query.toRequest(format)), format, (view, out) -> squares.write(view, format, out));
    }

    @Operation(
            summary = "Show how a square is built by hand",
            description = "Follows the method's procedure, with a sentence for each step.")
    @ApiResponse(responseCode = "200", description = "The steps.")
    @GetMapping(path = "/squares/steps", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<StepsResponse> explainSquare(@ParameterObject StepsQuery query) {
        return Answer.json(squares.explain(query.toChoice(), query.sum()), steps -> StepsResponse.of(query.n(), steps));
    }

    @Operation(summary = "List the methods", description = "The catalogue, with auto first and random last.")
    @ApiResponse(responseCode = "200", description = "The methods.")
    @GetMapping(path = "/methods", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<List<MethodResponse>> listMethods(@ParameterObject MethodsQuery query) {
        return Answer.json(
                squares.methods(query.n()),
                methods -> Lists.transform(methods, each -> MethodResponse.of(each, query.n())));
    }
}
