package org.magicsquares.web.render;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.format.print.PrintFormat;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.render.RenderService;
import org.magicsquares.web.http.Negotiation;
import org.magicsquares.web.http.ResponseSender;
import org.magicsquares.web.http.ResponseSender.Representation;
import org.magicsquares.web.http.Title;
import org.magicsquares.web.http.Uploads;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Print", description = "Print or convert any grid.")
@RestController
class RenderController {
    private static final List<PrintFormat> FORMATS = List.of(PrintFormat.values());

    /**
     * The parameters of {@code POST /squares/render}.
     *
     * @param format The form of the answer. It beats Accept; with neither, pdf.
     * @param title A heading for pdf, svg and tex, of up to 120 characters.
     * @param paper For pdf: the size of the page. Left out, a4.
     * @param totals Whether to write each full line's sum in the margin.
     * @param n The order. It settles any doubt in reading, and a grid of another order is refused.
     */
    record RenderQuery(
            @Nullable PrintFormat format,
            @Title @Nullable String title,
            @Nullable PaperSize paper,
            @Nullable Boolean totals,

            @Min(value = 1, message = "must be 1 or more") @Nullable
            Integer n) {}

    private final RenderService printer;
    private final Uploads uploads;
    private final ResponseSender sender;

    RenderController(RenderService printer, Uploads uploads, ResponseSender sender) {
        this.printer = printer;
        this.uploads = uploads;
        this.sender = sender;
    }

    @Operation(
            summary = "Print or convert a grid",
            description =
                    "Any grid that solve reads, magic or not, with blanks, fractions or expressions, to order 40.")
    @ApiResponse(
            responseCode = "200",
            description = "The grid.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_PDF_VALUE,
                            schema = @Schema(type = "string", format = "binary")))
    @PostMapping("/squares/render")
    void renderGrid(@ParameterObject RenderQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        PrintFormat format = Negotiation.choose(
                query.format(),
                request,
                FORMATS,
                each -> Format.valueOf(each.name()).mediaType());
        PageSetup page = PageSetup.of(query.title(), query.paper());
        Format kind = Format.valueOf(format.name());
        kind.requireFits(page);
        Representation<TextGrid> form =
                new Representation<>(kind.mediaType(), Words.id(format), (grid, out) -> format.write(grid, page, out));
        sender.send(
                "grid",
                admission -> printer.layOut(
                        uploads.of(request), query.n(), Boolean.TRUE.equals(query.totals()), format, admission),
                form,
                request,
                response);
    }
}
