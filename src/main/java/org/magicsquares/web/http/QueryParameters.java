package org.magicsquares.web.http;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.service.render.Transform;
import org.magicsquares.service.solve.SolveService.BlankMark;
import org.magicsquares.service.square.Method;
import org.magicsquares.service.square.Span;
import org.magicsquares.web.problem.ApiException;

/** Turns the text of a parameter into a value of the type that its query declares, or refuses it by name. */
public final class QueryParameters {
    /** A cell, typed as a row and a column counted from 1. A bare {@link Position} is a move. */
    public record Cell(Position position) {}

    /** A value, and whether any number in it was typed as a fraction, which an answer then keeps to. */
    public record Typed<T>(T value, boolean inFractions) {}

    /** The four numbers of a birthday square's top row. */
    public record TopRow(List<Integer> numbers) {}

    private static final Pattern TOP_ROW = Pattern.compile("\\d{1,3}(?:\\s*[,\\s]\\s*\\d{1,3}){3}");
    private static final Pattern DATE = Pattern.compile("(\\d{4})-(\\d\\d?)-(\\d\\d?)");
    private static final int LONGEST_LIST = 10_000;
    private static final int MOST_CHANGES = 20;
    private static final Pattern FRACTION = Pattern.compile("[/⁄¼-¾⅐-⅞]");
    private static final Pattern RANGE = Pattern.compile("([+-]?\\d{1,18})\\.\\.([+-]?\\d{1,18})");
    private static final Pattern BOOLEAN = Pattern.compile("(?i)true|false");
    private static final Pattern INTEGER = Pattern.compile("[+-]?\\d+");
    private static final Pattern PAIR =
            Pattern.compile("[(\\[]?\\s*([+-]?\\d{1,9})\\s*,\\s*([+-]?\\d{1,9})\\s*[)\\]]?");
    private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?:\\s*[-–:]\\s*(\\d{1,9}))?");

    private final int mostDigits;
    private final Map<Type, BiFunction<String, String, Object>> parsers = Map.ofEntries(
            parser(String.class, (name, text) -> text),
            parser(
                    Boolean.class,
                    (name, text) -> Boolean.valueOf(
                            matched(BOOLEAN, name, text, "true or false").group())),
            parser(Integer.class, (name, text) -> (int) integer(name, text, Integer.SIZE)),
            parser(Long.class, (name, text) -> integer(name, text, Long.SIZE)),
            parser(BigFraction.class, (name, text) -> number(name, text, "")),
            parser(Cell.class, (name, text) -> new Cell(pair(name, text, 1))),
            parser(Position.class, (name, text) -> pair(name, text, 0)),
            parser(Span.class, QueryParameters::span),
            parser(
                    Method.class,
                    (name, text) -> choice(
                            name,
                            text,
                            Method.ALL,
                            Method::id,
                            each -> each.description().aliases())),
            parser(Numbers.class, this::numbers),
            parser(Transform.class, this::transform),
            parser(BlankMark.class, this::blankMark),
            parser(LocalDate.class, QueryParameters::date),
            parser(TopRow.class, QueryParameters::topRow));

    QueryParameters(int mostDigits) {
        this.mostDigits = mostDigits;
    }

    /** @param type one of those above, alone or {@link Typed}; an enum; or a set of an enum's constants */
    Object parse(String name, String text, Type type) {
        if (type instanceof ParameterizedType typed && typed.getRawType() == Typed.class) {
            return new Typed<>(
                    parse(name, text, typed.getActualTypeArguments()[0]),
                    FRACTION.matcher(text).find());
        }
        if (type instanceof ParameterizedType set) {
            return Stream.of(text.split(","))
                    .map(item -> constant("value of " + name, item, set.getActualTypeArguments()[0]))
                    .collect(Collectors.toSet());
        }
        BiFunction<String, String, Object> parser = parsers.get(type);
        return parser != null ? parser.apply(name, text) : constant(name, text, type);
    }

    private static <T> Map.Entry<Type, BiFunction<String, String, Object>> parser(
            Class<T> type, BiFunction<String, String, T> parse) {
        return Map.entry(type, parse::apply);
    }

    private static LocalDate date(String name, String text) {
        Matcher date = matched(DATE, name, text, "a year, a month and a day, such as 1887-12-22");
        try {
            return LocalDate.of(
                    Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2)), Integer.parseInt(date.group(3)));
        } catch (DateTimeException impossible) {
            throw ApiException.invalidValue(name, "must be a day of the calendar, and there is no %s.", date.group());
        }
    }

    private static TopRow topRow(String name, String text) {
        String numbers = matched(TOP_ROW, name, text, "four whole numbers from 0 to 999, such as 22,12,18,87")
                .group();
        return new TopRow(Stream.of(numbers.split("\\D+")).map(Integer::valueOf).toList());
    }

    private static Object constant(String name, String text, Type enumType) {
        return choice(
                name,
                text,
                List.of(((Class<?>) enumType).getEnumConstants()),
                each -> Words.id((Enum<?>) each),
                each -> List.of());
    }

    static <T> T choice(
            String name, String text, List<T> choices, Function<T, String> id, Function<T, List<String>> aliases) {
        String typed = Words.id(text);
        return choices.stream()
                .filter(each ->
                        id.apply(each).equals(typed) || aliases.apply(each).contains(typed))
                .findFirst()
                .orElseThrow(() -> ApiException.invalidParameter(
                        "%s is not a known %s. Use %s.",
                        Words.quote(text),
                        name,
                        Words.join(choices.stream().map(id).toList(), "or")));
    }

    private static long integer(String name, String text, int bits) {
        BigInteger number =
                new BigInteger(matched(INTEGER, name, text.replace('−', '-'), "a whole number in plain digits")
                        .group());
        if (number.bitLength() >= bits) {
            throw ApiException.invalidValue(
                    name, "is out of range: %s overflows a %d-bit integer.", Words.quote(text), bits);
        }
        return number.longValue();
    }

    private BigFraction number(String name, String text, String advice) {
        return CellReader.number(text, mostDigits)
                .orElseThrow(() -> ApiException.invalidValue(
                                name,
                                "has %s, which is not a number such as 15, -3, 0.5 or 7/3, of at most %,d digits.",
                                Words.quote(text),
                                mostDigits)
                        .advising(advice));
    }

    private BlankMark blankMark(String name, String text) {
        return new BlankMark(text.strip(), CellReader.number(text, mostDigits).orElse(null));
    }

    private Transform transform(String name, String text) {
        List<String> items = List.of(text.split(",", -1));
        if (items.size() > MOST_CHANGES) {
            throw ApiException.invalidValue(name, "has more than %d changes, which is the limit.", MOST_CHANGES);
        }
        return new Transform(items.stream().map(item -> change(name, item)).toList());
    }

    /** Such as "rotate-90" or "times:1/2". */
    private Transform.Change change(String name, String text) {
        String[] parts = text.split(":", 2);
        String verb = Words.id(parts[0]);
        if (parts.length == 2 && verb.equals("add")) {
            return new Transform.Add(number(name, parts[1].strip(), ""));
        }
        if (parts.length == 2 && verb.equals("times")) {
            BigFraction factor = number(name, parts[1].strip(), "");
            if (factor.signum() == 0) {
                throw ApiException.invalidValue(
                        name, "has times:0, which would make every number 0. Use another factor.");
            }
            return new Transform.Times(factor);
        }
        List<Enum<?>> named = Stream.<Enum<?>>concat(
                        Stream.of(Symmetry.values()), Stream.of(Transform.OfFullGrid.values()))
                .toList();
        try {
            Enum<?> change = choice("change", text, named, Words::id, each -> List.of());
            return change instanceof Symmetry symmetry ? new Transform.Turn(symmetry) : (Transform.Change) change;
        } catch (ApiException unknown) {
            throw unknown.advising(" Or give a number, as in add:-7 or times:1/2.");
        }
    }

    private Numbers numbers(String name, String text) {
        return switch (Words.id(text)) {
            case "normal" -> new Numbers(Numbers.Kind.NORMAL, List.of());
            case "distinct" -> Numbers.DISTINCT;
            case "integers" -> Numbers.INTEGERS;
            case "any" -> Numbers.ANY;
            default ->
                new Numbers(
                        Numbers.Kind.LIST,
                        list(name, text.strip().replace('−', '-').replaceAll("\\h*\\.\\.\\h*", "..")));
        };
    }

    private List<BigFraction> list(String name, String text) {
        List<BigFraction> list = new ArrayList<>();
        for (String item : text.split("\\h*[,;]\\h*|\\h+")) {
            Matcher range = RANGE.matcher(item);
            if (range.matches()) {
                LongSummaryStatistics ends = Stream.of(range.group(1), range.group(2))
                        .mapToLong(Long::parseLong)
                        .summaryStatistics();
                if (list.size() + ends.getMax() - ends.getMin() >= LONGEST_LIST) {
                    throw ApiException.invalidValue(
                            name, "has more than %,d numbers by the range %s.", LONGEST_LIST, Words.quote(item));
                }
                LongStream.rangeClosed(ends.getMin(), ends.getMax())
                        .mapToObj(BigFraction::of)
                        .forEach(list::add);
            } else {
                list.add(number(name, item, " Use normal, distinct, any, integers, or a list such as 1,3,5,7..12."));
            }
        }
        return list;
    }

    private static Position pair(String name, String text, int origin) {
        String expected = "two integers, row then column, such as " + (origin == 1 ? "1,3" : "-1,1");
        Matcher pair = matched(PAIR, name, text.replace('−', '-'), expected);
        return new Position(Integer.parseInt(pair.group(1)) - origin, Integer.parseInt(pair.group(2)) - origin);
    }

    private static Span span(String name, String text) {
        Matcher span = matched(SPAN, name, text, "a range such as 1-10, or one number");
        return new Span(Integer.parseInt(span.group(1)), Integer.parseInt(span.group(span.group(2) == null ? 1 : 2)));
    }

    private static Matcher matched(Pattern form, String name, String text, String expected) {
        Matcher matcher = form.matcher(text.strip());
        if (!matcher.matches()) {
            throw ApiException.invalidValue(name, "must be %s, not %s.", expected, Words.quote(text));
        }
        return matcher;
    }
}
