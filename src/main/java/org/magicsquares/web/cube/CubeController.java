package org.magicsquares.web.cube;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.cube.CubeService;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Json;
import org.magicsquares.web.http.Offers;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

@Tag(name = "Cubes", description = "Make a magic cube, or check one.")
@Controller
class CubeController {

    /**
     * The parameters of {@code GET /cubes}.
     *
     * @param n The order: the number of layers. One answer holds 100,000,000 cells, which is enough for order 464.
     * @param format The form of the answer. It beats Accept; with neither, json. In csv and txt an empty line parts the
     *     layers.
     */
    record CubeQuery(
            @Parameter(example = "3")
            @NotNull(message = "is required: give the order, such as n=3")
            @Min(value = 1, message = "must be 1 or more")
            Integer n,

            @Nullable String format) {}

    /**
     * The parameters of {@code POST /cubes/verify}.
     *
     * @param n The order. It settles any doubt in reading, and a cube of another order is refused.
     */
    record VerifyCubeQuery(
            @Min(value = 1, message = "must be 1 or more") @Nullable
            Integer n) {}

    private final CubeService cubes;

    CubeController(CubeService cubes) {
        this.cubes = cubes;
    }

    @Operation(
            summary = "Make a magic cube",
            description = "Streams a cube of the numbers 1 to n³. The same order always gives the same numbers.")
    @ApiResponse(responseCode = "200", description = "The cube.")
    @GetMapping("/cubes")
    Answer<CubeResponse> makeCube(@ParameterObject CubeQuery query, @Offers(Offers.Formats.CUBE) Accept accept) {
        Format format = accept.choose(query.format());
        return Answer.of(cubes.make(query.n(), format), format, format::write);
    }

    @Operation(
            summary = "Check a cube",
            description =
                    "Exact for integers, decimals and fractions, to order 100. A cube that is not magic is a 200.")
    @ApiResponse(responseCode = "200", description = "The verdict.")
    @PostMapping(path = "/cubes/verify", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<CubeVerdictResponse> verifyCube(@ParameterObject VerifyCubeQuery query, Upload upload) {
        return Answer.json(admission -> Json.of(CubeVerdictResponse.of(cubes.verify(upload, query.n(), admission))));
    }
}
