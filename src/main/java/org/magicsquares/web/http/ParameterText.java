package org.magicsquares.web.http;

import com.google.common.collect.Lists;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.transform.Transform;
import org.magicsquares.format.read.BesideGrid;
import org.magicsquares.format.read.BesideGrid.Typed;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.service.figure.ListedNumbers;
import org.magicsquares.service.solve.SolveService.BlankMark;
import org.magicsquares.service.square.Span;
import org.magicsquares.web.problem.ApiException;

/** The text of one parameter. It becomes a value of the type that its query declares, or is refused by its name. */
public record ParameterText(String name, String text, int mostDigits) {
    /** A cell, typed as a row and a column counted from 1. A bare {@link Position} is a move. */
    public record Cell(Position position) {}

    /** The four numbers of a birthday square's top row. */
    public record TopRow(List<Integer> numbers) {}

    /** At most 100 characters, with no folder and at most two lists of choices. */
    private static final Pattern GLOB =
            Pattern.compile("(?=.{1,100}$)[^/\\\\{]*+(?:\\{[^/\\\\{*}]*+\\}[^/\\\\{]*+){0,2}");

    private static final Pattern TOP_ROW = Pattern.compile("\\d{1,3}(?:\\s*[,\\s]\\s*\\d{1,3}){3}");
    private static final Pattern DATE = Pattern.compile("(\\d{4})-(\\d\\d?)-(\\d\\d?)");
    private static final Pattern OVER_DENOMINATOR = Pattern.compile("over-([1-9]\\d{0,5})");
    private static final Pattern BOOLEAN = Pattern.compile("(?i)true|false");
    private static final Pattern PAIR =
            Pattern.compile("[(\\[]?\\s*([+-]?\\d{1,9})\\s*,\\s*([+-]?\\d{1,9})\\s*[)\\]]?");
    private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?:\\s*[-–:]\\s*(\\d{1,9}))?");

    private static final Map<String, Numbers> NAMED_NUMBERS = Map.of(
            "normal", new Numbers(Numbers.Kind.NORMAL, List.of()),
            "distinct", Numbers.DISTINCT,
            "integers", Numbers.INTEGERS,
            "any", Numbers.ANY);

    private static final Map<Type, Function<ParameterText, Object>> PARSERS = Map.ofEntries(
            Map.entry(String.class, ParameterText::text),
            Map.entry(
                    Boolean.class,
                    typed -> Boolean.valueOf(
                            typed.matched(BOOLEAN, "true or false").group())),
            Map.entry(Integer.class, typed -> (int) typed.number().requireWhole(Integer.SIZE)),
            Map.entry(Long.class, typed -> typed.number().requireWhole(Long.SIZE)),
            Map.entry(BigFraction.class, ParameterText::exactNumber),
            Map.entry(ListedNumbers.class, typed -> (ListedNumbers) typed::numbersOfFigure),
            Map.entry(Cell.class, typed -> new Cell(typed.pair(1))),
            Map.entry(Position.class, typed -> typed.pair(0)),
            Map.entry(Span.class, ParameterText::span),
            Map.entry(Method.class, ParameterText::method),
            Map.entry(Notation.class, ParameterText::notation),
            Map.entry(BlankMark.class, ParameterText::blankMark),
            Map.entry(LocalDate.class, ParameterText::date),
            Map.entry(Glob.class, ParameterText::glob),
            Map.entry(TopRow.class, ParameterText::topRow));

    private static final Map<Type, Function<ParameterText, BesideGrid<?>>> PARSERS_BESIDE_GRID = Map.of(
            Linear.class, typed -> (BesideGrid<Linear>) typed::total,
            Numbers.class, typed -> (BesideGrid<Numbers>) typed::numbers,
            Transform.class, typed -> (BesideGrid<Transform>) typed::transform);

    /** @param type one that has a parser, alone or {@link BesideGrid}; an enum; or a set of either */
    Object as(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type inner = generic.getActualTypeArguments()[0];
            return generic.getRawType() == BesideGrid.class
                    ? Objects.requireNonNull(PARSERS_BESIDE_GRID.get(inner)).apply(this)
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

    public BigFraction exactNumber() {
        return number().require().settled(false);
    }

    private NumberText number() {
        return new NumberText(name, text, mostDigits);
    }

    private BlankMark blankMark() {
        BigFraction number = number().read().map(each -> each.settled(false)).orElse(null);
        return new BlankMark(text.strip(), number);
    }

    private Notation notation() {
        String id = Words.id(text);
        Matcher over = OVER_DENOMINATOR.matcher(id);
        if (over.matches()) {
            return new Notation(true, 0, false, group(over, 1));
        }
        return switch (id) {
            case "decimals" -> Notation.PLAIN;
            case "fractions" -> Notation.FRACTIONS;
            case "mixed" -> Notation.MIXED;
            default ->
                throw unknown(name, text, List.of("decimals", "fractions", "mixed", "a denominator as in over-8"));
        };
    }

    private Typed<Linear> total(Found.Square grid) {
        NumberText number = new NumberText(name, text, mostDigits, grid.operation());
        Optional<Linear> expression = number.read().isPresent() ? Optional.empty() : CellReader.expression(text);
        if (expression.isPresent()) {
            return new Typed<>(expression.get(), Notation.PLAIN, List.of());
        }
        TypedNumbers total = TypedNumbers.of(List.of(number.require()), grid.hasDecimalCommas());
        return new Typed<>(Linear.of(total.values().get(0)), total.notation(), List.of());
    }

    private Typed<Transform> transform(Found.Square grid) {
        return new TransformText(name, text, mostDigits).read(grid);
    }

    private Typed<Numbers> numbers(Found.Square grid) {
        Numbers named = NAMED_NUMBERS.get(Words.id(text));
        if (named != null) {
            return new Typed<>(named, Notation.PLAIN, List.of());
        }
        Typed<List<BigFraction>> list = new ListText(name, text, mostDigits, ListText.Target.of(grid)).read();
        return new Typed<>(new Numbers(Numbers.Kind.LIST, list.value()), list.notation(), list.notes());
    }

    private List<BigFraction> numbersOfFigure(int cells) {
        return new ListText(name, text, mostDigits, ListText.Target.figure(cells))
                .read()
                .value();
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
