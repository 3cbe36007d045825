package org.magicsquares.service.batch;

import com.google.common.base.Strings;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Sorts names as a file manager does: whatever their case, and with "run9" before "run10". */
final class NameOrder {

    private record Keyed<T>(String key, String name, T item) {}

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** Enough for a date and a time that are written as one number. */
    private static final int DIGITS = 20;

    private NameOrder() {}

    /** Each name's key is made once. Names that differ only in case, or in leading zeros, go by their own spelling. */
    static <T> List<T> sorted(Collection<T> items, Function<T, String> nameOf) {
        return items.stream()
                .map(item -> new Keyed<>(sortKey(nameOf.apply(item)), nameOf.apply(item), item))
                .sorted(Comparator.<Keyed<T>, String>comparing(Keyed::key).thenComparing(Keyed::name))
                .map(Keyed::item)
                .toList();
    }

    private static String sortKey(String name) {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number -> Strings.padStart(number.group(), DIGITS, '0'));
    }
}
