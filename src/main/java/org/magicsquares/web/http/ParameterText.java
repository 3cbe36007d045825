package org.magicsquares.web.http;

import com.google.common.collect.Lists;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.transform.Transform;
import org.magicsquares.algorithm.transform.Transformer;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.service.solve.SolveService.BlankMark;
import org.magicsquares.service.square.Span;
import org.magicsquares.web.problem.ApiException;

/** The text of one parameter. It becomes a value of the type that its query declares, or is refused by its name. */
public record ParameterText(String name, String text, int mostDigits) {
    /** A cell, typed as a row and a column counted from 1. A bare {@link Position} is a move. */
    public record Cell(Position position) {}

    /** A value, and whether any number in it was typed as a fraction, which an answer then keeps to. */
    public record Typed<T>(T value, boolean inFractions) {}

    /** The four numbers of a birthday square's top row. */
    public record TopRow(List<Integer> numbers) {}

    private static final int LONGEST_LIST = 10_000;
    private static final int MOST_CHANGES = 20;

    /** At most 100 characters, with no folder and at most two lists of choices. */
    private static final Pattern GLOB =
            Pattern.compile("(?=.{1,100}$)[^/\\\\{]*+(?:\\{[^/\\\\{*}]*+\\}[^/\\\\{]*+){0,2}");

    private static final Pattern TOP_ROW = Pattern.compile("\\d{1,3}(?:\\s*[,\\s]\\s*\\d{1,3}){3}");
    private static final Pattern DATE = Pattern.compile("(\\d{4})-(\\d\\d?)-(\\d\\d?)");
    private static final Pattern FRACTION = Pattern.compile("[/⁄¼-¾⅐-⅞]");
    private static final Pattern RANGE = Pattern.compile("([+-]?\\d{1,18})\\.\\.([+-]?\\d{1,18})");
    private static final Pattern BOOLEAN = Pattern.compile("(?i)true|false");
    private static final Pattern INTEGER = Pattern.compile("[+-]?\\d+");
    private static final Pattern PAIR =
            Pattern.compile("[(\\[]?\\s*([+-]?\\d{1,9})\\s*,\\s*([+-]?\\d{1,9})\\s*[)\\]]?");
    private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?:\\s*[-–:]\\s*(\\d{1,9}))?");

    private static final Map<Type, Function<ParameterText, Object>> PARSERS = Map.ofEntries(
            Map.entry(String.class, ParameterText::text),
            Map.entry(
                    Boolean.class,
                    typed -> Boolean.valueOf(
                            typed.matched(BOOLEAN, "true or false").group())),
            Map.entry(Integer.class, typed -> (int) typed.integer(Integer.SIZE)),
            Map.entry(Long.class, typed -> typed.integer(Long.SIZE)),
            Map.entry(BigFraction.class, typed -> typed.number(typed.text, "")),
            Map.entry(Cell.class, typed -> new Cell(typed.pair(1))),
            Map.entry(Position.class, typed -> typed.pair(0)),
            Map.entry(Span.class, ParameterText::span),
            Map.entry(Method.class, ParameterText::method),
            Map.entry(Numbers.class, ParameterText::numbers),
            Map.entry(Transform.class, ParameterText::transform),
            Map.entry(BlankMark.class, ParameterText::blankMark),
            Map.entry(LocalDate.class, ParameterText::date),
            Map.entry(Glob.class, ParameterText::glob),
            Map.entry(TopRow.class, ParameterText::topRow));

    /** @param type one that has a parser, alone or {@link Typed}; an enum; or a set of either */
    Object as(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type inner = generic.getActualTypeArguments()[0];
            return generic.getRawType() == Typed.class
                    ? new Typed<>(as(inner), FRACTION.matcher(text).find())
                    : Stream.of(text.split(","))
                            .map(item -> new ParameterText("value of " + name, item, mostDigits).as(inner))
                            .collect(Collectors.toSet());
        }
        Function<ParameterText, Object> parser = PARSERS.get(type);
        return parser != null
                ? parser.apply(this)
                : choice(name, text, List.of((Enum<?>[]) ((Class<?>) type).getEnumConstants()), Words::id);
    }

    /** The one whose id was typed, whatever its case and accents. */
    static <T> T choice(String name, String text, List<T> choices, Function<T, String> id) {
        List<String> ids = Lists.transform(choices, id::apply);
        int index = ids.indexOf(Words.id(text));
        if (index < 0) {
            throw unknown(name, text, ids);
        }
        return choices.get(index);
    }

    private static ApiException unknown(String name, String text, List<String> ids) {
        return ApiException.invalidParameter(
                "%s is not a known %s. Use %s.", Words.quote(text), name, Words.join(ids, "or"));
    }

    private Method method() {
        return Method.named(text).orElseThrow(() -> unknown(name, text, Lists.transform(Method.ALL, Method::id)));
    }

    private LocalDate date() {
        Matcher date = matched(DATE, "a year, a month and a day, such as 1887-12-22");
        try {
            return LocalDate.of(group(date, 1), group(date, 2), group(date, 3));
        } catch (DateTimeException impossible) {
            throw ApiException.invalidValue(name, "must be a day of the calendar, and there is no %s.", date.group());
        }
    }

    private Glob glob() {
        String expected = "a short pattern for a file's own name, such as *.txt or *.{txt,csv}";
        try {
            return new Glob(matched(GLOB, expected).group());
        } catch (IllegalArgumentException backwardRange) {
            throw ApiException.invalidValue(name, "must be %s, not %s.", expected, Words.quote(text));
        }
    }

    private TopRow topRow() {
        Matcher row = matched(TOP_ROW, "four whole numbers from 0 to 999, such as 22,12,18,87");
        return new TopRow(
                Stream.of(row.group().split("\\D+")).map(Integer::valueOf).toList());
    }

    private long integer(int bits) {
        BigInteger number = new BigInteger(
                signed().matched(INTEGER, "a whole number in plain digits").group());
        if (number.bitLength() >= bits) {
            throw ApiException.invalidValue(
                    name, "is out of range: %s overflows a %d-bit integer.", Words.quote(text), bits);
        }
        return number.longValue();
    }

    private BigFraction number(String part, String advice) {
        return CellReader.number(part, mostDigits)
                .orElseThrow(() -> ApiException.invalidValue(
                                name,
                                "has %s, which is not a number such as 15, -3, 0.5 or 7/3, of at most %,d digits.",
                                Words.quote(part),
                                mostDigits)
                        .advising(advice));
    }

    private BlankMark blankMark() {
        return new BlankMark(text.strip(), CellReader.number(text, mostDigits).orElse(null));
    }

    private Transform transform() {
        List<String> items = List.of(text.split(",", -1));
        if (items.size() > MOST_CHANGES) {
            throw ApiException.invalidValue(name, "has more than %d changes, which is the limit.", MOST_CHANGES);
        }
        return new Transform(items.stream().map(this::change).toList());
    }

    /** Such as "rotate-90" or "times:1/2". */
    private Consumer<Transformer> change(String item) {
        String[] parts = item.split(":", 2);
        String verb = Words.id(parts[0]);
        if (parts.length == 2 && (verb.equals("add") || verb.equals("times"))) {
            BigFraction number = number(parts[1].strip(), "");
            if (verb.equals("times") && number.signum() == 0) {
                throw ApiException.invalidValue(
                        name, "has times:0, which would make every number 0. Use another factor.");
            }
            return verb.equals("add") ? grid -> grid.add(number) : grid -> grid.multiply(number);
        }
        try {
            return choice("change", item, List.copyOf(Transform.NAMED.entrySet()), Map.Entry::getKey)
                    .getValue();
        } catch (ApiException unknown) {
            throw unknown.advising(" Or give a number, as in add:-7 or times:1/2.");
        }
    }

    private Numbers numbers() {
        return switch (Words.id(text)) {
            case "normal" -> new Numbers(Numbers.Kind.NORMAL, List.of());
            case "distinct" -> Numbers.DISTINCT;
            case "integers" -> Numbers.INTEGERS;
            case "any" -> Numbers.ANY;
            default -> new Numbers(Numbers.Kind.LIST, signed().list());
        };
    }

    /** Such as "1, 3; 5 7..12". */
    private List<BigFraction> list() {
        List<BigFraction> list = new ArrayList<>();
        for (String item : text.strip().replaceAll("\\h*\\.\\.\\h*", "..").split("\\h*[,;]\\h*|\\h+")) {
            Matcher range = RANGE.matcher(item);
            if (range.matches()) {
                long[] ends = {Long.parseLong(range.group(1)), Long.parseLong(range.group(2))};
                Arrays.sort(ends);
                if (list.size() + ends[1] - ends[0] >= LONGEST_LIST) {
                    throw ApiException.invalidValue(
                            name, "has more than %,d numbers by the range %s.", LONGEST_LIST, Words.quote(item));
                }
                LongStream.rangeClosed(ends[0], ends[1]).forEach(each -> list.add(BigFraction.of(each)));
            } else {
                list.add(number(item, " Use normal, distinct, any, integers, or a list such as 1,3,5,7..12."));
            }
        }
        return list;
    }

    private Position pair(int origin) {
        Matcher pair =
                signed().matched(PAIR, "two integers, row then column, such as " + (origin == 1 ? "1,3" : "-1,1"));
        return new Position(group(pair, 1) - origin, group(pair, 2) - origin);
    }

    private Span span() {
        Matcher span = matched(SPAN, "a range such as 1-10, or one number");
        return new Span(group(span, 1), group(span, span.group(2) == null ? 1 : 2));
    }

    /** With a hyphen for each true minus sign. */
    private ParameterText signed() {
        return new ParameterText(name, text.replace('−', '-'), mostDigits);
    }

    private Matcher matched(Pattern form, String expected) {
        Matcher matcher = form.matcher(text.strip());
        if (!matcher.matches()) {
            throw ApiException.invalidValue(name, "must be %s, not %s.", expected, Words.quote(text));
        }
        return matcher;
    }

    private static int group(Matcher matcher, int group) {
        return Integer.parseInt(matcher.group(group));
    }
}
