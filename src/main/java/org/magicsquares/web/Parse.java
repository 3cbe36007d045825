package org.magicsquares.web;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.Method;
import org.magicsquares.service.Span;

/** Turns the text of a parameter into a value, or refuses it by name. A parameter left out stays null. */
final class Parse {

    private static final Pattern BOOLEAN = Pattern.compile("(?i)true|false");
    private static final Pattern INTEGER = Pattern.compile("[+-]?\\d+");
    private static final Pattern PAIR =
            Pattern.compile("[(\\[]?\\s*([+-]?\\d{1,9})\\s*,\\s*([+-]?\\d{1,9})\\s*[)\\]]?");
    private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?:\\s*[-–:]\\s*(\\d{1,9}))?");
    private static final Map<String, Method> METHODS = new HashMap<>();

    static {
        for (Method method : Method.ALL) {
            METHODS.put(method.id(), method);
            method.description().aliases().forEach(alias -> METHODS.put(alias, method));
        }
    }

    private Parse() {}

    /** @param type String, Boolean, Integer or Long */
    static Object value(String parameter, String text, Class<?> type) {
        if (type == String.class) {
            return text;
        }
        if (type == Boolean.class) {
            return Boolean.valueOf(
                    matched(BOOLEAN, parameter, text, "true or false").group());
        }
        BigInteger number =
                new BigInteger(matched(INTEGER, parameter, text.replace('−', '-'), "a whole number in plain digits")
                        .group());
        if (number.bitLength() >= (type == Long.class ? Long.SIZE : Integer.SIZE)) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "%s is out of range: %s overflows a %d-bit integer.",
                    parameter,
                    Words.quote(text),
                    type == Long.class ? Long.SIZE : Integer.SIZE);
        }
        return type == Long.class ? (Object) number.longValue() : (Object) number.intValue();
    }

    static @Nullable Method method(@Nullable String text) {
        Method method = text == null ? null : METHODS.get(Words.id(text));
        if (text != null && method == null) {
            throw unknown("method", text, Method.ALL.stream().map(Method::id).toList());
        }
        return method;
    }

    static <E extends Enum<E>> E choice(String parameter, String text, List<E> choices) {
        String id = Words.id(text);
        return choices.stream()
                .filter(choice -> Words.id(choice).equals(id))
                .findFirst()
                .orElseThrow(() -> unknown(parameter, text, Words.ids(choices)));
    }

    /** @param origin what the first row and column are called: 1 for a place, 0 for a move */
    static @Nullable Position pair(String parameter, @Nullable String text, int origin) {
        if (text == null) {
            return null;
        }
        Matcher pair = matched(
                PAIR,
                parameter,
                text.replace('−', '-'),
                "two integers, row then column, such as " + (origin == 1 ? "1,3" : "-1,1"));
        return new Position(Integer.parseInt(pair.group(1)) - origin, Integer.parseInt(pair.group(2)) - origin);
    }

    static @Nullable Span span(String parameter, @Nullable String text) {
        if (text == null) {
            return null;
        }
        Matcher span = matched(SPAN, parameter, text, "a range such as 1-10, or one number");
        return new Span(Integer.parseInt(span.group(1)), Integer.parseInt(span.group(span.group(2) == null ? 1 : 2)));
    }

    private static Matcher matched(Pattern form, String parameter, String text, String expected) {
        Matcher matcher = form.matcher(text.strip());
        if (!matcher.matches()) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER, "%s must be %s, not %s.", parameter, expected, Words.quote(text));
        }
        return matcher;
    }

    private static Refusal unknown(String parameter, String text, List<String> choices) {
        return new Refusal(
                Refusal.Kind.INVALID_PARAMETER,
                "%s is not a known %s. Use %s.",
                Words.quote(text),
                parameter.equals("require") ? "value of require" : parameter,
                Words.join(choices, "or"));
    }
}
