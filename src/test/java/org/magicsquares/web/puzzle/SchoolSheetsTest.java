package org.magicsquares.web.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Sweep;
import tools.jackson.databind.JsonNode;

/** Judges the sheets with arithmetic of its own, in which every number is a count of 120ths. */
class SchoolSheetsTest {
    private static final Pattern EXPRESSION = Pattern.compile("(\\d*)x([+-]\\d+)?");

    private final Client service = Application.with();

    static Stream<Arguments> sheets() {
        return Lists.cartesianProduct(
                        List.of("consecutive", "whole", "integers", "decimals", "fractions", "algebra"),
                        List.of("3", "4", "5", "6"),
                        List.of("easy", "medium"),
                        List.of("shown", "hidden"))
                .stream()
                .filter(each -> !each.get(0).equals("algebra") || each.get(1).equals("3"))
                .filter(each ->
                        !each.get(0).equals("consecutive") || each.get(3).equals("hidden"))
                .filter(each -> each.get(2).equals("easy") || Integer.parseInt(each.get(1)) <= 4)
                .map(each -> Arguments.of(each.toArray()));
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void everyPuzzleHasOneAnswerAndItsGrade(String numbers, int n, String difficulty, String total) {
        judgeSheet(2, numbers, n, difficulty, total);
    }

    @ParameterizedTest
    @MethodSource("sheets")
    @Sweep
    void soHasEveryPuzzleOfALongerSheet(String numbers, int n, String difficulty, String total) {
        judgeSheet(8, numbers, n, difficulty, total);
    }

    private void judgeSheet(int count, String numbers, int n, String difficulty, String total) {
        JsonNode sheet = service.get("/puzzles?seed=5&count=%d&numbers=%s&n=%d&difficulty=%s&total=%s"
                        .formatted(count, numbers, n, difficulty, total))
                .ok();
        boolean shown = total.equals("shown");
        assertThat(sheet.get("puzzles")).hasSize(count).doesNotHaveDuplicates();
        for (JsonNode puzzle : sheet.get("puzzles")) {
            List<String> clues = cells(puzzle.get("square"));
            long[] answer = numbers(puzzle.get("solution"));
            assertThat(answer).doesNotHaveDuplicates();
            assertThat(totals(answer, n))
                    .containsOnly(value(puzzle.get("magicConstant").asString(), 0));
            long x = puzzle.path("letters").path("x").asLong(0);
            IntStream.range(0, n * n)
                    .filter(k -> clues.get(k) != null)
                    .forEach(k -> assertThat(value(clues.get(k), x)).isEqualTo(answer[k]));
            assertThat(freedom(clues, n, shown)).as("%s", puzzle).isZero();
            if (!numbers.equals("algebra")) {
                assertThat(lastBlanksFinish(clues, n, shown)).as("%s", puzzle).isEqualTo(difficulty.equals("easy"));
            }
            assertThat(cellsDeduced(puzzle, shown, numbers.equals("algebra")))
                    .as("%s", puzzle)
                    .isEqualTo(clues.stream()
                            .filter(clue -> clue == null || clue.contains("x"))
                            .count());
        }
    }

    @ParameterizedTest
    @CsvSource({"whole,3", "integers,4", "decimals,5", "fractions,6", "consecutive,4"})
    void aboutHalfOfTheGridsToCheckHaveASlip(String numbers, int n) {
        JsonNode puzzles = service.get("/puzzles?seed=2&count=12&task=check&numbers=" + numbers + "&n=" + n)
                .ok()
                .get("puzzles");
        assertThat(puzzles.valueStream().filter(puzzle -> puzzle.get("magic").asBoolean()))
                .hasSizeBetween(4, 8);
        assertThat(puzzles)
                .allSatisfy(puzzle -> assertThat(Set.copyOf(totals(numbers(puzzle.get("square")), n))
                                        .size()
                                == 1)
                        .isEqualTo(puzzle.get("magic").asBoolean()));
    }

    @ParameterizedTest
    @CsvSource({
        "consecutive,3,3,shown",
        "consecutive,4,8,shown",
        "consecutive,5,14,shown",
        "consecutive,8,47,shown",
        "consecutive,8,48,hidden",
        "whole,3,4,hidden",
        "whole,4,9,hidden",
        "whole,6,23,shown",
        "algebra,3,4,shown",
        "algebra,3,6,hidden"
    })
    void aSheetHasItsNumberOfCluesFromTheLeastThatWorks(String numbers, int n, int least, String total) {
        String query = "/puzzles?seed=1&count=4&bank=true&numbers=%s&n=%d&total=%s&clues=".formatted(numbers, n, total);
        assertThat(service.get(query + (least - 1)).problem(422)).endsWith("Use clues=" + least + ".");
        for (int clues : List.of(least, least + 2, n * n - 1)) {
            for (JsonNode puzzle : service.get(query + clues).ok().get("puzzles")) {
                List<String> cells = cells(puzzle.get("square"));
                long[] answer = numbers(puzzle.get("solution"));
                assertThat(cells).filteredOn(Objects::nonNull).hasSize(clues);
                assertThat(lastBlanksFinish(cells, n, total.equals("shown"))).isTrue();
                assertThat(puzzle.get("bank")
                                .valueStream()
                                .mapToLong(each -> value(each.asString(), 0))
                                .toArray())
                        .containsExactly(IntStream.range(0, n * n)
                                .filter(k -> cells.get(k) == null)
                                .mapToLong(k -> answer[k])
                                .sorted()
                                .toArray());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "whole&n=3,sum,15",
        "whole&n=3,sum,300",
        "whole&n=3,maxSum,20",
        "whole&n=4,sum,35",
        "whole&n=5,maxSum,70",
        "integers&n=4,sum,0",
        "integers&n=3,sum,-6",
        "decimals&n=3,sum,1.5",
        "decimals&n=4,sum,2.5",
        "fractions&n=3,sum,1",
        "fractions&n=3,sum,1.5",
        "fractions&denominator=8&n=3,maxSum,3",
        "algebra,sum,24",
        "whole&max=10,maxSum,30",
        "integers&max=4,maxSum,0"
    })
    void everyPuzzleKeepsToItsTotalAndNoTwoAreAlike(String numbers, String bound, String total) {
        JsonNode sheet = service.get("/puzzles?seed=1&count=12&numbers=%s&%s=%s".formatted(numbers, bound, total))
                .ok();
        int n = sheet.get("n").asInt();
        assertThat(sheet.get("puzzles").valueStream().map(puzzle -> puzzle.get("square")))
                .hasSize(12)
                .doesNotHaveDuplicates();
        for (JsonNode puzzle : sheet.get("puzzles")) {
            long own = value(puzzle.get("magicConstant").asString(), 0);
            assertThat(numbers(puzzle.get("solution"))).doesNotHaveDuplicates();
            assertThat(totals(numbers(puzzle.get("solution")), n)).containsOnly(own);
            assertThat(own).isBetween(bound.equals("sum") ? value(total, 0) : Long.MIN_VALUE, value(total, 0));
            assertThat(freedom(cells(puzzle.get("square")), n, true)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"whole&max=10", "integers&max=4", "whole&max=9", "whole&n=4&max=16"})
    void whereNumbersAreFewTheCluesDiffer(String numbers) {
        assertThat(service.get("/puzzles?seed=1&count=20&numbers=" + numbers)
                        .ok()
                        .get("puzzles")
                        .valueStream()
                        .map(puzzle -> puzzle.get("square")))
                .hasSize(20)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum=1", "n=3&sum=1/2"})
    void aSmallTotalGetsADenominatorThatLeavesRoom(String total) {
        assertThat(service.get("/puzzles?seed=1&count=4&numbers=fractions&" + total)
                        .ok()
                        .findValuesAsString("magicConstant"))
                .endsWith(total.replaceAll(".*=", ""));
    }

    @Test
    void aDenominatorIsNeverReduced() {
        JsonNode puzzle = service.get("/puzzles?seed=1&n=3&numbers=fractions&denominator=8")
                .ok()
                .at("/puzzles/0");
        assertThat(cells(puzzle.get("solution"))).allMatch(cell -> cell.matches("\\d+/8"));
        assertThat(puzzle.get("magicConstant").asString()).endsWith("/8");
    }

    @Test
    void eachPuzzleHasNumbersOfItsOwnWithinMax() {
        List<long[]> answers = service.get("/puzzles?seed=3&count=12&n=3&numbers=integers&max=15")
                .ok()
                .get("puzzles")
                .valueStream()
                .map(puzzle ->
                        LongStream.of(numbers(puzzle.get("solution"))).sorted().toArray())
                .toList();
        assertThat(answers.stream().map(Arrays::toString)).doesNotHaveDuplicates();
        assertThat(answers).allSatisfy(sorted -> {
            assertThat(sorted[0]).isBetween(-15 * 120L, -1L);
            assertThat(sorted[8]).isBetween(1L, 15 * 120L);
            assertThat(sorted[8] - sorted[0]).isNotEqualTo(8 * 120L);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numbers=whole&max=10&n=4               | Raise max
            numbers=whole&n=3&sum=20           | multiple of 3
            numbers=whole&n=3&maxSum=11        | can have is 15
            numbers=whole&n=3&sum=20&count=1   | No puzzle of order 3
            numbers=algebra&n=4                 | up to order 3
            numbers=decimals&difficulty=hard   | easy, or medium
            """)
    void aSheetThatCannotBeHadIsRefused(String query, String cause) {
        assertThat(service.get("/puzzles?" + query).problem(422)).contains(cause);
    }

    /** Only four squares have these totals, but each can be turned eight ways. */
    @Test
    void anAnswerThatMustComeAgainIsTurned() {
        for (int seed = 1; seed <= 10; seed++) {
            JsonNode sheet = service.get("/puzzles?n=3&numbers=whole&maxSum=20&clues=6&count=12&seed=" + seed)
                    .ok();
            assertThat(sheet.get("puzzles").valueStream().map(puzzle -> puzzle.get("solution")))
                    .hasSize(12)
                    .doesNotHaveDuplicates();
        }
    }

    private long cellsDeduced(JsonNode puzzle, boolean totalShown, boolean algebra) {
        String query = "?numbers=any" + (algebra ? "&letters=unknowns" : "")
                + (totalShown ? "&sum=" + puzzle.get("magicConstant").asString() : "");
        return service.post("/squares/solve" + query, puzzle.get("square").toString())
                .ok()
                .get("steps")
                .valueStream()
                .flatMap(step -> step.get("cells").valueStream())
                .map(cell -> cell.get("row") + "," + cell.get("column"))
                .distinct()
                .count();
    }

    /** How many of the blanks, x and the total the equations leave free. */
    private static int freedom(List<String> clues, int n, boolean totalShown) {
        int x = n * n;
        int total = x + 1;
        List<double[]> rows = new ArrayList<>();
        for (int[] line : lines(n)) {
            double[] row = new double[total + 1];
            row[total] = totalShown ? 0 : -1;
            for (int k : line) {
                String clue = clues.get(k);
                row[clue == null ? k : x] += clue == null ? 1 : value(clue, 1) - value(clue, 0);
            }
            rows.add(row);
        }
        int free = (int) clues.stream().filter(Objects::isNull).count()
                + (totalShown ? 0 : 1)
                + (clues.toString().contains("x") ? 1 : 0);
        for (int column = 0; column <= total; column++) {
            int c = column;
            double[] pivot = rows.stream()
                    .filter(row -> Math.abs(row[c]) > 1e-7)
                    .findFirst()
                    .orElse(null);
            if (rows.remove(pivot)) {
                free--;
                for (double[] row : rows) {
                    double factor = row[c] / pivot[c];
                    Arrays.setAll(row, k -> row[k] - factor * pivot[k]);
                }
            }
        }
        return free;
    }

    private static boolean lastBlanksFinish(List<String> clues, int n, boolean totalShown) {
        Set<Integer> blanks = IntStream.range(0, n * n)
                .filter(k -> clues.get(k) == null)
                .boxed()
                .collect(Collectors.toSet());
        boolean total = totalShown
                || lines(n).stream().anyMatch(line -> Arrays.stream(line).noneMatch(blanks::contains));
        for (int round = 0; total && round < n * n; round++) {
            lines(n).stream()
                    .filter(line -> Arrays.stream(line).filter(blanks::contains).count() == 1)
                    .forEach(line -> Arrays.stream(line).boxed().forEach(blanks::remove));
        }
        return blanks.isEmpty();
    }

    private static List<int[]> lines(int n) {
        List<int[]> lines = new ArrayList<>();
        IntStream.range(0, n).forEach(line -> {
            lines.add(IntStream.range(0, n).map(k -> line * n + k).toArray());
            lines.add(IntStream.range(0, n).map(k -> k * n + line).toArray());
        });
        lines.add(IntStream.range(0, n).map(k -> k * (n + 1)).toArray());
        lines.add(IntStream.rangeClosed(1, n).map(k -> k * (n - 1)).toArray());
        return lines;
    }

    private static List<Long> totals(long[] cells, int n) {
        return lines(n).stream()
                .map(line -> Arrays.stream(line).mapToLong(k -> cells[k]).sum())
                .toList();
    }

    private static List<String> cells(JsonNode rows) {
        return rows.valueStream()
                .flatMap(JsonNode::valueStream)
                .map(cell -> cell.isNull() ? null : cell.asString())
                .toList();
    }

    private static long[] numbers(JsonNode rows) {
        return cells(rows).stream().mapToLong(cell -> value(cell, 0)).toArray();
    }

    /** Fails on a number whose denominator is not a friendly one. */
    private static long value(String text, long x) {
        Matcher expression = EXPRESSION.matcher(text);
        if (expression.matches()) {
            long times = expression.group(1).isEmpty() ? 1 : Long.parseLong(expression.group(1));
            return 120 * (times * x + Long.parseLong(Objects.toString(expression.group(2), "0")));
        }
        String[] parts = (text + "/1").split("/");
        return new BigDecimal(parts[0])
                .multiply(BigDecimal.valueOf(120))
                .divide(new BigDecimal(parts[1]))
                .longValueExact();
    }
}
