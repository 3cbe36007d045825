package org.magicsquares.service.square;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.Easing;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Refusal.WayOut;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.puzzle.SheetRequest;

/**
 * Every way out that a refusal offers, applied as it stands, gives an answer. A refusal names one fault, so where a
 * request has several, no way out can do that. Each must then lead on to an answer, with no reason given twice.
 */
class WaysOutTest {
    /** Options that are changed together when they are offered together. */
    private static final List<Set<Option>> JOINT = List.of(
            Set.of(Option.START, Option.STEP, Option.BREAK),
            Set.of(Option.ROWS, Option.COLUMNS),
            Set.of(Option.FIRST, Option.INCREMENT, Option.SUM));

    // Each line has an option, the percentage of requests that give it, and its values.
    private static final String WALKS = """
            ORDER 100 1 2 3 3 4 4 4 5 5 5 6 6 7 8 9 10 12 13 16 20 41 101 150 1001 20000 1000000
            METHOD 50 %s auto magician magician prime random uniform-step
            START 6 1,1 1,3 2,2 9,9
            STEP 8 -1,1 1,1 2,1 0,0
            BREAK 5 1,0 0,1 2,2
            SUM 25 -7 0 15 33 34 36 65 67 111 260 9223372036854775807
            """.formatted(String.join(" ", Lists.transform(Method.ALL, Method::id)));

    private static final String SQUARES =
            WALKS + """
            REQUIRE 50 %s prime,pandiagonal prime,compact prime,associative pandiagonal,concentric bimagic,associative
            FIRST 10 0 -5 9223372036854775800
            INCREMENT 10 0 2 -1 4000000000000000000
            SEED 6 7
            ROWS 10 1-2 5-5 3-1 1-300
            COLUMNS 6 1-2 4-9
            FORMAT 30 csv txt npy tex svg pdf png
            PATH 5 true
            TITLE 5 Mine
            """.formatted(String.join(" ", Words.ids(List.of(Property.values()))));

    private static final String PUZZLES = """
            ORDER 80 3 3 3 4 4 5 6 7
            DIFFICULTY 60 easy medium tricky hard
            NUMBERS 50 whole integers decimals fractions algebra expressions
            FIRST 15 0 -5 9223372036854775795
            INCREMENT 10 0 2 -1
            MAX 25 1 5 10 20 1000
            TOTAL 25 hidden
            TASK 20 check
            COUNT 30 2 5
            """;

    @AutoClose
    private final Services services = new Services();

    @Test
    void inASample() {
        followAll(80);
    }

    @Test
    @Sweep
    void inManyRequests() {
        followAll(2_000);
    }

    private void followAll(int count) {
        Set<String> faults = new LinkedHashSet<>();
        Random random = new Random(20);
        for (int k = 0; k < count; k++) {
            follow(this::square, sample(SQUARES, random), List.of(), faults);
            if (k % 5 == 0) {
                follow(this::steps, sample(WALKS, random), List.of(), faults);
                follow(this::puzzles, sample(PUZZLES, random), List.of(), faults);
            }
        }
        assertThat(faults).isEmpty();
    }

    /** Whether the request is answered as it stands. */
    private static boolean follow(Consumer<Query> route, Query query, List<String> reasons, Set<String> faults) {
        try {
            route.accept(query);
            return true;
        } catch (Refusal refusal) {
            String report = query + ": " + refusal.detail() + " " + refusal.waysOut();
            if (reasons.contains(refusal.detail()) || refusal.waysOut().isEmpty()) {
                faults.add("A dead end at " + report);
                return false;
            }
            List<String> given =
                    Stream.concat(reasons.stream(), Stream.of(refusal.detail())).toList();
            Map<Boolean, List<Query>> answered = changed(query, refusal.waysOut())
                    .collect(Collectors.partitioningBy(next -> follow(route, next, given, faults)));
            if (answered.values().stream().noneMatch(List::isEmpty)) {
                faults.add("Still refused at " + answered.get(false) + " after " + report);
            }
            return false;
        }
    }

    /** The request after each way out. One with no values leaves its option out. */
    private static Stream<Query> changed(Query query, List<WayOut> ways) {
        Set<Option> offered = ways.stream().map(WayOut::option).collect(Collectors.toSet());
        Set<Option> joint = JOINT.stream()
                .filter(group -> Sets.intersection(group, offered).size() > 1)
                .filter(group -> !group.contains(Option.SUM)
                        || ways.stream().allMatch(way -> way.values().isEmpty()))
                .findFirst()
                .orElse(Set.of());
        List<Query> next = new ArrayList<>();
        Query together = query;
        for (WayOut way : ways) {
            if (joint.contains(way.option())) {
                together = together.with(
                        way.option(), way.values().stream().findFirst().orElse(null));
            } else if (way.values().isEmpty()) {
                next.add(query.with(way.option(), null));
            } else {
                way.values().forEach(value -> next.add(query.with(way.option(), value)));
            }
        }
        return Stream.concat(next.stream(), Stream.of(together).filter(each -> !joint.isEmpty()));
    }

    private static Query sample(String table, Random random) {
        Map<Option, String> values = new EnumMap<>(Option.class);
        table.lines().map(line -> line.split(" ")).forEach(words -> {
            if (random.nextInt(100) < Integer.parseInt(words[1])) {
                values.put(Option.valueOf(words[0]), words[2 + random.nextInt(words.length - 2)]);
            }
        });
        return new Query(values);
    }

    /** A result that is sure is made only at the small orders, where that is quick. */
    private void square(Query query) {
        PlannedResult<?> plan = services.squares()
                .make(new SquareRequest(
                        query.choice(),
                        query.get(
                                Option.REQUIRE,
                                text -> Stream.of(text.split(","))
                                        .map(id -> constant(Property.class, id))
                                        .collect(Collectors.toSet()),
                                Set.of()),
                        query.get(Option.ROWS, WaysOutTest::span, null),
                        query.get(Option.COLUMNS, WaysOutTest::span, null),
                        query.number(Option.FIRST),
                        query.number(Option.INCREMENT),
                        query.number(Option.SUM),
                        query.number(Option.SEED),
                        query.get(Option.FORMAT, id -> constant(Format.class, id), Format.JSON),
                        query.get(Option.PATH, Boolean::valueOf, false),
                        PageSetup.of(query.values.get(Option.TITLE), null)));
        if (query.choice().order() <= 5 || !plan.isSure()) {
            services.computed(plan);
        }
    }

    private void steps(Query query) {
        PlannedResult<?> plan = services.squares().explain(query.choice(), query.number(Option.SUM));
        if (!plan.isSure()) {
            services.computed(plan);
        }
    }

    private void puzzles(Query query) {
        NumberKind kind = query.get(Option.NUMBERS, id -> constant(NumberKind.class, id), NumberKind.CONSECUTIVE);
        SheetRules rules = new SheetRules(
                query.get(Option.ORDER, Integer::valueOf, kind == NumberKind.ALGEBRA ? 3 : 4),
                query.get(Option.DIFFICULTY, id -> constant(Difficulty.class, id), Difficulty.EASY),
                kind,
                Progression.of(query.number(Option.FIRST), query.number(Option.INCREMENT)),
                query.get(Option.MAX, Integer::valueOf, null),
                !"hidden".equals(query.values.get(Option.TOTAL)),
                query.values.containsKey(Option.TASK),
                Easing.NONE,
                Operation.SUM);
        PlannedResult<?> plan = services.puzzles()
                .worksheet(
                        new SheetRequest(rules, query.get(Option.COUNT, Integer::valueOf, 1), 1L, false, false, "", ""),
                        null);
        if (!rules.isListed() || rules.order() <= 5) {
            services.computed(plan);
        }
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String id) {
        return Enum.valueOf(type, id.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    private static Span span(String text) {
        String[] ends = text.split("-");
        return new Span(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
    }

    private static Position position(String text, int origin) {
        String[] parts = text.split(",");
        return new Position(Integer.parseInt(parts[0]) - origin, Integer.parseInt(parts[1]) - origin);
    }

    private record Query(Map<Option, String> values) {
        Query with(Option option, String value) {
            Map<Option, String> changed = new EnumMap<>(values);
            changed.compute(option, (key, old) -> value);
            return new Query(changed);
        }

        <T> T get(Option option, Function<String, T> parse, T usual) {
            return values.containsKey(option) ? parse.apply(values.get(option)) : usual;
        }

        Long number(Option option) {
            return get(option, Long::valueOf, null);
        }

        MethodChoice choice() {
            return new MethodChoice(
                    Integer.parseInt(values.get(Option.ORDER)),
                    Method.ALL.stream()
                            .filter(each -> each.id().equals(values.get(Option.METHOD)))
                            .findFirst()
                            .orElse(null),
                    get(Option.START, text -> position(text, 1), null),
                    get(Option.STEP, text -> position(text, 0), null),
                    get(Option.BREAK, text -> position(text, 0), null));
        }
    }
}
