package org.magicsquares.web.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;
import tools.jackson.databind.JsonNode;

/** An answer comes again only when every other has come as often, and then in its least used orientation. */
class VarietyTest {
    private final Client service = Application.with();

    /** The counts of answers come from {@link #answersOfOrderThree}, or are published. */
    static Stream<Arguments> scarceSheets() {
        return Stream.of(
                arguments("n=3", 1),
                arguments("n=3&difficulty=medium", 1),
                arguments("n=3&total=hidden", 1),
                arguments("n=3&task=check", 1),
                arguments("n=4&total=hidden", 880),
                arguments("n=4&task=check", 880),
                arguments("numbers=whole&n=3&max=12", answersOfOrderThree(1, 12, total -> true)),
                arguments("numbers=whole&n=3&max=16&task=check", answersOfOrderThree(1, 16, total -> true)),
                arguments("numbers=algebra&max=14", answersOfOrderThree(1, 14, total -> true)),
                arguments("numbers=whole&n=3&maxSum=20&clues=6", answersOfOrderThree(1, 20, total -> total <= 20)),
                arguments("numbers=whole&n=3&sum=30", answersOfOrderThree(1, 20, total -> total == 30)),
                arguments("numbers=integers&n=3&max=6", answersOfOrderThree(-6, 6, total -> true)));
    }

    /** By brute force. If the range has negative numbers, a square must have both signs. */
    private static int answersOfOrderThree(int low, int high, IntPredicate total) {
        List<Integer> range = IntStream.rangeClosed(low, high).boxed().toList();
        int squares = 0;
        for (List<Integer> free : Lists.cartesianProduct(range, range, range)) {
            int centre = free.get(0);
            int third = 3 * centre - free.get(1) - free.get(2);
            List<Integer> half = List.of(free.get(1), free.get(2), third, centre - free.get(1) + third);
            SortedSet<Integer> cells = new TreeSet<>(List.of(centre));
            half.forEach(cell -> cells.addAll(List.of(cell, 2 * centre - cell)));
            boolean signsSuit = low > 0 || cells.first() < 0 && cells.last() > 0;
            if (cells.size() == 9 && range.containsAll(cells) && signsSuit && total.test(3 * centre)) {
                squares++;
            }
        }
        return squares / 8;
    }

    @ParameterizedTest
    @MethodSource("scarceSheets")
    void inASample(String query, int answers) {
        requireEven(service.get("/puzzles?count=40&seed=1&" + query).ok().findValues("solution"), answers);
    }

    @ParameterizedTest
    @MethodSource("scarceSheets")
    @Sweep
    void withManySeeds(String query, int answers) {
        for (int seed = 2; seed < 22; seed++) {
            requireEven(
                    service.get("/puzzles?count=60&seed=" + seed + "&" + query)
                            .ok()
                            .findValues("solution"),
                    answers);
        }
    }

    @Test
    void throughTheSectionsOfABook() {
        String book = """
                {"seed": 1, "sections": [%1$s}, %1$s, "task": "check"}, %1$s, "difficulty": "medium"}]}
                """.formatted("{\"numbers\": \"whole\", \"n\": 3, \"max\": 13, \"count\": 25");
        requireEven(
                service.post("/puzzles/book", book).ok().findValues("solution"),
                answersOfOrderThree(1, 13, total -> true));
    }

    @Test
    void aSectionWithItsOwnSeedKeepsItsOrientations() {
        String own = "{\"n\": 3, \"count\": 8, \"seed\": 5}";
        String earlier = "{\"n\": 3, \"count\": 5, \"difficulty\": \"medium\", \"seed\": 6}";
        assertThat(service.post("/puzzles/book", "{\"sections\": [" + earlier + "," + own + "]}")
                        .ok()
                        .at("/sections/1/puzzles"))
                .isEqualTo(service.post("/puzzles/book", "{\"sections\": [" + own + "]}")
                        .ok()
                        .at("/sections/0/puzzles"));
    }

    /** The only numbers are 1 to 17 without 13. */
    @Test
    @Sweep
    void whenOrderFourRunsOut() {
        int answers = service.post("/squares/solve?n=4&numbers=1..12,14..17&upToSymmetry=true&limit=1000", "")
                .ok()
                .get("count")
                .asInt();
        String book =
                "{\"seed\": 1, \"sections\": [{\"numbers\": \"whole\", \"n\": 4, \"max\": 17, \"sum\": 35, \"count\": 300}]}";
        assertThat(answers).isLessThan(300);
        requireEven(service.post("/puzzles/book", book).ok().findValues("solution"), answers);
    }

    /** Each run of as many puzzles as there are answers has no repeat, and each run of eight times that has no square twice. */
    private static void requireEven(List<JsonNode> solutions, int answers) {
        List<Grid> squares = Lists.transform(solutions, Grids::of);
        assertThat(squares).isNotEmpty();
        Lists.partition(squares, answers)
                .forEach(round ->
                        assertThat(Lists.transform(round, Symmetry::smallest)).doesNotHaveDuplicates());
        Lists.partition(squares, 8 * answers).forEach(round -> assertThat(round).doesNotHaveDuplicates());
    }

    /** The digests are of what version 1 gave. None of these sheets repeats an answer unfairly. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numbers=whole&n=3&count=30                                   | 489f790bf084dcf3
            numbers=whole&n=3&maxSum=20&clues=6&count=4                  | 9062b3dcf975c555
            numbers=whole&n=3&max=12&count=6                             | bc90a2ac381dd83d
            numbers=integers&n=4&difficulty=medium&total=hidden&count=9  | a4ca37161d1a8962
            numbers=decimals&n=5&count=4                                 | 4b091278b62c2540
            numbers=fractions&n=3&sum=1&count=9                          | 84cc992a5211e5ac
            numbers=fractions&n=4&denominator=8&count=6                  | 450d6e59aacbe31e
            numbers=algebra&total=hidden&count=9                         | 88a3155ddf940a54
            numbers=whole&n=4&task=check&count=9                         | d45b62f5a467ecaa
            n=5&clues=18&count=4                                         | e2c9c2ae3ba9488a
            """)
    void aSeedKeepsItsSheet(String query, String digest) {
        String puzzles =
                service.get("/puzzles?seed=7&" + query).ok().get("puzzles").toString();
        assertThat(Hashing.sha256().hashString(puzzles, StandardCharsets.UTF_8).toString())
                .startsWith(digest);
    }

    @Test
    void aBookThatRunsOutOfBudgetIsToldThat() {
        Client poor = Application.with("--magic.search-nodes=5000");
        assertThat(poor.post("/puzzles/book", "{\"sections\": [{\"numbers\": \"whole\", \"count\": 100}]}")
                        .problem(422))
                .startsWith("Section 1: The search budget ran out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n=3&sum=15", "n=3&sum=-300", "n=4&sum=34", "n=3&maxSum=-60"})
    void theDefaultMaxFollowsTheTotal(String query) {
        assertThat(service.get("/puzzles?seed=1&count=6&numbers=integers&" + query)
                        .ok()
                        .findValues("solution"))
                .extracting(Grids::of)
                .hasSize(6)
                .allMatch(square -> square.clues().stream().anyMatch(cell -> cell.signum() < 0)
                        && square.clues().stream().anyMatch(cell -> cell.signum() > 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numbers=decimals&n=3&sum=1                  | the centre would be 1/3, but the cells are decimals
            numbers=fractions&denominator=8&n=3&sum=1   | the centre would be 1/3, but the cells are fractions over 8
            numbers=integers&n=4&sum=1.5                | integers, and those cannot add to 1.5
            numbers=decimals&n=4&maxSum=0.2             | can have is 0.34
            numbers=integers&n=3&sum=15&max=10          | of both signs, and there is too little room if none may be further from 0 than 10
            n=5&difficulty=tricky&total=hidden          | With the total hidden
            numbers=whole&n=3&sum=30000000              | further from 0 than 1,000,000
            """)
    void aRefusalNamesItsCause(String query, String cause) {
        assertThat(service.get("/puzzles?" + query).problem(422)).contains(cause);
    }

    @Test
    void aBookThatRunsOutOfCluesIsToldHowManyThereAre() {
        assertThat(service.post("/puzzles/book", "{\"sections\": [{\"n\": 3, \"clues\": 8, \"count\": 100}]}")
                        .problem(422))
                .endsWith("they ran out after 72 of the 100. Use count=72.");
    }
}
