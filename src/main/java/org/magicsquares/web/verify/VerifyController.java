package org.magicsquares.web.verify;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.magicsquares.service.verify.VerifyService;
import org.magicsquares.web.http.ResponseSender;
import org.magicsquares.web.http.Uploads;
import org.magicsquares.web.http.Values;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Check", description = "Check a grid, or fill in its blanks.")
@RestController
class VerifyController {
    /**
     * The parameters of {@code POST /squares/verify}.
     *
     * @param values With text, every cell and total is a string in the grid's own notation, such as "5/8" or "1.60".
     */
    record VerifyQuery(@Nullable Values values) {}

    private final VerifyService verifier;
    private final Uploads uploads;
    private final ResponseSender sender;

    VerifyController(VerifyService verifier, Uploads uploads, ResponseSender sender) {
        this.verifier = verifier;
        this.uploads = uploads;
        this.sender = sender;
    }

    @Operation(
            summary = "Check and classify a grid",
            description =
                    "Exact for integers, decimals and fractions, to order 1,000; 64-bit integers are streamed to order 10,000. A grid that is not magic is a 200.")
    @ApiResponse(
            responseCode = "200",
            description = "The verdict.",
            content = @Content(schema = @Schema(implementation = VerdictResponse.class)))
    @PostMapping(path = "/squares/verify", produces = MediaType.APPLICATION_JSON_VALUE)
    void verifySquare(@ParameterObject VerifyQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        sender.send(
                admission -> {
                    VerifyService.Report report = verifier.verify(uploads.of(request), admission);
                    return Values.body(query.values(), VerdictResponse.of(report), report.notation());
                },
                request,
                response);
    }
}
