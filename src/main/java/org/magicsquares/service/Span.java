package org.magicsquares.service;

import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;

/** Rows or columns from {@code first} to {@code last}, inclusive and counted from 1. */
public record Span(int first, int last) {

    int length() {
        return last - first + 1;
    }

    /** The span that was asked for, which must lie in the square, or else all of it. */
    static Span within(int order, @Nullable Span asked, String parameter) {
        if (asked != null && (asked.first < 1 || asked.last > order || asked.first > asked.last)) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "%s=%s is not inside the square. Give a range from low to high within 1-%d.",
                    parameter,
                    asked.first == asked.last ? asked.first : asked.first + "-" + asked.last,
                    order);
        }
        return asked == null ? new Span(1, order) : asked;
    }
}
