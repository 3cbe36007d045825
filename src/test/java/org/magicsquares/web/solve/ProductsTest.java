package org.magicsquares.web.solve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Line;
import tools.jackson.databind.JsonNode;

class ProductsTest {
    private static final String PRODUCTS = "/squares/solve?values=text&operation=product";
    private static final Pattern OF_SUMS = Pattern.compile("(?i)\\b(adds?|sums?|totals?|halfway|short of)\\b|[{}+]");
    private static final List<int[]> LINES =
            Line.all(3).stream().map(line -> line.cells(3)).toList();
    private static final Pattern REST =
            Pattern.compile("^(.*) has one blank. The rest multiply to (\\d+), and (\\d+) divided by that is (\\d+)");
    private static final Pattern PRODUCT = Pattern.compile("(?:every line multiplies to|it does:) (\\d+)\\.$");

    private final Client service = Application.with();

    @Test
    void aPuzzleOfProductsThatIsSolvedAsSumsGetsAHint() {
        assertThat(service.post("/squares/solve", "12 1 18; 9 6 ?; 2 ? 3")
                        .ok()
                        .get("notes")
                        .toString())
                .contains("may be a square of products");
        assertThat(service.post("/squares/solve", "12 1 18; 9 7 ?; 2 ? 3").ok().get("notes"))
                .isEmpty();
    }

    @Test
    void aPupilCanFollowTheWorkingOfEveryLayoutOfThreeToFiveClues() {
        long[] answer = {12, 1, 18, 9, 6, 4, 2, 36, 3};
        Set<String> rules = new TreeSet<>();
        for (int shown = 0; shown < 1 << 9; shown++) {
            if (Integer.bitCount(shown) < 3 || Integer.bitCount(shown) > 5) {
                continue;
            }
            long[] paper = new long[9];
            int mask = shown;
            Arrays.setAll(paper, cell -> (mask >> cell & 1) * answer[cell]);
            String grid = Arrays.stream(paper)
                    .mapToObj(cell -> cell == 0 ? "?" : "" + cell)
                    .collect(Collectors.joining(" "));
            JsonNode result = service.post(PRODUCTS, grid).ok();
            requireProductWords(result);
            long product = 0;
            for (JsonNode step : result.get("steps")) {
                rules.add(step.get("rule").asString());
                product = follow(step, paper, product);
            }
            assertThat(result.get("status").asString()).as(grid).isEqualTo("solved");
            List<BigFraction> solution = Grids.of(result.at("/solutions/0")).clues();
            requireMagic(solution, 3);
            IntStream.range(0, 9)
                    .filter(cell -> paper[cell] != 0)
                    .forEach(cell -> assertThat(solution.get(cell)).isEqualTo(BigFraction.of(paper[cell])));
        }
        assertThat(rules).contains("total", "last-blank", "centre", "halfway", "corner");
    }

    /** Checks a step by its rule, with only what is on the paper, and returns the product as far as it is known. */
    private static long follow(JsonNode step, long[] paper, long known) {
        String text = step.get("text").asString();
        String rule = step.get("rule").asString();
        if (step.get("cells").isEmpty()) {
            Matcher stated = PRODUCT.matcher(text);
            assertThat(stated.find()).as(text).isTrue();
            long product = Long.parseLong(stated.group(1));
            boolean follows = rule.equals("centre")
                    ? product == paper[4] * paper[4] * paper[4]
                    : LINES.stream().anyMatch(line -> product(paper, line) == product);
            assertThat(follows).as(text).isTrue();
            return product;
        }
        int cell = 3 * (step.at("/cells/0/row").asInt() - 1)
                + step.at("/cells/0/column").asInt()
                - 1;
        assertThat(paper[cell]).isZero();
        paper[cell] = Long.parseLong(step.at("/cells/0/value").asString());
        boolean follows = switch (rule) {
            case "last-blank" -> isLastBlank(text, paper, cell, known);
            case "centre" -> cell == 4 && paper[4] * paper[4] * paper[4] == known;
            case "halfway", "corner" ->
                Stream.of("408", "417", "426", "435", "057", "237", "615", "813")
                        .map(digits -> digits.chars().map(digit -> digit - '0').toArray())
                        .filter(triple -> Ints.contains(triple, cell) && (triple[0] == 4) == rule.equals("halfway"))
                        .anyMatch(triple -> paper[triple[0]] > 0
                                && paper[triple[0]] * paper[triple[0]] == paper[triple[1]] * paper[triple[2]]);
            case "crossing" -> sharesABlank(paper, cell);
            default -> false;
        };
        assertThat(follows).as(text).isTrue();
        return known;
    }

    private static boolean isLastBlank(String text, long[] paper, int cell, long known) {
        MatchResult said = REST.matcher(text).results().findFirst().orElseThrow();
        int[] line = Line.all(3).stream()
                .filter(each -> each.inWords().equalsIgnoreCase(said.group(1)))
                .findFirst()
                .orElseThrow()
                .cells(3);
        List<Long> figures =
                Stream.of(2, 3, 4).map(group -> Long.valueOf(said.group(group))).toList();
        return product(paper, line) == known && figures.equals(List.of(known / paper[cell], known, paper[cell]));
    }

    private static boolean sharesABlank(long[] paper, int cell) {
        return IntStream.range(0, 9).filter(blank -> paper[blank] == 0).anyMatch(blank -> {
            long[] filled = paper.clone();
            filled[blank] = 1;
            List<int[]> crossing = LINES.stream()
                    .filter(line -> Ints.contains(line, blank) && product(filled, line) > 0)
                    .toList();
            return crossing.size() > 1
                    && crossing.stream().anyMatch(line -> Ints.contains(line, cell))
                    && crossing.stream()
                                    .map(line -> product(filled, line))
                                    .distinct()
                                    .count()
                            == 1;
        });
    }

    private static long product(long[] paper, int[] line) {
        return Arrays.stream(line).mapToLong(cell -> paper[cell]).reduce(1, Math::multiplyExact);
    }

    private static void requireMagic(List<BigFraction> cells, int n) {
        assertThat(cells).doesNotHaveDuplicates();
        requireOneProduct(cells, n);
    }

    private static void requireOneProduct(List<BigFraction> cells, int n) {
        assertThat(Line.all(n).stream()
                        .map(line -> Arrays.stream(line.cells(n))
                                .mapToObj(cells::get)
                                .reduce(BigFraction.ONE, BigFraction::multiply))
                        .distinct())
                .hasSize(1);
    }

    private static void requireProductWords(JsonNode result) {
        List<String> sentences = new ArrayList<>(result.findValuesAsString("text"));
        result.get("notes").forEach(note -> sentences.add(note.asString()));
        sentences.add(result.get("reason").asString(""));
        assertThat(sentences).noneMatch(sentence -> OF_SUMS.matcher(sentence).find());
    }

    @Test
    void noSentenceSpeaksOfSums() {
        assertThat(rulesInProductWords(40)).contains("crossing");
    }

    @Test
    @Sweep
    void noSentenceOfManyPuzzlesSpeaksOfSums() {
        assertThat(rulesInProductWords(300)).contains("algebra", "four-cells", "crossing");
    }

    /** Clues at random, which mostly have no solution, reach the reasons and the algebra. */
    private Set<String> rulesInProductWords(int puzzles) {
        Random random = new Random(2);
        List<String> numbers = List.of("1", "2", "3", "4", "6", "8", "9", "12", "16", "36", "1/2");
        List<String> queries = List.of("", "", "&sum=216", "&numbers=any", "&numbers=distinct", "&numbers=normal");
        Set<String> rules = new TreeSet<>();
        for (int trial = 0; trial < puzzles; trial++) {
            int n = 3 + trial % 2;
            String grid = Stream.generate(() ->
                            random.nextInt(n == 3 ? 3 : 2) == 0 ? numbers.get(random.nextInt(numbers.size())) : "?")
                    .limit(n * n)
                    .collect(Collectors.joining(" "));
            JsonNode result = service.post(PRODUCTS + queries.get(random.nextInt(queries.size())), grid)
                    .ok();
            requireProductWords(result);
            rules.addAll(result.findValuesAsString("rule"));
            result.get("solutions")
                    .forEach(square -> requireOneProduct(Grids.of(square).clues(), n));
        }
        return rules;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=3&numbers=1,2,3,4,6,9,12,18,36       | 8
            n=3&numbers=1,2,4,5,10,20,25,50,100    | 8
            n=3&numbers=1,2,4,8,16,32,64,128,256   | 8
            n=3&sum=216                            | 8
            n=3&sum=6%5E3                          | 8
            n=3&sum=125                            | 0
            n=3&numbers=normal                     | 0
            n=4&sum=720&numbers=distinct           | 0
            """)
    void findsEverySquare(String query, int count) {
        JsonNode result = service.post(PRODUCTS + "&limit=100&" + query, "").ok();
        assertThat(result.get("solutions"))
                .hasSize(count)
                .allSatisfy(square -> requireMagic(Grids.of(square).clues(), 3));
        assertThat(result.get("exhaustive").asBoolean()).isTrue();
    }

    /** The powers of 2 are the usual squares in disguise. */
    @Test
    void countsTheSquaresOfSixteenPowers() {
        String powers = IntStream.range(0, 16).mapToObj(k -> "" + (1 << k)).collect(Collectors.joining(";"));
        assertThat(service.post(PRODUCTS + "&n=4&countOnly=true&upToSymmetry=true&numbers=" + powers, "")
                        .ok()
                        .get("count")
                        .asInt())
                .isEqualTo(880);
    }

    /** The oracle lists the squares whose centre is at most 72, which is enough for clues up to 6. */
    @Test
    void oneOrTwoCluesAreDecidedAndAgreeWithBruteForce() {
        List<long[]> squares = new ArrayList<>();
        for (long centre = 1; centre <= 72; centre++) {
            long squared = centre * centre;
            List<Long> divisors = LongStream.rangeClosed(1, squared)
                    .filter(each -> squared % each == 0)
                    .boxed()
                    .toList();
            for (List<Long> corners : Lists.cartesianProduct(divisors, divisors)) {
                long left = corners.get(0);
                long right = corners.get(1);
                long[] cells = {
                    left,
                    squared * centre / left / right,
                    right,
                    centre * right / left,
                    centre,
                    centre * left / right,
                    squared / right,
                    left * right / centre,
                    squared / left
                };
                boolean isMagic = LINES.stream().allMatch(line -> product(cells, line) == product(cells, LINES.get(6)));
                if (isMagic && Arrays.stream(cells).distinct().count() == 9) {
                    squares.add(cells);
                }
            }
        }
        // A corner or an edge cell, and then any later cell. Turning gives every other pair.
        for (List<Integer> clues : Lists.cartesianProduct(
                List.of(0, 1), List.of(1, 2, 3, 4, 5, 7, 8), List.of(1, 2, 3, 4, 6), List.of(0, 1, 3, 4))) {
            long[] paper = new long[9];
            paper[clues.get(1)] = clues.get(3);
            paper[clues.get(0)] = clues.get(2);
            String grid = Arrays.stream(paper)
                    .mapToObj(cell -> cell == 0 ? "?" : "" + cell)
                    .collect(Collectors.joining(" "));
            boolean solvable = squares.stream()
                    .anyMatch(square ->
                            IntStream.range(0, 9).allMatch(cell -> paper[cell] == 0 || paper[cell] == square[cell]));
            assertThat(service.post(PRODUCTS + "&numbers=distinct", grid)
                            .ok()
                            .get("status")
                            .asString())
                    .as(grid)
                    .isEqualTo(solvable ? "solved" : "impossible");
        }
    }

    @Test
    void freeBlanksThatCannotBeWholeAreSimpleFractions() {
        assertThat(Grids.of(service.post(PRODUCTS + "&numbers=any", "? ? ?; ? 7 ?; ? ? ?")
                                .ok()
                                .at("/solutions/0"))
                        .clues())
                .allMatch(cell -> Exact.isInteger(cell.multiply(2)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            operation=product | 12 ? ? 216; ? ? 4 216; ? ? ? 216 | 216 | Took the 216 in the margins
            operation=sum     | 8 ? ? 18; ? ? ? 18; ? ? ? 18     | 18  | Took the 18 in the margins
            sum=21            | 8 ? ? 18; ? ? ? 18; ? ? ? 18     | 21  | The margins say 18
            """)
    void equalMarginsAreTheTotalUnlessAnotherIsAskedFor(String query, String grid, int total, String note) {
        JsonNode result = service.post("/squares/solve?" + query, grid).ok();
        assertThat(result.get("magicConstant").asInt()).isEqualTo(total);
        assertThat(result.get("notes").toString()).contains(note);
    }

    @Test
    void aTransformKeepsTheProductsEqualOrIsRefused() {
        String render = "/squares/render?operation=product&format=csv&transform=";
        assertThat(service.post(render + "complement", "12 1 18; 9 6 4; 2 36 3").text())
                .isEqualTo("3,36,2\n4,6,9\n18,1,12\n");
        assertThat(service.post(render + "add:10", "12 1 18; 9 6 4; 2 36 3").problem(400))
                .contains("would spoil");
    }

    @Test
    void aRootThatIsNotExactIsNamed() {
        assertThat(service.post(PRODUCTS + "&n=3&sum=100", "")
                        .ok()
                        .get("reason")
                        .asString())
                .contains("row 2, column 2 would be the cube root of 100, which is not a whole number or a fraction");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 0 ?; ? ? ?; ? ? 1             |                      | row 1, column 2 is 0
            12 -1 ?; ? ? ?; ? ? 1            |                      | row 1, column 2 is -1
            12 2x ?; ? ? ?; ? ? 1            |                      | row 1, column 2 is 2x
            12 ? ?; ? ? ?; ? ? 1             | &sum=-8              | cannot have -8
            12 ? ?; ? ? ?; ? ? 1             | &require=pandiagonal | No other property
            1000036000099 ? ?; ? ? ?; ? ? ?  |                      | '1000036000099' is too large to factorise
            """)
    void whatProductsCannotTakeIsRefusedByName(String grid, String query, String cause) {
        assertThat(service.post(PRODUCTS + Objects.toString(query, ""), grid)
                        .json()
                        .get("detail")
                        .asString())
                .contains(cause);
    }
}
