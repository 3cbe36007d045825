package org.magicsquares.service.square;

import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;

/** Rows or columns from {@code first} to {@code last}, inclusive and counted from 1. */
public record Span(int first, int last) {

    int length() {
        return last - first + 1;
    }

    /** The span that was asked for, which must lie in the square, or else all of it. */
    static Span within(int order, @Nullable Span asked, Option option) {
        if (asked != null && (asked.first < 1 || asked.last > order || asked.first > asked.last)) {
            String range = asked.first == asked.last ? "" + asked.first : asked.first + "-" + asked.last;
            MessageCode code =
                    option == Option.ROWS ? MessageCode.ROWS_OUTSIDE_SQUARE : MessageCode.COLUMNS_OUTSIDE_SQUARE;
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "The range %s is not inside the square, from low to high.",
                            range)
                    .suggest(code, option.to("1-" + order));
        }
        return asked == null ? new Span(1, order) : asked;
    }
}
