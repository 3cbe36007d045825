package org.magicsquares.algorithm.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;

class SolverTest {

    private static Outcome solve(Grid clues, Numbers numbers, String sum, int limit, Property... required) {
        return Solver.solve(
                new Problem(
                        LetteredGrid.of(clues),
                        numbers,
                        sum == null ? null : Grids.number(sum),
                        Set.of(required),
                        limit,
                        false),
                new Budget(20_000_000, Duration.ofMinutes(5)));
    }

    @ParameterizedTest
    @CsvSource({
        "3, , 8",
        "4, , 7040",
        "4, PANDIAGONAL, 384",
        "4, ASSOCIATIVE, 384",
        "4, COMPACT, 384",
        "3, PANDIAGONAL, 0",
        "2, , 0",
        "1, , 1",
        "6, PANDIAGONAL, 0",
        "10, ASSOCIATIVE, 0",
        "5, COMPACT, 0"
    })
    void countsAllSquares(int n, Property required, int count) {
        Outcome outcome = solve(
                Grids.empty(n),
                Numbers.normal(n),
                null,
                10_000,
                required == null ? new Property[0] : new Property[] {required});
        assertThat(outcome.solutions()).hasSize(count);
        assertThat(outcome.exhaustive()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1.5 ? ?; ? 2 ?; ? ? 2.5", "0.5 ? ?; ? 0.5 ?; ? ? ?", "0.5 ? ?; ? 7.5 ?; ? ? ?", "5 5 5; ? 5 ?; ? ? ?"})
    void aNoteSaysWhenASolutionRepeatsANumber(String clues) {
        Outcome outcome = solve(Grids.parse(clues), null, null, 1);
        assertThat(String.join(" ", outcome.notes()).contains("is not magic"))
                .isEqualTo(!Verifier.verify(outcome.solutions().get(0)).magic());
    }

    /** Otherwise each request that waits for a slot would hold its equations. */
    @Test
    void largeAlgebraIsReportedBeforeAnyOfItIsDone() {
        Budget budget = new Budget(20_000_000, Duration.ofMinutes(5), spent -> {
            throw new IllegalStateException(spent > 1_000_000 ? "long" : "short");
        });
        Problem problem =
                new Problem(LetteredGrid.of(Grids.empty(40)), null, null, Set.of(Property.PANDIAGONAL), 1, false);
        assertThatThrownBy(() -> Solver.solve(problem, budget)).hasMessage("long");
        assertThat(budget.spent()).isZero();
    }

    /** Otherwise it would work on for seconds after its client has gone. */
    @Test
    void algebraWithLongMultiplesIsReportedAsItGoes() {
        Dice dice = new Dice(1);
        Map<Integer, Linear> cells = Maps.toMap(
                IntStream.range(0, 100).boxed().toList(),
                cell -> Stream.generate(() ->
                                Linear.of((char) ('a' + dice.below(26))).times(BigFraction.of(dice.below(999_999_999))))
                        .limit(5)
                        .reduce(Linear.of(BigFraction.ZERO), Linear::plus));
        Budget budget = new Budget(20_000_000, Duration.ofMinutes(5), spent -> {
            if (spent > 1_000_000) {
                throw new IllegalStateException("stopped");
            }
        });
        Problem problem = new Problem(new LetteredGrid(Grids.empty(10), cells), null, null, Set.of(), 1, false);
        assertThatThrownBy(() -> Solver.solve(problem, budget)).hasMessage("stopped");
        assertThat(budget.spent()).isLessThan(4_000);
    }

    /** Sliding a pandiagonal square round its edges puts the 1 in each of the 25 cells equally often. */
    @Test
    void countsThePandiagonalSquaresOfOrderFive() {
        Outcome outcome = solve(
                Grid.of(5, cell -> cell == 0 ? BigFraction.ONE : null),
                Numbers.normal(5),
                null,
                10_000,
                Property.PANDIAGONAL);
        assertThat(25 * outcome.solutions().size()).isEqualTo(28_800);
        assertThat(outcome.exhaustive()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ? 2 ?; ? ? -34; ? ? 8 | -22 | The total is -22, but three times the centre is -6
            ? ? 5; ? 8 ?; ? ? 9   | 18  | three times the centre
            8 1 6; 3 5 9; ? ? ?   |     | Row 1 adds to 8 + 1 + 6 = 15, but row 2 adds to 3 + 5 + 9 = 17
            ? ? ?; ? ? ?; ? ? ?   | 16  | must be 16/3
            ? ?; ? ?              |     | to be equal
            1 2 3 4; ? ? ? ?; ? ? ? ?; ? ? ? ? | | at least
            """)
    void provesImpossibleWithAReason(String grid, String sum, String reason) {
        Outcome outcome = solve(Grids.parse(grid), null, sum, 1);
        assertThat(outcome.status()).isEqualTo(Outcome.Status.IMPOSSIBLE);
        assertThat(outcome.reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1/3 5/8 ?; 1/24 ? ?; ? ? ? | 1 | 1/3 5/8 1/24; 1/24 1/3 5/8; 5/8 1/24 1/3
            8 1 ?; ? ? ?; ? ? ?        |   | 8 1 6; 3 5 7; 4 9 2
            ? 19 96; 1 ? ?; ? ? ?      |   | 200 19 96; 1 105 209; 114 191 10
            """)
    void deducesSchoolPuzzlesStepByStep(String grid, String sum, String solution) {
        Outcome outcome = solve(Grids.parse(grid), null, sum, 1);
        assertThat(outcome.solutions())
                .extracting(Grid::asLists)
                .containsExactly(Grids.parse(solution).asLists());
        assertThat(Grids.after(Grids.parse(grid), outcome.steps()).asLists())
                .isEqualTo(Grids.parse(solution).asLists());
        assertThat(outcome.exhaustive()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "22 12 18 87, 139, 16",
        "12 12 20 26, 70, 15",
        "25 12 2026 7, 2070, 16",
        "1 2 20 0, 23, 16",
        "-5 2 40 1000000, 1000037, 16"
    })
    void keepsADateInTheTopRow(String date, int total, int different) {
        Outcome outcome = solve(Grids.parse(date + " ?".repeat(12)), null, null, 1);
        Grid square = outcome.solutions().get(0);
        assertThat(Grids.text(square)).startsWith(date + ";");
        assertThat(outcome.total()).isEqualTo(BigFraction.of(total));
        assertThat(Set.copyOf(square.clues())).hasSize(different);
        assertThat(square.clues().stream().allMatch(number -> number.signum() > 0))
                .isEqualTo(!date.matches("-.*|.* 0"));
        assertThat(outcome.notes().stream().anyMatch(note -> note.contains("repeat")))
                .isEqualTo(different < 16);
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "8, 40", "12, 30", "20, 40", "30, 0", "30, 45", "40, 20"})
    void completesSparseGrids(int n, int percent) {
        Dice dice = new Dice(n);
        Grid full = Grid.of(RandomSquare.find(n, 0, dice));
        Grid clues = Grid.of(
                n, cell -> n == 5 && cell == 12 ? BigFraction.ONE : dice.below(100) < percent ? full.at(cell) : null);
        Grid solution = solve(clues, null, null, 1).solutions().get(0);
        assertThat(Verifier.verify(solution).magic()
                        && Verifier.verify(solution).normal())
                .isTrue();
        assertThat(IntStream.range(0, n * n))
                .allMatch(cell -> clues.isBlank(cell) || clues.at(cell).equals(solution.at(cell)));
    }

    @ParameterizedTest
    @CsvSource({
        "4, -77, ",
        "5, 1000003, ",
        "12, 877, ",
        "30, 13522, ",
        "30, 1000003, ",
        "7, 200, PANDIAGONAL",
        "8, 300, COMPACT",
        "4, 50, ASSOCIATIVE",
        "29, 12209, PANDIAGONAL"
    })
    void meetsATotalWithDifferentIntegers(int n, String sum, Property required) {
        Outcome outcome = solve(
                Grids.empty(n),
                Numbers.DISTINCT,
                sum,
                2,
                required == null ? new Property[0] : new Property[] {required});
        assertThat(outcome.solutions()).hasSize(2).allSatisfy(solution -> {
            Verdict verdict = Verifier.verify(solution);
            assertThat(verdict.magic()).isTrue();
            assertThat(verdict.sums().commonest()).isEqualTo(Grids.number(sum));
            assertThat(required == null || verdict.properties().contains(required))
                    .isTrue();
        });
        assertThat(outcome.exhaustive()).isFalse();
    }

    @Test
    void talksOfAPuzzleInFractionsInFractions() {
        assertThat(solve(Grids.parse("1/3 5/8 ?; 1/24 ? ?; ? ? ?"), null, "1", 1)
                        .steps()
                        .get(1)
                        .text())
                .isEqualTo(
                        "Column 1 has one blank. The rest add to 3/8, which is 5/8 short of 1. Write 5/8 in row 3, column 1.");
    }

    @Test
    void usesAListedNumberAsOftenAsItIsListed() {
        Grid passion = Grids.parse("1 14 14 4; 11 7 6 9; 8 10 10 5; 13 2 3 15");
        Outcome outcome =
                solve(Grids.parse("1 ? ? 4; ? 7 ? ?; ? ? ? ?; ? ? ? ?"), Numbers.of(passion.clues(), 4), null, 100);
        assertThat(outcome.solutions())
                .extracting(Grids::text)
                .contains(Grids.text(passion))
                .doesNotHaveDuplicates();
        assertThat(outcome.solutions())
                .allSatisfy(
                        solution -> assertThat(solution.clues()).containsExactlyInAnyOrderElementsOf(passion.clues()));
    }

    @Test
    void anyNumbersGiveEndlessSolutions() {
        Outcome outcome = solve(Grids.parse("0.5 ? ?; ? ? ?; ? ? ?"), null, null, 50);
        assertThat(outcome.numbers()).isEqualTo(Numbers.Kind.ANY);
        assertThat(outcome.solutions())
                .extracting(Grids::text)
                .hasSize(50)
                .doesNotHaveDuplicates()
                .allMatch(text -> text.startsWith("0.5 "));
        assertThat(outcome.exhaustive()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", textBlock = """
            0.8 ? ?; ? 0.5 ?; ? ? ?                 | 0\\.\\d
            -1.25 ? ?; ? ? ?; ? ? -0.75             | -[01](\\.\\d\\d?)?
            1.5 ? ? ?; ? 0.7 ? ?; ? ? ? ?; ? ? ? ?  | [0-3](\\.\\d)?
            1/3 ? ?; ? 5/6 ?; ? ? ?                 | \\d+/[36]|\\d(\\.5)?
            """)
    void freeBlanksLookLikeTheClues(String grid, String form) {
        List<BigFraction> cells =
                solve(Grids.parse(grid), null, null, 1).solutions().get(0).clues();
        assertThat(cells)
                .doesNotHaveDuplicates()
                .doesNotContain(BigFraction.ZERO)
                .extracting(Exact::text)
                .allMatch(text -> text.matches(form));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 ? ?; ? 4 ?; ? ? ? | 12 | INTEGERS
            ? ? ?; ? ? ?; ? ? ? | 3  |
            4 ? ?; ? 4 ?; ? ? ? | 12 | ANY
            ? ? 5; ? 8 ?; ? ? 9 | 18 |
            """)
    void aRuleThatTheUserDidNotChooseIsRelaxed(String grid, String sum, Numbers.Kind wider) {
        Outcome outcome = solve(Grids.parse(grid), null, sum, 1);
        assertThat(Optional.ofNullable(outcome.relaxed())
                        .map(Outcome.Relaxed::numbers)
                        .orElse(null))
                .isEqualTo(wider);
        if (wider != null) {
            assertThat(outcome.status()).isEqualTo(Outcome.Status.IMPOSSIBLE);
            assertThat(Verifier.confirms(outcome.relaxed().solution(), Grids.number(sum), Set.of()))
                    .isTrue();
            assertThat(solve(Grids.parse(grid), Numbers.DISTINCT, sum, 1).relaxed())
                    .isNull();
        }
    }

    @Test
    void reasonsFitTheGrid() {
        assertThat(solve(Grids.empty(2), null, null, 1).notes())
                .singleElement()
                .asString()
                .doesNotContain("clues");
        Grid full = Grid.of(RandomSquare.find(14, 0, new Dice(1)));
        Dice dice = new Dice(2);
        Problem dense = new Problem(
                LetteredGrid.of(Grid.of(14, cell -> dice.below(100) < 70 ? full.at(cell) : null)),
                null,
                null,
                Set.of(),
                1,
                false);
        assertThat(Solver.solve(dense, new Budget(20_000, Duration.ofMinutes(5)))
                        .reason())
                .contains("nearly full")
                .doesNotContain("more clues");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 ? ? ? ?; ? ? ? ? ?; ? ? ? ? ?; ? ? ? ? ?; ? ? ? ? 24  | The total must be 62.5, which is not an integer
            1.5 ? ? ? ?; ? ? ? ? ?; ? ? ? ? ?; ? ? ? ? ?; ? ? ? ? ? | A clue is 1.5, which is not an integer
            """)
    void namesTheNumberThatRulesOutIntegers(String grid, String note) {
        assertThat(solve(Grids.parse(grid), null, null, 1, Property.ASSOCIATIVE).notes())
                .anyMatch(each -> each.startsWith(note));
    }

    @Test
    void anEndlessSearchAmongPositiveNumbersAdvisesNegativeOnes() {
        Grid clues = Grids.parse("1 2 ? ?; ? ? ? ?; ? ? ? ?; ? ? ? ?");
        Problem problem = new Problem(LetteredGrid.of(clues), null, null, Set.of(Property.PANDIAGONAL), 1, false);
        assertThat(Solver.solve(problem, new Budget(100_000, Duration.ofMinutes(5)))
                        .reason())
                .contains("negative numbers may help");
        assertThat(solve(clues, Numbers.INTEGERS, null, 1, Property.PANDIAGONAL).solutions())
                .hasSize(1);
    }

    @Test
    void runningOutOfBudgetIsUndecided() {
        for (Budget budget :
                List.of(new Budget(1_500, Duration.ofMinutes(5)), new Budget(Long.MAX_VALUE, Duration.ZERO))) {
            Outcome outcome =
                    Solver.solve(new Problem(LetteredGrid.of(Grids.empty(9)), null, null, Set.of(), 1, false), budget);
            assertThat(outcome.status()).isEqualTo(Outcome.Status.UNDECIDED);
            assertThat(outcome.exhaustive()).isFalse();
        }
    }

    @Test
    void reachingTheLimitIsExhaustiveOnlyIfNothingIsLeft() {
        assertThat(solve(Grids.empty(3), null, null, 7).exhaustive()).isFalse();
        assertThat(solve(Grids.empty(3), null, null, 8).exhaustive()).isTrue();
    }

    @Test
    void agreesWithChocoOnSmallRandomPuzzles() {
        Dice dice = new Dice(6);
        int impossible = 0;
        for (int trial = 0; trial < 400; trial++) {
            int n = 3 + trial % 3;
            boolean normal = n == 5 || trial % 2 == 0;
            Property[] required = trial % 7 < 3
                    ? new Property[] {
                        List.of(Property.PANDIAGONAL, Property.ASSOCIATIVE, Property.COMPACT)
                                .get(trial % 7)
                    }
                    : new Property[0];
            Grid full = Grid.of(
                    required.length > 0 && n > 3
                            ? Catalogue.serving(n)
                                    .get(dice.below(Catalogue.serving(n).size()))
                                    .square(n)
                            : RandomSquare.find(n, 0, dice));
            int[] cells = dice.shuffle(IntStream.range(0, n * n).toArray());
            Set<Integer> shown = Arrays.stream(cells)
                    .limit(dice.below(3) + (n == 3 ? 1 : n == 4 ? 4 : 10))
                    .boxed()
                    .collect(Collectors.toSet());
            boolean spoilt = dice.below(3) == 0;
            Grid clues = Grid.of(
                    n,
                    cell -> !shown.contains(cell)
                            ? null
                            : full.at(spoilt && cell == cells[0] ? cells[n * n - 1] : cell));
            int total = (int) Square.magicConstant(n) + (normal ? 0 : dice.below(7));
            int count = new Choco(clues, normal ? n * n : total, total, Set.of(required)).count(10_000);
            Outcome outcome = solve(
                    clues, normal ? Numbers.normal(n) : Numbers.DISTINCT, String.valueOf(total), 10_000, required);
            assertThat(outcome.solutions())
                    .as("trial %d: %s", trial, Grids.text(clues))
                    .hasSize(count);
            assertThat(outcome.exhaustive()).isTrue();
            impossible += count == 0 ? 1 : 0;
        }
        assertThat(impossible).isBetween(50, 350);
    }
}
