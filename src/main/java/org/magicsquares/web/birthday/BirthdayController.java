package org.magicsquares.web.birthday;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.birthday.BirthdayService;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.web.http.Accept;
import org.magicsquares.web.http.Answer;
import org.magicsquares.web.http.Offers;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Tag(name = "Make", description = "Make a square, and see how it is built.")
@Controller
class BirthdayController {

    private final BirthdayService birthdays;

    BirthdayController(BirthdayService birthdays) {
        this.birthdays = birthdays;
    }

    @Operation(
            summary = "Make a birthday square",
            description =
                    "Its lines, quarters, corners and centre have the top row's total. Its cells are whole numbers from 0 up, and no such square has more different numbers.")
    @ApiResponse(responseCode = "200", description = "The square.")
    @GetMapping("/squares/birthday")
    Answer<BirthdayResponse> makeBirthdaySquare(
            @ParameterObject BirthdayQuery query, @Offers(Offers.Formats.SQUARE) Accept accept) {
        Format format = accept.choose(query.format());
        PlannedResult<BirthdayService.Birthday> plan =
                birthdays.make(query.topRow(), query.name(), format, PageSetup.of(query.title(), query.paper()));
        return switch (format) {
            case JSON -> Answer.json(plan, BirthdayResponse::of);
            case PDF -> Answer.of(plan, format, (birthday, out) -> out.write(birthdays.card(birthday)));
            default -> Answer.of(plan, format, (birthday, out) -> format.write(birthday.view(), out));
        };
    }
}
