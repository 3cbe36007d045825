package org.magicsquares.algorithm.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Property;

/** No solution repeats a number unless the clues or the sums force that. */
class FreeBlanksTest {
    private static Outcome solve(
            LetteredGrid clues, Numbers numbers, BigFraction sum, int limit, Property... required) {
        return Solver.solve(
                new Problem(clues, numbers, sum, Set.of(required), limit, false),
                new Budget(20_000_000, Duration.ofMinutes(5)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1/2 ? ?; ? 1/3 ?; ? ? ? | 1
            2 ? ?; ? ? ?; ? ? 3     | 15/2
            """)
    void closeCluesGetFinerNumbersOfTheirOwnSign(String clues, String sum) {
        Outcome outcome = solve(LetteredGrid.of(Grids.parse(clues)), null, Grids.number(sum), 1);
        assertThat(outcome.solutions().get(0).clues()).doesNotHaveDuplicates().allMatch(cell -> cell.signum() > 0);
        assertThat(outcome.notes()).anyMatch(note -> note.contains("no end of other solutions"));
    }

    @Test
    void inASample() {
        dugFromMagicSquares(60);
    }

    @Test
    @Sweep
    void inManyGrids() {
        dugFromMagicSquares(600);
    }

    /** The square that a grid was dug from shows that it needs no repeat. Some cells become letters. */
    private static void dugFromMagicSquares(int count) {
        Dice dice = new Dice(30);
        for (int trial = 0; trial < count; trial++) {
            int n = trial % 20 == 0 ? 12 : 3 + dice.below(3);
            Grid whole = Grid.of(RandomSquare.find(n, 0, dice));
            BigFraction unit = BigFraction.of(dice.below(4) == 0 ? -1 : 1, 1 + dice.below(10));
            BigFraction origin = BigFraction.of(dice.below(n * n));
            int kept = dice.below(70);
            IntFunction<BigFraction> number =
                    cell -> whole.number(cell).subtract(origin).multiply(unit);
            Grid clues = Grid.of(n, cell -> dice.below(100) < kept ? number.apply(cell) : null);
            Map<Integer, Linear> letters = new TreeMap<>();
            clues.blanks()
                    .filter(cell -> dice.below(4) == 0)
                    .limit(trial % 3 * 20L)
                    .forEach(cell -> letters.put(
                            cell, Linear.of((char) ('a' + dice.below(26))).plus(Linear.of(number.apply(cell)))));
            BigFraction total = dice.below(2) == 0
                    ? null
                    : Exact.sum(IntStream.range(0, n).mapToObj(number).toList());
            Outcome outcome = solve(new LetteredGrid(clues, letters), Numbers.ANY, total, 5);
            assertThat(outcome.solutions())
                    .as("%s with %s", Grids.text(clues), letters)
                    .hasSize(outcome.exhaustive() ? 1 : 5)
                    .allSatisfy(square -> assertThat(square.clues()).doesNotHaveDuplicates());
            assertThat(outcome.notes()).noneMatch(note -> note.contains("not magic"));
        }
    }

    @Test
    void theLargestGridHasRoomForDifferentNumbers() {
        Grid clues = Grid.of(40, cell -> cell == 0 ? BigFraction.of(1, 2) : null);
        assertThat(solve(LetteredGrid.of(clues), null, BigFraction.ONE, 1)
                        .solutions()
                        .get(0)
                        .clues())
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.5 ? ?; ? 0.5 ?; ? ? ?               | 3  | The clues repeat a number
            1.5 ? ?; ? 2 ?; ? ? ?                 | 9  |
            1.5 ? ?; ? 2 ?; 1 ? ?                 | 7  | The sums force a number to repeat
            0.5 0.5 ? ?; ? ? ? ?; ? ? ? ?; ? ? ? ? | 15 | The clues repeat a number
            """)
    void onlyForcedRepeatsAreLeftAndANoteNamesTheirCause(String clues, int different, String cause) {
        Outcome outcome = solve(LetteredGrid.of(Grids.parse(clues)), Numbers.ANY, null, 20);
        assertThat(outcome.solutions())
                .isNotEmpty()
                .allSatisfy(square -> assertThat(Set.copyOf(square.clues())).hasSize(different));
        assertThat(outcome.notes().stream()
                        .filter(note -> note.contains("not magic"))
                        .map(note -> note.split(",")[0]))
                .containsExactlyElementsOf(Stream.ofNullable(cause).toList());
    }

    @Test
    void aNoteSaysWhetherThereAreOtherSolutions() {
        LetteredGrid empty = LetteredGrid.of(Grids.empty(3));
        assertThat(solve(empty, Numbers.normal(3), null, 7).notes()).containsExactly("There are other solutions too.");
        assertThat(solve(empty, Numbers.normal(3), null, 8).notes()).isEmpty();
        assertThat(solve(empty, Numbers.DISTINCT, BigFraction.of(9), 1).notes().get(0))
                .endsWith("at least 15, so zero and negative numbers were allowed.");
    }
}
