package org.magicsquares.service.birthday;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/**
 * The four numbers along the top of a birthday square.
 *
 * @param dateInWords the date that they stand for, such as "5 March 2005"; empty if they are no date
 */
public record TopRow(List<Integer> numbers, String dateInWords) {
    private static final DateTimeFormatter DAY_FIRST = DateTimeFormatter.ofPattern("d MMMM u", Locale.ENGLISH);
    private static final DateTimeFormatter MONTH_FIRST = DateTimeFormatter.ofPattern("MMMM d, u", Locale.ENGLISH);

    public static TopRow of(List<Integer> numbers) {
        return new TopRow(numbers, "");
    }

    public static TopRow dayFirst(LocalDate date) {
        return ofDate(date.getDayOfMonth(), date.getMonthValue(), date.getYear(), DAY_FIRST.format(date));
    }

    public static TopRow monthFirst(LocalDate date) {
        return ofDate(date.getMonthValue(), date.getDayOfMonth(), date.getYear(), MONTH_FIRST.format(date));
    }

    private static TopRow ofDate(int first, int second, int year, String inWords) {
        return new TopRow(List.of(first, second, year / 100, year % 100), inWords);
    }

    boolean isDate() {
        return !dateInWords.isEmpty();
    }
}
