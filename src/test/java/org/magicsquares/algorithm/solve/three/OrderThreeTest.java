package org.magicsquares.algorithm.solve.three;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;

/** Order 3 is always decided. The oracle lists every square of different integers up to a size. */
class OrderThreeTest {
    /** A clue up to 9 that has any solution has one with a centre far below this. */
    private static final int LARGEST_CENTRE = 32;

    private static final List<int[]> POSITIVE = squares(1, LARGEST_CENTRE);
    private static final Pattern REPEAT =
            Pattern.compile("Choosing (\\d+) puts (\\d+) in both row (\\d), column (\\d) and row (\\d), column (\\d)");
    private static final Pattern CHOSEN = Pattern.compile("Choose a number for row (\\d), column (\\d)");
    private static final Pattern BOUNDS = Pattern.compile("at least (\\d+).* at most (-?\\d+)");

    /** Every square with equal sums, whose numbers are at least {@code least}: any three cells of the top left fix it. */
    private static List<int[]> withEqualSums(int least, int largestCentre) {
        List<int[]> squares = new ArrayList<>();
        for (int centre = least; centre <= largestCentre; centre++) {
            int total = 3 * centre;
            for (int first = least; first <= 2 * centre - least; first++) {
                for (int second = least; second <= 2 * centre - least; second++) {
                    int third = total - first - second;
                    int left = total - first - (2 * centre - third);
                    int[] cells = {
                        first,
                        second,
                        third,
                        left,
                        centre,
                        2 * centre - left,
                        2 * centre - third,
                        2 * centre - second,
                        2 * centre - first
                    };
                    if (Ints.min(cells) >= least) {
                        squares.add(cells);
                    }
                }
            }
        }
        return squares;
    }

    private static List<int[]> squares(int least, int largestCentre) {
        return withEqualSums(least, largestCentre).stream()
                .filter(cells -> Arrays.stream(cells).distinct().count() == 9)
                .toList();
    }

    private static Outcome solve(LetteredGrid clues, Numbers numbers, Integer sum, int limit) {
        Problem problem = new Problem(clues, numbers, sum == null ? null : BigFraction.of(sum), Set.of(), limit, false);
        // A hundredth of the usual budget.
        return Solver.solve(problem, new Budget(200_000, Duration.ofMinutes(5)));
    }

    private static LetteredGrid grid(Map<Integer, Integer> clues) {
        return LetteredGrid.of(Grid.of(3, cell -> clues.containsKey(cell) ? BigFraction.of(clues.get(cell)) : null));
    }

    private static List<Map<Integer, Integer>> oneOrTwoClues() {
        List<Map<Integer, Integer>> all = new ArrayList<>();
        for (int one = 0; one < 81; one++) {
            all.add(Map.of(one / 9, one % 9 + 1));
            for (int other = (one / 9 + 1) * 9; other < 81; other++) {
                all.add(Map.of(one / 9, one % 9 + 1, other / 9, other % 9 + 1));
            }
        }
        return all;
    }

    private static List<int[]> fitting(List<int[]> squares, Map<Integer, Integer> clues) {
        int[] places = Ints.toArray(clues.keySet());
        int one = places[0];
        int other = places[places.length - 1];
        int oneClue = clues.get(one);
        int otherClue = clues.get(other);
        return squares.stream()
                .filter(cells -> cells[one] == oneClue && cells[other] == otherClue)
                .toList();
    }

    @Test
    void oneOrTwoCluesAgreeWithBruteForce() {
        int limit = 12;
        for (Map<Integer, Integer> clues : oneOrTwoClues()) {
            List<int[]> expected = fitting(POSITIVE, clues);
            Outcome outcome = solve(grid(clues), Numbers.DISTINCT, null, limit);
            assertThat(outcome.status()).as("%s", clues).isNotEqualTo(Outcome.Status.UNDECIDED);
            assertThat(outcome.solutions()).as("%s", clues).hasSize(Math.min(limit, expected.size()));
            assertThat(outcome.exhaustive()).as("%s", clues).isEqualTo(expected.size() <= limit);
            assertThat(outcome.solutions())
                    .allSatisfy(square -> assertThat(square.clues())
                            .doesNotHaveDuplicates()
                            .allMatch(cell -> Exact.isInteger(cell) && cell.signum() > 0));
            assertThat(String.valueOf(outcome.reason())).as("%s", clues).doesNotContain("Every way");
        }
    }

    @Test
    void withNoNumbersNamedTheyAreDecidedToo() {
        expectDecided(Lists.partition(oneOrTwoClues(), 10).stream()
                .map(ten -> ten.get(0))
                .toList());
    }

    @Test
    @Sweep
    void withNoNumbersNamedTheyAreAllDecided() {
        expectDecided(oneOrTwoClues());
    }

    private void expectDecided(List<Map<Integer, Integer>> puzzles) {
        for (Map<Integer, Integer> clues : puzzles) {
            Outcome outcome = solve(grid(clues), null, null, 1);
            if (outcome.numbers() != Numbers.Kind.ANY) {
                assertThat(outcome.status())
                        .as("%s", clues)
                        .isEqualTo(
                                fitting(POSITIVE, clues).isEmpty() ? Outcome.Status.IMPOSSIBLE : Outcome.Status.SOLVED);
            }
            assertThat(outcome.status()).as("%s", clues).isNotEqualTo(Outcome.Status.UNDECIDED);
        }
    }

    /** The values that it tries are all those that keep the square positive, and each makes the repeat that it names. */
    @Test
    void aReasonThatTriesEachValueIsTrue() {
        List<int[]> repeatsAllowed = withEqualSums(1, LARGEST_CENTRE);
        int reasons = 0;
        for (Map<Integer, Integer> clues : oneOrTwoClues()) {
            String reason =
                    String.valueOf(solve(grid(clues), Numbers.DISTINCT, null, 1).reason());
            Matcher chosen = CHOSEN.matcher(reason);
            if (chosen.find()) {
                reasons++;
                Map<Integer, int[]> byChoice =
                        Maps.uniqueIndex(fitting(repeatsAllowed, clues), cells -> cells[cell(chosen, 1)]);
                MatchResult bounds =
                        BOUNDS.matcher(reason).results().findFirst().orElseThrow();
                assertThat(IntStream.rangeClosed(number(bounds, 1), number(bounds, 2)))
                        .containsExactlyInAnyOrderElementsOf(byChoice.keySet());
                assertThat(REPEAT.matcher(reason).results())
                        .hasSize(byChoice.size())
                        .allSatisfy(repeat -> {
                            int[] cells = byChoice.get(number(repeat, 1));
                            assertThat(List.of(cells[cell(repeat, 3)], cells[cell(repeat, 5)]))
                                    .containsOnly(number(repeat, 2));
                        });
            }
        }
        assertThat(reasons).isGreaterThan(50);
    }

    private static int number(MatchResult match, int group) {
        return Integer.parseInt(match.group(group));
    }

    private static int cell(MatchResult match, int rowGroup) {
        return 3 * (number(match, rowGroup) - 1) + number(match, rowGroup + 1) - 1;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 ? ?; ? ? ?; ? ? ?                | The corner in row 1, column 1 is 1, and no positive integer is smaller
            ? ? ?; ? 4 ?; ? ? ?                | With positive integers it must be at least 5, but it is 4
            2 ? 3; ? ? ?; ? ? ?                | Choosing 3 puts 3 in both row 1, column 3 and row 2, column 3
            2 1000000000000000000 ?; ? ? ?; ? ? ? | Choosing 500000000000000001 puts 2 in both
            """)
    void theReasonIsOneThatAChildCanFollow(String clues, String reason) {
        assertThat(solve(LetteredGrid.of(Grids.parse(clues)), null, null, 1).reason())
                .contains(reason);
    }

    @Test
    void aTotalAloneHasEveryOneOfItsSquares() {
        for (int total = 15; total <= 60; total += 3) {
            Outcome outcome = solve(grid(Map.of()), Numbers.DISTINCT, total, 10_000);
            assertThat(outcome.solutions()).hasSameSizeAs(fitting(POSITIVE, Map.of(4, total / 3)));
            assertThat(outcome.exhaustive()).isTrue();
        }
    }

    /** Two or three cells are multiples of x plus a number, and x may be any fraction. */
    @Test
    void lettersAgreeWithBruteForce() {
        List<int[]> integers = squares(-20, 8);
        Random random = new Random(3);
        Multiset<Outcome.Status> statuses = HashMultiset.create();
        for (int trial = 0; trial < 80; trial++) {
            Map<Integer, int[]> terms = new TreeMap<>();
            while (terms.size() < 2 + trial % 2) {
                terms.put(random.nextInt(9), new int[] {random.nextBoolean() ? 1 : -2, random.nextInt(7) - 3});
            }
            Map<Integer, Linear> cells = Maps.transformValues(
                    terms,
                    term -> Linear.of('x').times(BigFraction.of(term[0])).plus(Linear.of(BigFraction.of(term[1]))));
            Predicate<int[]> hasOneX = square -> terms.entrySet().stream()
                            .map(term -> 2 * (square[term.getKey()] - term.getValue()[1]) / term.getValue()[0])
                            .distinct()
                            .count()
                    == 1;
            Outcome outcome = solve(new LetteredGrid(Grids.empty(3), cells), Numbers.INTEGERS, null, 1);
            assertThat(outcome.status())
                    .as("%s", cells)
                    .isEqualTo(integers.stream().anyMatch(hasOneX) ? Outcome.Status.SOLVED : Outcome.Status.IMPOSSIBLE);
            assertThat(outcome.solutions())
                    .allMatch(square -> hasOneX.test(square.clues().stream()
                            .mapToInt(BigFraction::intValue)
                            .toArray()));
            assertThat(solve(new LetteredGrid(Grids.empty(3), cells), Numbers.DISTINCT, null, 1)
                            .status())
                    .isNotEqualTo(Outcome.Status.UNDECIDED);
            statuses.add(outcome.status());
        }
        assertThat(statuses.elementSet()).hasSize(2);
    }
}
