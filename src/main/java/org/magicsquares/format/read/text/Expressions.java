package org.magicsquares.format.read.text;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;

/** Reads a cell such as 2x+1, x − 3, x/2 or 8a+2b. */
final class Expressions {
    private static final int LONGEST = 60;
    private static final Pattern TERM = Pattern.compile(
            "\\G ?([+-]?) ?(?:(\\d{1,9}(?:\\.\\d{1,9})?)(?:/([1-9]\\d{0,8}))?)?[*·]?(\\p{L})?(?:/([1-9]\\d{0,8}))?");

    private Expressions() {}

    /** Nothing, unless it is linear and is written with a letter. */
    static Optional<Linear> parse(String text) {
        Linear sum = Linear.of(BigFraction.ZERO);
        Matcher term = TERM.matcher(text);
        boolean lettered = false;
        for (int at = 0; at < text.length(); at = term.end()) {
            if (text.length() > LONGEST
                    || !term.find()
                    || term.group(2) == null && term.group(4) == null
                    || at > 0 && term.group(1).isEmpty()) {
                return Optional.empty();
            }
            BigFraction times =
                    number(term.group(2)).divide(number(term.group(3))).divide(number(term.group(5)));
            Linear unit = term.group(4) == null
                    ? Linear.of(BigFraction.ONE)
                    : Linear.of(term.group(4).charAt(0));
            sum = sum.plus(unit.times(term.group(1).equals("-") ? times.negate() : times));
            lettered |= term.group(4) != null;
        }
        return lettered ? Optional.of(sum) : Optional.empty();
    }

    private static BigFraction number(@Nullable String digits) {
        return digits == null ? BigFraction.ONE : Exact.of(new BigDecimal(digits));
    }
}
