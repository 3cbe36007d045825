package org.magicsquares.web.birthday;

import io.swagger.v3.oas.annotations.Parameter;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.web.http.ParameterText.TopRow;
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
 * @param paper For pdf: the size of the page. Left out, a4.
 */
record BirthdayQuery(
        @Parameter(example = "1887-12-22") @Nullable LocalDate date,
        @Nullable DateLayout layout,
        @Nullable TopRow top,
        @Nullable String format,
        @Title @Nullable String title,
        @Nullable PaperSize paper) {
    enum DateLayout {
        DMY,
        MDY
    }

    List<Integer> topRow() {
        if (top != null && date == null && layout == null) {
            return top.numbers();
        }
        if (date == null || top != null) {
            throw ApiException.invalidParameter(
                    "Give either date, such as date=1887-12-22, with any layout, or else top, such as top=22,12,18,87.");
        }
        boolean monthFirst = layout == DateLayout.MDY;
        return List.of(
                monthFirst ? date.getMonthValue() : date.getDayOfMonth(),
                monthFirst ? date.getDayOfMonth() : date.getMonthValue(),
                date.getYear() / 100,
                date.getYear() % 100);
    }
}
