package org.magicsquares.web.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.verify.Verifier;
import tools.jackson.databind.JsonNode;

/** Sheets of expressions and of mixed numbers. An expression is judged by its two multiples, each as a square of its own. */
class LikeTermsTest {
    private static final Pattern TERMS = Pattern.compile("(\\d*)a(?:([+-]\\d*)b)?");

    private final Client service = Application.with();

    static Stream<Arguments> sheets() {
        return Lists.cartesianProduct(List.of("3", "4"), List.of("easy", "medium"), List.of("shown", "hidden")).stream()
                .map(each -> Arguments.of(each.toArray()));
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void everyPuzzleHasOneAnswerThatTheWorkingReaches(int n, String difficulty, String total) {
        JsonNode puzzles = service.get(
                        "/puzzles?numbers=expressions&seed=3&count=12&bank=true&n=%d&difficulty=%s&total=%s"
                                .formatted(n, difficulty, total))
                .ok()
                .get("puzzles");
        assertThat(puzzles.findValues("solution")).hasSize(12).doesNotHaveDuplicates();
        for (JsonNode puzzle : puzzles) {
            List<String> answers = cells(puzzle.get("solution"));
            List<String> clues = cells(puzzle.get("square"));
            String sum = puzzle.get("magicConstant").asString();
            assertThat(answers).doesNotHaveDuplicates();
            for (int letter = 1; letter <= 2; letter++) {
                int group = letter;
                Grid multiples = Grid.of(n, cell -> multiple(answers.get(cell), group));
                assertThat(Verifier.confirms(multiples, multiple(sum, group), Set.of()))
                        .isTrue();
            }
            List<String> missing = IntStream.range(0, n * n)
                    .filter(cell -> clues.get(cell) == null)
                    .mapToObj(answers::get)
                    .toList();
            assertThat(puzzle.get("bank").valueStream().map(JsonNode::asString))
                    .containsExactlyInAnyOrderElementsOf(missing);

            String query = total.equals("shown") ? "?sum=" + URLEncoder.encode(sum, StandardCharsets.UTF_8) : "";
            JsonNode solved = service.post(
                            "/squares/solve" + query, puzzle.get("square").toString())
                    .ok();
            assertThat(cells(solved.at("/algebra/square"))).isEqualTo(answers);
            assertThat(solved.get("steps").findValuesAsString("rule")).doesNotContain("algebra", "equation");
            assertThat(solved.get("status").asString()).isEqualTo("solved");
        }
    }

    private static BigFraction multiple(String expression, int group) {
        Matcher terms = TERMS.matcher(expression);
        assertThat(terms.matches()).as(expression).isTrue();
        String digits = Objects.requireNonNullElse(terms.group(group), "0");
        return BigFraction.of(Integer.parseInt(digits.matches("[+-]?") ? digits + "1" : digits));
    }

    private static List<String> cells(JsonNode rows) {
        return rows.valueStream()
                .flatMap(JsonNode::valueStream)
                .map(cell -> cell.isNull() ? null : cell.asString())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"n=3", "n=4&bank=true", "n=4&denominator=8&bank=true", "n=3&task=check"})
    void mixedNumbersAreTheSamePuzzlesWithNoImproperFraction(String query) {
        String sheet = "/puzzles?numbers=fractions&seed=2&count=12&" + query;
        String mixed = service.get(sheet + "&mixed=true").ok().get("puzzles").toString();
        List<MatchResult> fractions =
                Pattern.compile("(\\d+)/(\\d+)").matcher(mixed).results().toList();
        assertThat(mixed).containsPattern("\"\\d+ \\d+/\\d+\"");
        assertThat(fractions).allMatch(each -> Integer.parseInt(each.group(1)) < Integer.parseInt(each.group(2)));
        assertThat(values(mixed))
                .isEqualTo(values(service.get(sheet).ok().get("puzzles").toString()));
    }

    private static List<BigFraction> values(String json) {
        return Pattern.compile("\"(\\d[\\d /]*)\"")
                .matcher(json)
                .results()
                .map(text -> Exact.sum(
                        Stream.of(text.group(1).split(" ")).map(Grids::number).toList()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numbers=expressions&n=5           | up to order 4
            numbers=expressions&max=9         | has no size
            numbers=expressions&sum=15        | an expression for its total
            numbers=expressions&task=check    | no letters
            numbers=decimals&mixed=true       | Only fractions
            numbers=whole&difficulty=tricky   | easy, or medium
            """)
    void whatDoesNotSuitIsRefused(String query, String cause) {
        assertThat(service.get("/puzzles?" + query).json().get("detail").asString())
                .contains(cause);
    }

    @Test
    void theRuleMentionsABank() {
        assertThat(service.get("/puzzles?bank=true").ok().get("rule").asString())
                .endsWith("Use each of the missing numbers once.");
        assertThat(service.get("/puzzles").ok().get("rule").asString()).doesNotContain("missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sum=3a                 | 1 ? ?; ? ? ?; ? ? ?
            sum=3a&numbers=normal  | a+1 ? ?; ? ? ?; ? ? ?
            """)
    void aTotalWithLettersNeedsLettersAndAnyNumbers(String query, String grid) {
        assertThat(service.post("/squares/solve?" + query, grid).problem(400)).startsWith("A total with letters needs");
    }

    /** The letter of the total stays free, or is fixed, or is in no cell. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3a | a+1 a-4 a+3; ? ? ?; ? ? ?
            3a | a+1 ? ?; ? 5 ?; ? ? ?
            4c | a+1 ? ? ?; ? ? ? ?; ? ? ? ?; ? ? ? ?
            a  | a+b ? ? ?; ? ? ? ?; ? ? ? ?; 1 2 ? 3
            """)
    void aSolutionHasTheTotalThatItsLettersGive(String sum, String grid) {
        JsonNode solved = service.post("/squares/solve?sum=" + sum, grid).ok();
        assertThat(solved.get("status").asString()).isEqualTo("solved");
        if (sum.equals("3a")) {
            assertThat(solved.get("magicConstant").asInt())
                    .isEqualTo(3 * (solved.at("/solutions/0/0/0").asInt() - 1));
        }
    }
}
