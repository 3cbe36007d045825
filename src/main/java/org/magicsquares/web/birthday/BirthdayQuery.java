package org.magicsquares.web.birthday;

import io.swagger.v3.oas.annotations.Parameter;
import java.time.LocalDate;
import org.hibernate.validator.constraints.CodePointLength;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.service.birthday.TopRow;
import org.magicsquares.web.http.ParameterText;
import org.magicsquares.web.http.Title;
import org.magicsquares.web.problem.ApiException;

/**
 * The parameters of {@code GET /squares/birthday}.
 *
 * @param date A date such as 1887-12-22. The top row is its day, its month, and its year split in two.
 * @param layout For date: dmy puts the day first, and mdy the month. Left out, dmy.
 * @param top In place of a date: four numbers from 0 to 999, such as 22,12,18,87.
 * @param format The form of the answer; pdf is a card. It beats Accept; with neither, json.
 * @param title A heading for pdf, svg and tex, of up to 120 characters.
 * @param name For pdf, in place of title: whom the card wishes a happy birthday, in up to 100 characters.
 * @param paper For pdf: the size of the page. Left out, a4.
 */
record BirthdayQuery(
        @Parameter(example = "1887-12-22") @Nullable LocalDate date,
        @Nullable DateLayout layout,
        ParameterText.@Nullable TopRow top,
        @Nullable String format,
        @Title @Nullable String title,

        @CodePointLength(max = 100, message = "must have at most 100 characters") @Nullable
        String name,

        @Nullable PaperSize paper) {
    enum DateLayout {
        DMY,
        MDY
    }

    TopRow topRow() {
        if (top != null && date == null && layout == null) {
            return TopRow.of(top.numbers());
        }
        if (date == null || top != null) {
            throw ApiException.invalidParameter(
                    "Give either date, such as date=1887-12-22, with any layout, or else top, such as top=22,12,18,87.");
        }
        return layout == DateLayout.MDY ? TopRow.monthFirst(date) : TopRow.dayFirst(date);
    }
}
