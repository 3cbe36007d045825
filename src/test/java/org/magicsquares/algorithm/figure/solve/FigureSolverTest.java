package org.magicsquares.algorithm.figure.solve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.figure.FigureVerifier;
import org.magicsquares.algorithm.figure.Figures;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;

class FigureSolverTest {

    private static final Figure TRIANGLE = Figures.named("triangle-6");

    private static List<BigFraction> numbers(String listed) {
        return Stream.of(listed.split(" "))
                .map(each -> each.equals("?") ? null : BigFraction.parse(each))
                .toList();
    }

    private static Budget budget() {
        return new Budget(20_000_000, Duration.ofMinutes(1));
    }

    private static FigureOutcome solve(String id, String clues, Integer total) {
        Figure figure = Figures.named(id);
        FigureProblem problem = new FigureProblem(
                figure, numbers(clues), figure.normalNumbers(), total == null ? null : Exact.of(total));
        return FigureSolver.solve(problem, 100, budget());
    }

    @Test
    void theCornersExplainTheTrianglesTotals() {
        assertThat(solve("triangle-6", "? ? ? ? ? ?", null).steps())
                .extracting(FigureStep::text)
                .containsExactly("Add up all 3 lines. That counts every number once, which makes 21."
                        + " It counts the shared cells 1, 3 and 5 once more."
                        + " Those cells add to at least 6 and at most 15, so the lines together add to at least 27 and at most 36."
                        + " So the total can only be from 9 to 12.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            triangle-6 | 1 6 2 4 ? ?             |    | total last-blank last-blank
            triangle-6 | 1 ? 2 ? 3 ?             |    | shared-cells last-blank last-blank last-blank
            triangle-6 | ? 6 ? 4 ? ?             | 9  | shared-cells only-fit last-blank last-blank last-blank
            v-5        | 1 ? ? ? 2               | 9  | shared-cells last-blank last-blank
            v-5        | 1 5 ? 4 2               |    | last-number total
            star-12    | ? ? ? ? ? ? ? ? ? ? ? ? |    | shared-cells
            """)
    void theSimplestRuleComesFirst(String id, String clues, Integer total, String rules) {
        assertThat(solve(id, clues, total).steps()).extracting(FigureStep::rule).containsExactly(rules.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            triangle-6 | ? ? ? ? ? ?       | 13 | at most 36. But 3 lines of 13 make 39.
            triangle-6 | 1 ? 1 ? ? ?       |    | Cell 3 holds 1, which is already in cell 1.
            triangle-6 | 7 ? ? ? ? ?       |    | Cell 1 holds 7, which is not one of the numbers 1 to 6.
            triangle-6 | 1 2 3 ? ? ?       | 9  | The line of cells 1, 2 and 3 adds to 6, but must add to 9.
            triangle-6 | 1 4 ? ? ? ?       | 9  | So cell 3 would be 4, which is already in cell 2.
            triangle-9 | ? ? ? ? ? ? ? ? ? | 18 | the lines do not all add to 18.
            v-5        | ? ? 2 ? ?         |    | add to 17. That cannot be shared equally among 2 lines of whole numbers.
            """)
    void anImpossibleFigureSaysWhy(String id, String clues, Integer total, String reason) {
        FigureOutcome outcome = solve(id, clues, total);
        assertThat(outcome.status()).isEqualTo(Outcome.Status.IMPOSSIBLE);
        assertThat(outcome.reason()).endsWith(reason);
    }

    @Test
    void wholeNumbersHaveAWholeTotal() {
        FigureProblem problem =
                new FigureProblem(TRIANGLE, numbers("? ? ? ? ? ?"), TRIANGLE.normalNumbers(), BigFraction.of(19, 2));
        assertThat(FigureSolver.solve(problem, 1, budget()).reason()).isEqualTo("Whole numbers cannot add to 9.5.");
    }

    @Test
    void aLimitCutsTheSolutionsButNotTheTotals() {
        FigureOutcome one = FigureSolver.solve(FigureProblem.empty(TRIANGLE), 1, budget());
        assertThat(one.allSolutions()).hasSize(1);
        assertThat(one.totals()).isEqualTo(numbers("9 10 11 12"));
        assertThat(one.exhaustive()).isFalse();
        assertThat(FigureSolver.solve(FigureProblem.empty(TRIANGLE), 24, budget())
                        .exhaustive())
                .isTrue();
    }

    @Test
    void aSpentBudgetProvesNothing() {
        Budget little = new Budget(5, Duration.ofMinutes(1));
        FigureOutcome outcome = FigureSolver.solve(FigureProblem.empty(Figures.named("hexagon-19")), 1, little);
        assertThat(outcome.status()).isEqualTo(Outcome.Status.UNDECIDED);
        assertThat(outcome.exhaustive()).isFalse();
    }

    /** Lines of different lengths do not stay equal when every number is raised, so these counts are not those of 1 to 19. */
    @Test
    void theHexagonOfMinusNineToNineAddsToZero() {
        Figure hexagon = Figures.named("hexagon-19");
        List<BigFraction> list =
                IntStream.rangeClosed(-9, 9).mapToObj(Exact::of).toList();
        FigureOutcome outcome = FigureSolver.solve(
                new FigureProblem(hexagon, FigureProblem.empty(hexagon).clues(), list, null), 3, budget());
        assertThat(outcome.totals()).containsExactly(BigFraction.ZERO);
        assertThat(outcome.allSolutions())
                .hasSize(3)
                .allMatch(each -> FigureVerifier.verify(hexagon, each).magic());
    }

    @Test
    void anyListHasTheSolutionsThatTryingEveryOrderFinds() {
        Random random = new Random(6);
        int solvable = 0;
        for (int k = 0; k < 40; k++) {
            Figure figure = k % 2 == 0 ? TRIANGLE : Figures.named("v-5");
            int denominator = 1 + random.nextInt(3);
            List<BigFraction> list = random.ints(-3, 5)
                    .distinct()
                    .limit(figure.size())
                    .mapToObj(each -> BigFraction.of(each, denominator))
                    .toList();
            List<List<BigFraction>> expected = Collections2.permutations(list).stream()
                    .filter(cells -> figure.lines().stream()
                                    .map(line -> Exact.sum(Lists.transform(line, cells::get)))
                                    .distinct()
                                    .count()
                            == 1)
                    .toList();
            FigureProblem problem =
                    new FigureProblem(figure, FigureProblem.empty(figure).clues(), list, null);
            assertThat(FigureSolver.solve(problem, 1000, budget()).allSolutions())
                    .containsExactlyInAnyOrderElementsOf(expected);
            solvable += expected.isEmpty() ? 0 : 1;
        }
        assertThat(solvable).isBetween(5, 39);
    }
}
