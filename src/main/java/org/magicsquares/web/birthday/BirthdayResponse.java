package org.magicsquares.web.birthday;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.service.birthday.BirthdayService;
import org.magicsquares.web.verify.PatternsResponse;

/**
 * A square with a chosen top row.
 *
 * @param n The order, 4.
 * @param magicConstant The top row's total.
 * @param different How many different numbers it has. No square of whole numbers from 0 up has more, if it has this top
 *     row and its lines and quarters all have the total.
 * @param summary Whether any numbers repeat and, if so, under which conditions they must.
 * @param square The rows.
 */
@Schema(name = "Birthday")
record BirthdayResponse(
        int n,
        int magicConstant,
        int different,
        String summary,
        PatternsResponse patterns,
        List<List<@Nullable BigFraction>> square) {
    static BirthdayResponse of(BirthdayService.Birthday birthday) {
        return new BirthdayResponse(
                4,
                birthday.total(),
                birthday.different(),
                birthday.summary(),
                PatternsResponse.of(birthday.patterns()),
                birthday.grid().asLists());
    }
}
