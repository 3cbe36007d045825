package org.magicsquares.format.read.xlsx;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import java.util.List;
import java.util.regex.Pattern;

/** How a sheet shows a number. */
enum NumberFormat {
    DECIMAL,
    /** A date or a time. */
    DATE,
    /** "?/?" shows 7/3. */
    FRACTION,
    /** "# ?/?" shows 2 1/3. */
    MIXED_NUMBER;

    /** ECMA-376's built-in formats of dates and times, with the East Asian and Thai ones. */
    private static final RangeSet<Integer> BUILT_IN_DATES = ImmutableRangeSet.copyOf(List.of(
            Range.closed(14, 22),
            Range.closed(27, 36),
            Range.closed(45, 47),
            Range.closed(50, 58),
            Range.closed(71, 81)));

    private static final Range<Integer> BUILT_IN_MIXED_NUMBERS = Range.closed(12, 13);

    /** What a format holds besides its codes: quoted text, colours and locales such as [Red], and escaped characters. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*+\"|\\[[^\\]]{0,60}+\\]|[\\\\_*].");

    private static final CharMatcher DATE_CODE = CharMatcher.anyOf("dmyhDMYH");

    /** @param spelt the format that a workbook gives for this id; {@link #DECIMAL} if it gives none */
    static NumberFormat withId(int id, NumberFormat spelt) {
        if (BUILT_IN_DATES.contains(id)) {
            return DATE;
        }
        return BUILT_IN_MIXED_NUMBERS.contains(id) ? MIXED_NUMBER : spelt;
    }

    /** Reads a format as it is typed, such as "d-mmm". */
    static NumberFormat parse(String format) {
        String codes = LITERALS.matcher(format).replaceAll("").strip();
        if (DATE_CODE.matchesAnyOf(codes)) {
            return DATE;
        }
        if (!codes.contains("/")) {
            return DECIMAL;
        }
        return codes.contains(" ") ? MIXED_NUMBER : FRACTION;
    }
}
