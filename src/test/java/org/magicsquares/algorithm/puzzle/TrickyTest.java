package org.magicsquares.algorithm.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.solve.Choco;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

class TrickyTest {
    private static final String PLACE = "row (\\d), column (\\d)";
    private static final String LINE = "(?:row \\d|column \\d|the diagonal from the top \\w+)";
    private static final Pattern CHOICES = Pattern.compile("So " + PLACE + " can only be ([^.]*)\\.");
    private static final Pattern TRY = Pattern.compile("Try (\\d+) in " + PLACE);
    private static final Pattern WRITTEN = Pattern.compile("(?:Try|needs|so only) (\\d+) (?:in|fits) " + PLACE + "\\.");
    private static final Pattern NEED =
            Pattern.compile("(" + LINE + ") (needs|needs two that add to|adds to) (-?\\d+)");

    private static Budget plenty() {
        return new Budget(20_000_000, Duration.ofMinutes(5));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6})
    void inASample(int n) {
        new PuzzleMaker(n, Difficulty.TRICKY, 7, plenty()).make(4).forEach(TrickyTest::judge);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6})
    @Sweep
    void inAWholeSheet(int n) {
        new PuzzleMaker(n, Difficulty.TRICKY, 8, plenty()).make(60).forEach(TrickyTest::judge);
    }

    private static void judge(Puzzle puzzle) {
        int n = puzzle.solution().order();
        Grid clues = puzzle.clues(Progression.NATURAL);
        int[] cells = Arrays.stream(clues.toArray(0))
                .flatMapToLong(Arrays::stream)
                .mapToInt(Math::toIntExact)
                .toArray();
        assertThat(new Choco(clues, Set.of()).count(2)).isEqualTo(1);
        assertThat(new PatientPupil(n, cells).finishesWithoutTrials()).isFalse();
        assertThat(Pupil.grade(puzzle)).isEqualTo(Difficulty.HARD);
        assertThat(new PatientPupil(n, cells).finishesWithSingleTrials()).isTrue();

        List<Step> hints = hints(clues, Numbers.normal(n));
        assertThat(hints).extracting(Step::rule).contains("trial").doesNotContain("algebra");
        for (Step hint : hints) {
            if (hint.rule().equals("trial")) {
                replay(hint.text(), n, cells.clone());
            }
            hint.cells()
                    .forEach(cell ->
                            cells[cell.position().row() * n + cell.position().column()] =
                                    cell.value().intValue());
        }
        assertThat(cells).isEqualTo(puzzle.solution().cells());
    }

    private static List<Step> hints(Grid clues, Numbers numbers) {
        return Solver.solve(new Problem(LetteredGrid.of(clues), numbers, null, Set.of(), 1, false), plenty())
                .steps();
    }

    /** Follows a trial's sentences on paper, and checks each figure in them. */
    private static void replay(String text, int n, int[] paper) {
        PatientPupil pupil = new PatientPupil(n, paper);
        CHOICES.matcher(text)
                .results()
                .forEach(choices ->
                        assertThat(choices.group(3)).isEqualTo(Words.join(pupil.fits(cell(choices, 1, n)), "or")));
        MatchResult tried = TRY.matcher(text).results().findFirst().orElseThrow();
        assertThat(pupil.fails(cell(tried, 2, n), Integer.parseInt(tried.group(1))))
                .as(text)
                .isTrue();
        assertThat(text).contains("That rules out " + tried.group(1) + ".");
        assertThat(WRITTEN.matcher(text).results().count()).as(text).isLessThanOrEqualTo(1 + Grader.LONGEST_TRIAL);
        for (String sentence : text.substring(tried.start()).split("(?<=\\.) ")) {
            NEED.matcher(sentence).results().forEach(need -> {
                int sum = Line.all(n).stream()
                        .filter(line -> line.inWords().equals(need.group(1)))
                        .flatMapToInt(line -> Arrays.stream(line.cells(n)))
                        .map(cell -> paper[cell])
                        .sum();
                assertThat(Long.parseLong(need.group(3)))
                        .as(text)
                        .isEqualTo(need.group(2).equals("adds to") ? sum : Square.magicConstant(n) - sum);
            });
            WRITTEN.matcher(sentence)
                    .results()
                    .forEach(written -> paper[cell(written, 2, n)] = Integer.parseInt(written.group(1)));
        }
    }

    private static int cell(MatchResult match, int rowGroup, int n) {
        return (Integer.parseInt(match.group(rowGroup)) - 1) * n + Integer.parseInt(match.group(rowGroup + 1)) - 1;
    }

    /** A player may have found any of the other cells already. */
    @Test
    void theHintsReachTheEndFromAnyCorrectStart() {
        Dice dice = new Dice(1);
        for (Puzzle puzzle : new PuzzleMaker(5, Difficulty.TRICKY, 9, plenty()).make(30)) {
            Grid begun =
                    new Puzzle(puzzle.solution(), puzzle.blanks() & ~(1L << dice.below(25))).clues(Progression.NATURAL);
            assertThat(Grids.after(begun, hints(begun, Numbers.normal(5)))).isEqualTo(Grid.of(puzzle.solution()));
        }
    }

    @Test
    void aTrialSpeaksInThePuzzlesOwnNumbers() {
        Progression tens = new Progression(110, 10);
        Grid clues = new PuzzleMaker(5, Difficulty.TRICKY, 7, plenty())
                .make(1)
                .get(0)
                .clues(tens);
        Numbers numbers = Numbers.of(
                LongStream.rangeClosed(1, 25)
                        .map(tens::term)
                        .mapToObj(BigFraction::of)
                        .toList(),
                5);
        assertThat(hints(clues, numbers).get(2).text())
                .contains(
                        "can only be 110 or 170. Try 110 in row 1, column 5. Then column 5 needs 170 in row 5, column 5.")
                .contains("column 2 needs two that add to 400");
    }
}
