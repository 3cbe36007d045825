package org.magicsquares.web.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Min;
import java.io.OutputStream;
import java.util.function.IntFunction;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.batch.BatchService;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadedFiles;
import org.magicsquares.service.verify.VerifyService;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Json;
import org.magicsquares.web.http.NumberStyle;
import org.magicsquares.web.http.Offers;
import org.magicsquares.web.http.ParameterText;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;

@Tag(name = "Check", description = "Check a grid, or fill in its blanks.")
@Controller
class VerifyController {
    /**
     * The parameters of {@code POST /squares/verify}.
     *
     * @param values With text, every cell and total is a string in the grid's own notation, such as "5/8" or "1.60".
     * @param notation How to write numbers, in place of the way that they were typed: decimals, fractions (9/2), mixed
     *     (4 1/2), or over one denominator, as in over-8.
     * @param method The method that the grid was meant to follow. The answer's divergence says where it first does not.
     * @param start For uniform-step: the row and column of the 1, such as 1,3.
     * @param step For uniform-step: the rows down and columns right to each next number.
     * @param breakMove For uniform-step: the move to make when the step lands on a filled cell.
     * @param n The order. It settles any doubt in reading, and a grid of another order is refused.
     * @param operation With product, each line's cells are multiplied. They must be positive, and may be written as powers, such as
     *     2^5. Left out, sum.
     */
    record VerifyQuery(
            @Nullable NumberStyle values,
            @Nullable Notation notation,
            @Nullable Method method,
            ParameterText.@Nullable Cell start,
            @Nullable Position step,
            @Parameter(name = "break") @Nullable Position breakMove,

            @Min(value = 1, message = "must be 1 or more") @Nullable
            Integer n,

            @Nullable Operation operation) {
        @Nullable
        IntFunction<MethodChoice> followed() {
            return MethodChoice.ifAny(method, start == null ? null : start.position(), step, breakMove);
        }
    }

    private final VerifyService verifier;
    private final BatchService batches;

    VerifyController(VerifyService verifier, BatchService batches) {
        this.batches = batches;
        this.verifier = verifier;
    }

    @io.swagger.v3.oas.annotations.Operation(
            summary = "Check and classify a grid",
            description =
                    "Exact for integers, decimals and fractions, to order 1,000; 64-bit integers are streamed to order 10,000. A grid that is not magic is a 200.")
    @ApiResponse(responseCode = "200", description = "The verdict.")
    @PostMapping(path = "/squares/verify", produces = MediaType.APPLICATION_JSON_VALUE)
    Answer<VerdictResponse> verifySquare(@ParameterObject VerifyQuery query, Upload upload) {
        return Answer.json(admission -> {
            VerifyService.Checked checked = verifier.verify(
                    upload,
                    query.n(),
                    requireNonNullElse(query.operation(), Operation.SUM),
                    query.followed(),
                    query.notation(),
                    admission);
            return Json.of(
                    VerdictResponse.of(checked.report(), checked.notes()),
                    query.values(),
                    checked.report().notation());
        });
    }

    @io.swagger.v3.oas.annotations.Operation(
            summary = "Check many squares, or mark a class",
            description =
                    "Counts the magic ones and how many of them differ, with a verdict on each. When the files have names, it also gives each pupil's submission one mark. It takes one file, several or a zip, with up to 100,000 squares and 5,000,000 cells, of which 1,000,000 may be decimals or fractions.")
    @ApiResponse(responseCode = "200", description = "The counts and the verdicts.")
    @PostMapping("/squares/verify/batch")
    Answer<BatchResponse> verifySquares(
            @ParameterObject BatchQuery query, @Offers(Offers.Formats.MARKS) Accept accept, UploadedFiles files) {
        Format format = accept.choose(query.format());
        BatchService.Request request = query.request();
        return Answer.streamed(format, admission -> writer(batches.verify(files, request, admission), query, format));
    }

    private static IOConsumer<OutputStream> writer(BatchService.Report report, BatchQuery query, Format format) {
        BatchResponse batch = BatchResponse.of(report, query.values());
        if (format != Format.CSV) {
            return Json.of(batch)::writeTo;
        }
        if (query.per() == BatchQuery.Per.SUBMISSION) {
            return out -> MarkBook.writeSubmissions(requireNonNull(report.submissions()), out);
        }
        return out -> MarkBook.writeSquares(batch.verdicts(), report.files(), out);
    }
}
