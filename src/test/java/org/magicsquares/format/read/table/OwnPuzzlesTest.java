package org.magicsquares.format.read.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.Easing;
import org.magicsquares.algorithm.puzzle.ExerciseMaker;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.line.Expected;

/** The edges of a puzzle that the service makes are cells, however much they look like margins. */
class OwnPuzzlesTest {
    private static final int PUZZLES_PER_SHEET = 20;

    static Stream<SheetRules> sheets() {
        return Stream.of(
                sheet(3, NumberKind.WHOLE, null, Operation.SUM),
                sheet(4, NumberKind.CONSECUTIVE, null, Operation.SUM),
                // These have clues enough to fill two edges, and blanks enough to leave the lines inside them open.
                sheet(4, NumberKind.CONSECUTIVE, 9, Operation.SUM),
                sheet(4, NumberKind.CONSECUTIVE, 10, Operation.SUM),
                sheet(4, NumberKind.WHOLE, 10, Operation.SUM),
                sheet(4, NumberKind.WHOLE, 11, Operation.SUM),
                sheet(4, NumberKind.INTEGERS, 10, Operation.SUM),
                sheet(4, NumberKind.WHOLE, 10, Operation.PRODUCT),
                sheet(5, NumberKind.WHOLE, 16, Operation.SUM));
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void aSampleIsReadBackAsItself(SheetRules rules) throws IOException {
        assertThat(misread(rules, 2)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("sheets")
    @Sweep
    void manyAreReadBackAsThemselves(SheetRules rules) throws IOException {
        assertThat(misread(rules, 250)).isEmpty();
    }

    private static List<String> misread(SheetRules rules, int seeds) throws IOException {
        Expected expected = new Expected(Expected.Kind.PUZZLE, null).with(rules.operation());
        List<String> misread = new ArrayList<>();
        for (int seed = 0; seed < seeds; seed++) {
            for (Grid puzzle : puzzles(rules, seed)) {
                String text = Grids.text(puzzle);
                String csv = text.replace("; ", "\n").replace(' ', ',').replace("?", "");
                for (String body : List.of(text, csv)) {
                    String read = readBack(body, expected);
                    if (!read.equals(text)) {
                        misread.add(body.replace('\n', '¶') + " => " + read);
                    }
                }
            }
        }
        return misread;
    }

    private static String readBack(String body, Expected expected) throws IOException {
        try {
            return Grids.text(
                    Bodies.read(Bodies.typed(body), expected, Bodies.LIMITS).grid());
        } catch (Refusal refusal) {
            return refusal.detail();
        }
    }

    private static List<Grid> puzzles(SheetRules rules, long seed) {
        Budget budget = new Budget(200_000_000, Duration.ofMinutes(5));
        if (rules.isSearched()) {
            return new PuzzleMaker(rules.order(), rules.difficulty(), seed, budget)
                    .make(PUZZLES_PER_SHEET).stream()
                            .map(puzzle -> puzzle.clues(rules.run()))
                            .toList();
        }
        return new ExerciseMaker(rules, seed, budget, null)
                .make(PUZZLES_PER_SHEET).stream()
                        .map(exercise -> exercise.given().numbers())
                        .toList();
    }

    private static SheetRules sheet(int order, NumberKind numbers, Integer clues, Operation operation) {
        Easing easing = new Easing(clues, null, null, null);
        return new SheetRules(
                order, Difficulty.EASY, numbers, Progression.NATURAL, null, true, false, easing, operation);
    }
}
