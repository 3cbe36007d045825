package org.magicsquares.web.birthday;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.birthday.BirthdayService;
import org.magicsquares.web.http.Negotiation;
import org.magicsquares.web.http.ResponseSender;
import org.magicsquares.web.http.ResponseSender.Representation;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Make", description = "Make a square, and see how it is built.")
@RestController
class BirthdayController {
    private static final List<Format> FORMATS = List.of(Format.values());

    private final BirthdayService birthdays;
    private final ResponseSender sender;

    BirthdayController(BirthdayService birthdays, ResponseSender sender) {
        this.birthdays = birthdays;
        this.sender = sender;
    }

    @Operation(
            summary = "Make a birthday square",
            description =
                    "Its lines, quarters, corners and centre have the top row's total. No cell is negative, and as many as possible are different.")
    @ApiResponse(
            responseCode = "200",
            description = "The square.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = BirthdayResponse.class)))
    @GetMapping("/squares/birthday")
    void makeBirthdaySquare(
            @ParameterObject BirthdayQuery query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Format format = Negotiation.choose(query.format(), request, FORMATS, Format::mediaType);
        Representation<BirthdayService.Birthday> form = switch (format) {
            case JSON -> sender.json(BirthdayResponse::of);
            case PDF ->
                new Representation<>(format.mediaType(), "pdf", (birthday, out) -> out.write(birthdays.card(birthday)));
            default ->
                new Representation<>(
                        format.mediaType(), Words.id(format), (birthday, out) -> format.write(birthday.view(), out));
        };
        sender.send(
                birthdays.make(query.topRow(), format, PageSetup.of(query.title(), query.paper())),
                form,
                request,
                response);
    }
}
