package org.magicsquares.web.render;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.transform.Transform;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.read.BesideGrid;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.render.RenderService;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Offers;
import org.magicsquares.web.http.Title;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;

@Tag(name = "Print", description = "Print or convert any grid.")
@Controller
class RenderController {

    /**
     * The parameters of {@code POST /squares/render}.
     *
     * @param format The form of the answer. It beats Accept; with neither, pdf.
     * @param title A heading for pdf, svg and tex, of up to 120 characters.
     * @param paper For pdf: the size of the page. Left out, a4.
     * @param totals Whether to write each full line's sum, or its product, in the margin.
     * @param n The order. It settles any doubt in reading, and a grid of another order is refused.
     * @param transform Changes to make in order, separated by commas: rotate-90, rotate-180, rotate-270, flip-left-right,
     *     flip-up-down, transpose, antitranspose, identity, standard, complement, add:-7 or times:1/2. Blanks stay blank.
     * @param notation How to write numbers, in place of the way that they were typed: decimals, fractions (9/2), mixed
     *     (4 1/2), or over one denominator, as in over-8.
     * @param operation With product, each line's cells are multiplied. They must be positive, and may be written as powers, such as
     *     2^5. Left out, sum.
     */
    record RenderQuery(
            @Nullable String format,
            @Title @Nullable String title,
            @Nullable PaperSize paper,
            @Nullable Boolean totals,

            @Min(value = 1, message = "must be 1 or more") @Nullable
            Integer n,

            @Nullable BesideGrid<Transform> transform,
            @Nullable Notation notation,
            @Nullable Operation operation) {
        RenderService.Request toRequest(Format chosen) {
            return new RenderService.Request(
                    n,
                    transform,
                    notation,
                    Boolean.TRUE.equals(totals),
                    requireNonNullElse(operation, Operation.SUM),
                    chosen);
        }
    }

    private final RenderService printer;

    RenderController(RenderService printer) {
        this.printer = printer;
    }

    @io.swagger.v3.oas.annotations.Operation(
            summary = "Print or convert a grid",
            description =
                    "Any grid that solve reads, magic or not, with blanks, fractions or expressions, to order 40.")
    @ApiResponse(responseCode = "200", description = "The grid.")
    @PostMapping("/squares/render")
    Answer<Resource> renderGrid(
            @ParameterObject RenderQuery query, @Offers(Offers.Formats.ANY_GRID) Accept accept, Upload upload) {
        Format format = accept.choose(query.format());
        PageSetup page = PageSetup.of(query.title(), query.paper());
        format.requireFits(page);
        return Answer.file("grid", format, admission -> {
            TextGrid grid = printer.layOut(upload, query.toRequest(format), admission);
            return out -> format.write(grid, page, out);
        });
    }
}
