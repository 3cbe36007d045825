package org.magicsquares.algorithm.solve.deduce;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;

/** What is true of every working, in numbers and in letters. The pupil here knows only the lines, and adds with its own arithmetic. */
class WorkingTest {
    /** Lucas's form: a magic square whatever a, b and c are. Each cell is its multiples of those. */
    private static final int[][] LUCAS = {
        {1, 1, 0}, {1, -1, -1}, {1, 0, 1}, {1, -1, 1}, {1, 0, 0}, {1, 1, -1}, {1, 0, -1}, {1, 1, 1}, {1, -1, 0}
    };

    /** For each square with a, b and c from −4 to 4, the cells that are not 0, as bits. */
    private static final int[] NONZERO_CELLS = IntStream.range(0, 729)
            .map(k -> IntStream.range(0, 9)
                    .filter(at ->
                            LUCAS[at][0] * (k / 81 - 4) + LUCAS[at][1] * (k / 9 % 9 - 4) + LUCAS[at][2] * (k % 9 - 4)
                                    != 0)
                    .map(at -> 1 << at)
                    .sum())
            .distinct()
            .toArray();

    private static final Linear X = Linear.of('x');
    private static final Pattern TWO_FACTS = Pattern.compile("([^.]*) (\\S+), but (.*?) (\\S+)\\.( No values.*)?$");

    private static Linear number(long value) {
        return Linear.of(BigFraction.of(value));
    }

    private static List<Linear> square(Linear a, Linear b, Linear c) {
        return Arrays.stream(LUCAS)
                .map(k -> a.times(BigFraction.of(k[0]))
                        .plus(b.times(BigFraction.of(k[1])))
                        .plus(c.times(BigFraction.of(k[2]))))
                .toList();
    }

    static Stream<Named<List<Linear>>> squares() {
        return Stream.of(
                Named.of("numbers", square(number(50), number(30), number(11))),
                Named.of("x", square(X, number(3), X.plus(number(1)))),
                Named.of(
                        "a and b",
                        square(
                                Linear.of('a').plus(Linear.of('b')),
                                Linear.of('b'),
                                Linear.of('a').times(BigFraction.of(3)))));
    }

    private static List<Map<Integer, Linear>> layouts(List<Linear> square) {
        return IntStream.range(0, 512)
                .filter(mask -> Integer.bitCount(mask) >= 3 && Integer.bitCount(mask) <= 5)
                .mapToObj(mask -> IntStream.range(0, 9)
                        .filter(cell -> (mask >> cell & 1) == 1)
                        .boxed()
                        .collect(Collectors.toMap(cell -> cell, square::get)))
                .toList();
    }

    /** The steps need no search, so with any numbers there is hardly a budget for one. */
    private static Outcome solve(int n, Map<Integer, Linear> cells, Numbers numbers, int limit) {
        Grid clues = Grid.of(
                n,
                cell -> cells.containsKey(cell) && cells.get(cell).isNumber()
                        ? cells.get(cell).constant()
                        : null);
        return Solver.solve(
                new Problem(
                        new LetteredGrid(clues, Maps.filterValues(cells, cell -> !cell.isNumber())),
                        numbers,
                        null,
                        Set.of(),
                        limit,
                        false),
                new Budget(numbers == Numbers.ANY ? 2_000 : 20_000_000, Duration.ofMinutes(5)));
    }

    /** The paper after the steps, with each cell as it was last written. */
    private static Map<Integer, String> replay(int n, Map<Integer, Linear> clues, List<Step> steps) {
        Map<Integer, String> paper = new TreeMap<>(Maps.transformValues(clues, cell -> cell.text(Notation.PLAIN)));
        for (Step step : steps) {
            step.cells().forEach(cell -> paper.put(cell.position().index(n), Exact.text(cell.value())));
            step.expressions().forEach(cell -> paper.put(cell.position().index(n), cell.text()));
            assertThat(step.text())
                    .doesNotContain(" 0 short", " 0 more")
                    .doesNotContainPattern("(\\S+) = (\\S+), which gives (\\1 = \\2|\\2 = \\1) and");
        }
        return paper;
    }

    /** A cell is fixed if every square that is 0 in the clues is 0 there too. Small multiples show every such square. */
    private static boolean isFixed(int cell, Set<Integer> clues) {
        int given = clues.stream().mapToInt(clue -> 1 << clue).sum();
        return Arrays.stream(NONZERO_CELLS).noneMatch(cells -> (cells & given) == 0 && (cells >> cell & 1) == 1);
    }

    @ParameterizedTest
    @MethodSource("squares")
    void theStepsWriteEveryCellThatTheCluesFixAndNoOther(List<Linear> square) {
        for (Map<Integer, Linear> clues : layouts(square)) {
            Map<Integer, String> fixed = IntStream.range(0, 9)
                    .filter(cell -> isFixed(cell, clues.keySet()))
                    .boxed()
                    .collect(Collectors.toMap(
                            cell -> cell, cell -> square.get(cell).text(Notation.PLAIN)));
            assertThat(replay(3, clues, solve(3, clues, Numbers.ANY, 1).steps()))
                    .as("%s", clues.keySet())
                    .isEqualTo(fixed);
        }
    }

    @Test
    void aLetterIsFoundByAnEquationAndThenPutInItsCells() {
        List<Linear> square = square(number(50), number(30), number(11));
        for (Map<Integer, Linear> layout : layouts(square)) {
            int first = Collections.min(layout.keySet());
            Map<Integer, Linear> clues = new TreeMap<>(layout);
            clues.put(first, X.plus(X).plus(square.get(first)).minus(number(14)));
            List<Step> steps = solve(3, clues, Numbers.ANY, 1).steps();
            if (isFixed(first, Sets.difference(layout.keySet(), Set.of(first)))) {
                assertThat(steps).extracting(Step::rule).containsSequence("equation", "substitute");
                assertThat(steps).anyMatch(step -> step.text().endsWith("x = 7."));
                replay(3, clues, steps)
                        .forEach((cell, text) ->
                                assertThat(text).isEqualTo(square.get(cell).text(Notation.PLAIN)));
            } else {
                assertThat(steps).extracting(Step::rule).doesNotContain("equation");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("squares")
    void aSpoiledClueGivesTwoFactsThatAreOnThePaperAndDisagree(List<Linear> square) {
        for (Map<Integer, Linear> layout : layouts(square)) {
            for (int spoiled : layout.keySet()) {
                Map<Integer, Linear> clues = new TreeMap<>(layout);
                clues.put(spoiled, square.get(spoiled).plus(number(1)));
                Outcome outcome = solve(3, clues, Numbers.ANY, 1);
                assertThat(outcome.status() == Outcome.Status.IMPOSSIBLE)
                        .isEqualTo(isFixed(spoiled, Sets.difference(layout.keySet(), Set.of(spoiled))));
                if (outcome.status() == Outcome.Status.IMPOSSIBLE) {
                    checkFacts(3, clues, outcome);
                }
            }
        }
    }

    @Test
    void soDoesOneAtOrderFour() {
        Dice dice = new Dice(4);
        int impossible = 0;
        for (int trial = 0; trial < 600; trial++) {
            int[] cells = RandomSquare.find(4, 0, dice).cells();
            cells[dice.below(16)] += 3;
            Map<Integer, Linear> clues = IntStream.range(0, 16)
                    .filter(cell -> dice.below(100) < 55)
                    .boxed()
                    .collect(Collectors.toMap(cell -> cell, cell -> number(cells[cell])));
            Outcome outcome = solve(4, clues, Numbers.ANY, 1);
            if (outcome.status() == Outcome.Status.IMPOSSIBLE) {
                impossible++;
                if (outcome.reason().contains("\nTake ")) {
                    checkEquations(outcome.reason());
                } else {
                    checkFacts(4, clues, outcome);
                }
            }
        }
        assertThat(impossible).isGreaterThan(60);
    }

    /** The combination that it names must leave no letter, and the number that it says. */
    private static void checkEquations(String reason) {
        Matcher ending = Pattern.compile("leaves 0 = (\\S+)\\.$").matcher(reason);
        assertThat(ending.find()).as(reason).isTrue();
        assertThat(DeductionTest.combined(reason)).as(reason).isEqualTo(Map.of("", -Long.parseLong(ending.group(1))));
    }

    private static void checkFacts(int n, Map<Integer, Linear> clues, Outcome outcome) {
        Map<Integer, String> paper = replay(n, clues, outcome.steps());
        Matcher facts =
                TWO_FACTS.matcher(outcome.reason().replace(".5", "+1/2").replaceAll("-(\\d+)\\+1/2", "-$1-1/2"));
        assertThat(facts.find()).as(outcome.reason()).isTrue();
        double one = valueOf(facts.group(2));
        double other = valueOf(facts.group(4));
        assertThat(one).as(outcome.reason()).isNotCloseTo(other, Offset.offset(1e-6));
        assertThat(measure(facts.group(1), n, paper, one)).as(outcome.reason()).isCloseTo(one, Offset.offset(1e-6));
        assertThat(measure(facts.group(3), n, paper, other))
                .as(outcome.reason())
                .isCloseTo(other, Offset.offset(1e-6));
    }

    /** What the words of a fact come to on the paper. A total that an earlier step found is taken as it is stated. */
    private static double measure(String phrase, int n, Map<Integer, String> paper, double stated) {
        String words = phrase.toLowerCase(Locale.ROOT);
        Map<String, int[]> groups =
                new HashMap<>(n == 4 ? Groups.OF_ORDER_FOUR : Map.of("three times the centre", new int[] {4, 4, 4}));
        IntStream.range(0, n * n)
                .forEach(cell -> groups.put(Position.of(cell, n).inWords() + " is", new int[] {cell}));
        Line.all(n).forEach(line -> groups.put(line.inWords() + " adds", line.cells(n)));
        Matcher halfway =
                Pattern.compile("halfway between (\\S+) and (\\S+) is").matcher(words);
        if (halfway.find() || words.endsWith("the total is")) {
            return words.endsWith("the total is")
                    ? stated
                    : (valueOf(halfway.group(1)) + valueOf(halfway.group(2))) / 2;
        }
        int[] cells = Iterables.getOnlyElement(
                Maps.filterKeys(groups, words::contains).values());
        return Arrays.stream(cells)
                .mapToDouble(
                        cell -> valueOf(words.contains("the rest") ? paper.getOrDefault(cell, "0") : paper.get(cell)))
                .sum();
    }

    /** With each letter as a number that no coincidence gives. */
    private static double valueOf(String expression) {
        return Pattern.compile("([+-]?)([\\d.]*)([a-z]?)(?:/(\\d+))?")
                .matcher(expression)
                .results()
                .filter(term -> !term.group().isEmpty())
                .mapToDouble(term -> Double.parseDouble(
                                term.group(1) + (term.group(2).isEmpty() ? "1" : term.group(2)))
                        * (term.group(3).isEmpty() ? 1 : Math.log(term.group(3).charAt(0)))
                        / Integer.parseInt(Objects.toString(term.group(4), "1")))
                .sum();
    }

    @Test
    void withListedNumbersALetterFindsJustTheSquaresThatFit() {
        List<Grid> all = solve(3, Map.of(), Numbers.normal(3), 100).solutions();
        for (int cell = 0; cell < 81; cell++) {
            int one = cell / 9;
            int other = cell % 9;
            Map<Integer, Linear> clues = new HashMap<>(Map.of(other, X.plus(number(22))));
            clues.put(one, X.plus(number(20)));
            Outcome outcome = solve(3, clues, Numbers.normal(3), 100);
            assertThat(outcome.exhaustive()).isTrue();
            assertThat(outcome.solutions())
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(square ->
                                    one == other || square.number(one).add(2).equals(square.number(other)))
                            .toList());
        }
    }
}
