package org.magicsquares.algorithm.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.solve.Choco;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.StoredSquare;

class PuzzleMakerTest {

    private static Budget plenty() {
        return new Budget(20_000_000, Duration.ofMinutes(5));
    }

    static Stream<Arguments> ordersAndGrades() {
        return IntStream.rangeClosed(3, 8)
                .boxed()
                .flatMap(n -> Arrays.stream(Difficulty.values())
                        .filter(grade -> n > 3 || grade != Difficulty.HARD)
                        .filter(grade -> grade != Difficulty.TRICKY)
                        .map(grade -> arguments(n, grade)));
    }

    @ParameterizedTest
    @MethodSource("ordersAndGrades")
    void aPuzzleHasOneSolutionAndNeedsItsGrade(int n, Difficulty grade) {
        haveOneSolutionAndNeedTheirGrade(n, grade, 1);
    }

    @ParameterizedTest
    @MethodSource("ordersAndGrades")
    @Sweep
    void everyPuzzleOfASheetHasOneSolutionAndNeedsItsGrade(int n, Difficulty grade) {
        haveOneSolutionAndNeedTheirGrade(n, grade, 4);
    }

    private static void haveOneSolutionAndNeedTheirGrade(int n, Difficulty grade, int count) {
        for (Puzzle puzzle : new PuzzleMaker(n, grade, 7, plenty()).make(count)) {
            Grid clues = puzzle.clues(Progression.NATURAL);
            assertThat(new Choco(clues, Set.of()).count(2)).isEqualTo(1);
            assertThat(Pupil.grade(puzzle)).isEqualTo(grade);
            if (grade != Difficulty.HARD) {
                List<Step> hints = Solver.solve(
                                new Problem(LetteredGrid.of(clues), Numbers.normal(n), null, Set.of(), 1, false),
                                plenty())
                        .steps();
                assertThat(Grids.after(clues, hints).asLists())
                        .isEqualTo(Grid.of(puzzle.solution()).asLists());
                assertThat(hints).extracting(Step::rule).doesNotContain("algebra");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"3, EASY", "3, MEDIUM", "4, HARD"})
    void aFullSheetHasNoTwoAlike(int n, Difficulty grade) {
        assertThat(new PuzzleMaker(n, grade, 1, plenty()).make(60))
                .extracting(puzzle -> Grids.text(puzzle.clues(Progression.NATURAL)))
                .hasSize(60)
                .doesNotHaveDuplicates();
    }

    @Test
    void orderThreeHasNoHardPuzzle() {
        StoredSquare loShu = new StoredSquare(3, new int[] {8, 1, 6, 3, 5, 7, 4, 9, 2});
        assertThat(LongStream.range(1, 512)
                        .mapToObj(blanks -> new Puzzle(loShu, blanks))
                        .filter(puzzle -> new Choco(puzzle.clues(Progression.NATURAL), Set.of()).count(2) == 1)
                        .map(Pupil::grade)
                        .distinct())
                .containsExactlyInAnyOrder(Difficulty.EASY, Difficulty.MEDIUM);
    }

    @Test
    void aSheetPastTheBudgetIsRefused() {
        assertThatThrownBy(() ->
                        new PuzzleMaker(8, Difficulty.HARD, 1, new Budget(100_000, Duration.ofMinutes(5))).make(60))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.waysOut()).contains(Option.COUNT.to()))
                .hasMessageContaining("budget ran out");
    }

    @ParameterizedTest
    @CsvSource({
        "9, EASY, orders 3 to 8",
        "2, EASY, orders 3 to 8",
        "3, HARD, No hard puzzle",
        "3, TRICKY, No tricky puzzle",
        "7, TRICKY, orders 4 to 6"
    })
    void anOrderWithNoPuzzlesIsRefused(int n, Difficulty grade, String why) {
        assertThatThrownBy(() -> new PuzzleMaker(n, grade, 1, plenty())).hasMessageContaining(why);
    }
}
