package org.magicsquares.service.batch;

import com.google.common.base.Strings;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Sorts names as a file manager does: whatever their case, and with "run9" before "run10". */
final class NameOrder {

    /** Names that differ only in case, or in leading zeros, are still different names. */
    static final Comparator<String> AS_IN_A_FOLDER =
            Comparator.comparing(NameOrder::sortKey).thenComparing(Comparator.naturalOrder());

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** Enough for a date and a time that are written as one number. */
    private static final int DIGITS = 20;

    private NameOrder() {}

    private static String sortKey(String name) {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number -> Strings.padStart(number.group(), DIGITS, '0'));
    }
}
