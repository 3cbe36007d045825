package org.magicsquares.algorithm.square;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;

/** The small pieces that sentences and names are made of. */
public final class Words {

    private static final int LONGEST_QUOTE = 60;
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern GAPS = Pattern.compile("[\\h_]+");
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private Words() {}

    /** Formats alike in every locale, and shows an exact number as a person writes it. */
    public static String format(String template, Object... arguments) {
        return String.format(
                Locale.ROOT,
                template,
                Arrays.stream(arguments).map(Words::shown).toArray());
    }

    /** "a, b and c", with any conjunction. */
    public static String join(List<?> items, String conjunction) {
        List<String> words = items.stream().map(item -> shown(item).toString()).toList();
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    /** "1 row", "2 rows". */
    public static String count(long count, String noun) {
        // Grouping digits looks up the locale's symbols, which took a tenth of a small puzzle's time.
        String digits = Math.abs(count) < 1000 ? Long.toString(count) : format("%,d", count);
        return digits + " " + noun + (count == 1 ? "" : "s");
    }

    public static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** A user's text, made short and free of control characters, to be shown inside a sentence. */
    public static String quote(String text) {
        return "'" + printable(text, LONGEST_QUOTE) + "'";
    }

    /** A user's text, cut to a length and free of control characters. */
    public static String printable(String text, int longest) {
        String shown = text.length() > longest ? text.substring(0, longest) + "…" : text;
        return CONTROLS.matcher(shown).replaceAll(" ").strip();
    }

    /** The public name of a constant: {@code MOST_PERFECT} is "most-perfect". */
    public static String id(Enum<?> constant) {
        return constant.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static List<String> ids(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Words::id).toList();
    }

    /** A typed name as an id: case, accents and surrounding spaces go, and "_" or a space is "-". */
    public static String id(String typed) {
        String plain = ACCENTS.matcher(Normalizer.normalize(typed.strip(), Normalizer.Form.NFD))
                .replaceAll("");
        return GAPS.matcher(plain.toLowerCase(Locale.ROOT)).replaceAll("-");
    }

    private static Object shown(Object value) {
        return value instanceof BigFraction number ? Exact.text(number) : value;
    }
}
