package org.magicsquares.algorithm.figure;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.figure.puzzle.FigurePuzzle;
import org.magicsquares.algorithm.figure.puzzle.FigurePuzzleMaker;
import org.magicsquares.algorithm.figure.solve.FigureOutcome;
import org.magicsquares.algorithm.figure.solve.FigureProblem;
import org.magicsquares.algorithm.figure.solve.FigureSolver;
import org.magicsquares.algorithm.figure.solve.FigureStep;
import org.magicsquares.algorithm.figure.solve.FigureWorking;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;

/** The contract of every figure in the catalogue. A new one is covered by its entry there, and its counts here. */
class FiguresTest {

    /** The published number of solutions with each total, where turned ones are counted apart. */
    private static final Map<String, Map<Integer, Integer>> COUNTS = Map.of(
            "v-5", Map.of(8, 8, 9, 8, 10, 8),
            "cross-9", Map.of(23, 4608, 24, 3456, 25, 4608, 26, 3456, 27, 4608),
            "triangle-6", Map.of(9, 6, 10, 6, 11, 6, 12, 6),
            "triangle-9", Map.of(17, 96, 19, 192, 20, 288, 21, 192, 23, 96),
            "star-12", Map.of(26, 960),
            "hexagon-19", Map.of(38, 12));

    private static final Map<Figure, FigureOutcome> SOLVED = new ConcurrentHashMap<>();

    static Stream<Named<Figure>> figures() {
        return Figures.ALL.stream().map(figure -> Named.of(figure.id(), figure));
    }

    private static Budget budget() {
        return new Budget(20_000_000, Duration.ofMinutes(1));
    }

    private static FigureOutcome solved(Figure figure) {
        return SOLVED.computeIfAbsent(figure, each -> FigureSolver.solve(FigureProblem.empty(each), 25_000, budget()));
    }

    @ParameterizedTest
    @MethodSource("figures")
    void itsLinesAreStraightAndItsCellsApart(Figure figure) {
        List<Figure.Point> cells = figure.cells();
        assertThat(cells).doesNotHaveDuplicates();
        assertThat(cells.stream().flatMap(cell -> Stream.of(cell.x(), cell.y())))
                .contains(0.0, 1.0)
                .allMatch(each -> each >= 0 && each <= 1);
        assertThat(figure.fewestLinesThroughACell()).isPositive();
        for (List<Integer> line : figure.lines()) {
            Figure.Point first = cells.get(line.get(0));
            Figure.Point last = cells.get(Iterables.getLast(line));
            List<Integer> onTheSegment = IntStream.range(0, figure.size())
                    .boxed()
                    .filter(cell ->
                            first.distanceTo(cells.get(cell)) + cells.get(cell).distanceTo(last)
                                    < first.distanceTo(last) + 0.001)
                    .sorted(Comparator.comparingDouble(cell -> first.distanceTo(cells.get(cell))))
                    .toList();
            assertThat(line).isEqualTo(onTheSegment);
        }
    }

    /** The working says "once more" of them all together. */
    @ParameterizedTest
    @MethodSource("figures")
    void itsSharedCellsAreInEquallyManyLines(Figure figure) {
        assertThat(figure.sharedCells().stream().map(figure::linesThrough).distinct())
                .hasSizeLessThan(2);
    }

    @ParameterizedTest
    @MethodSource("figures")
    void itHasItsPublishedCount(Figure figure) {
        FigureOutcome outcome = solved(figure);
        Map<Integer, Integer> counts = new HashMap<>();
        outcome.solutions()
                .forEach((total, solutions) ->
                        counts.put(total.intValue(), Set.copyOf(solutions).size()));
        assertThat(counts).isEqualTo(COUNTS.get(figure.id()));
        assertThat(outcome.exhaustive()).isTrue();
        outcome.solutions()
                .forEach((total, solutions) ->
                        assertThat(solutions).allMatch(solution -> isMagic(figure, solution, total)));
    }

    private static boolean isMagic(Figure figure, List<BigFraction> cells, BigFraction total) {
        FigureVerdict verdict = FigureVerifier.verify(figure, cells);
        return verdict.magic() && verdict.normal() && total.equals(verdict.total());
    }

    @ParameterizedTest
    @MethodSource("figures")
    void theEasiestAndTheHardestPuzzlesHaveOneAnswer(Figure figure) {
        expectGoodSheet(figure, figure.easyClues(), 12, 1);
        expectGoodSheet(figure, figure.fewestClues(), 3, 1);
    }

    @Sweep
    @ParameterizedTest
    @MethodSource("figures")
    void everyCountOfCluesFillsTheLongestSheet(Figure figure) {
        for (int clues = figure.fewestClues(); clues < figure.size(); clues++) {
            expectGoodSheet(figure, clues, 60, clues);
        }
    }

    private static void expectGoodSheet(Figure figure, int clues, int count, long seed) {
        List<FigurePuzzle> puzzles = FigurePuzzleMaker.make(figure, clues, count, seed, budget());
        assertThat(puzzles).hasSize(count).doesNotHaveDuplicates();
        for (FigurePuzzle puzzle : puzzles) {
            FigureProblem problem = new FigureProblem(figure, puzzle.clues(), figure.normalNumbers(), puzzle.total());
            assertThat(puzzle.missing()).hasSize(figure.size() - clues);
            assertThat(FigureSolver.solve(problem, 2, budget()).allSolutions()).containsExactly(puzzle.solution());
            if (clues >= figure.easyClues()) {
                assertThat(FigureWorking.of(problem).needsOnlyLastBlanks()).isTrue();
            }
        }
    }

    @Sweep
    @ParameterizedTest
    @MethodSource("figures")
    void withOneClueFewerThanItsFewestNoPuzzleHasOneAnswer(Figure figure) {
        Set<Integer> cells = ContiguousSet.closedOpen(0, figure.size());
        for (Set<Integer> given : Sets.combinations(cells, figure.fewestClues() - 1)) {
            for (List<List<BigFraction>> solutions : solved(figure).solutions().values()) {
                Map<List<BigFraction>, Long> answersByClues = solutions.stream()
                        .collect(Collectors.groupingBy(
                                solution -> given.stream().map(solution::get).toList(), Collectors.counting()));
                assertThat(answersByClues.values()).as("cells %s", given).doesNotContain(1L);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("figures")
    void itsOpenTasksHaveEachTotalOnce(Figure figure) {
        List<BigFraction> totals = solved(figure).totals();
        List<FigurePuzzle> tasks = FigurePuzzleMaker.make(figure, 0, totals.size(), 5, budget());
        assertThat(tasks).extracting(FigurePuzzle::total).isEqualTo(totals);
        assertThat(tasks)
                .allMatch(task ->
                        task.missing().size() == figure.size() && isMagic(figure, task.solution(), task.total()));
    }

    @ParameterizedTest
    @MethodSource("figures")
    void theSolverAgreesWithTheListOfSolutions(Figure figure) {
        expectAgreement(figure, 25);
    }

    @Sweep
    @ParameterizedTest
    @MethodSource("figures")
    void theSolverAgreesWithTheListOfSolutionsOnManyMore(Figure figure) {
        expectAgreement(figure, 2_000);
    }

    /** The clues are as a child leaves them: part of an answer, and sometimes a wrong number or a wrong total. */
    private static void expectAgreement(Figure figure, int problems) {
        Random random = new Random(figure.size());
        for (int k = 0; k < problems; k++) {
            List<List<BigFraction>> all = solved(figure).allSolutions();
            List<BigFraction> answer = all.get(random.nextInt(all.size()));
            List<BigFraction> clues = new ArrayList<>(answer);
            double blankShare = 0.8 * random.nextDouble();
            clues.replaceAll(clue -> random.nextDouble() < blankShare ? null : clue);
            if (random.nextInt(3) == 0) {
                clues.set(random.nextInt(clues.size()), Exact.of(1 + random.nextInt(figure.size())));
            }
            BigFraction total = FigureVerifier.verify(figure, answer).total().add(random.nextInt(5) == 0 ? 1 : 0);
            expectAgreement(
                    new FigureProblem(figure, clues, figure.normalNumbers(), random.nextBoolean() ? total : null));
        }
    }

    private static void expectAgreement(FigureProblem problem) {
        List<BigFraction> clues = problem.clues();
        List<List<BigFraction>> expected = solved(problem.figure()).solutions().entrySet().stream()
                .filter(each -> problem.total() == null || each.getKey().equals(problem.total()))
                .flatMap(each -> each.getValue().stream())
                .filter(solution -> IntStream.range(0, clues.size())
                        .allMatch(cell ->
                                clues.get(cell) == null || clues.get(cell).equals(solution.get(cell))))
                .toList();
        FigureOutcome outcome = FigureSolver.solve(problem, 25_000, budget());
        assertThat(Set.copyOf(outcome.allSolutions())).as("%s", problem).isEqualTo(Set.copyOf(expected));
        assertThat(outcome.reason() != null).as("%s", problem).isEqualTo(expected.isEmpty());
        for (FigureStep step : outcome.steps()) {
            step.cells()
                    .forEach((cell, number) -> assertThat(expected)
                            .as(step.text())
                            .allMatch(solution -> solution.get(cell).equals(number)));
        }
    }
}
