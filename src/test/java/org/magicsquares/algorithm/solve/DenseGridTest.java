package org.magicsquares.algorithm.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.verify.Verifier;

/** Grids that only the beam search completes. */
class DenseGridTest {
    @ParameterizedTest(name = "order {0}, {1}% full")
    @CsvSource({"12, 50", "15, 60", "20, 70", "30, 60"})
    void completesAGridDugFromARandomSquare(int n, int percent) {
        Grid full = random(n, 0, 1);
        assertCompletes(full, dug(full, percent, 1), null, Set.of());
    }

    @Sweep
    @Test
    void completesEveryGridUpToThreeFifthsFull() {
        for (int n = 12; n <= 30; n += 3) {
            for (int percent = 30; percent <= 60; percent += 15) {
                Grid full = random(n, 0, percent);
                assertCompletes(full, dug(full, percent, n), Numbers.normal(n), Set.of());
            }
        }
    }

    @Test
    void completesAListOfPrimes() {
        Grid full = PrimeSquare.find(12, Set.of(), budget(20_000_000)).orElseThrow();
        assertCompletes(full, dug(full, 45, 1), Numbers.of(full.clues(), 12), Set.of());
    }

    @Test
    void completesAListOfFractions() {
        Grid whole = random(12, 0, 2);
        Grid full = Grid.of(12, cell -> whole.number(cell).subtract(50).divide(7));
        assertCompletes(full, dug(full, 50, 2), Numbers.of(full.clues(), 12), Set.of());
    }

    @Test
    void meetsATotalThatNoProgressionHas() {
        Grid full = random(12, 5, 3);
        Grid clues = dug(full, 50, 3);
        BigFraction total = BigFraction.of(Square.magicConstant(12) + 5);
        Grid solution = solve(clues, null, total, Set.of(), 1).solutions().get(0);
        assertThat(Verifier.confirms(solution, total, Set.of())).isTrue();
        assertThat(solution.clues()).doesNotHaveDuplicates().allMatch(cell -> cell.signum() > 0);
        assertKeeps(clues, solution);
    }

    /** The full square comes from eight odd clues, so that it is none of the catalogue's. */
    @ParameterizedTest
    @CsvSource({"ASSOCIATIVE, 16, 35", "QUADRANTS, 12, 50"})
    void completesAGridWithARequirement(Property property, int n, int percent) {
        Grid start = Grid.of(n, cell -> cell % 7 == 0 && cell < 56 ? BigFraction.of(3 + cell * 2) : null);
        Grid full = solve(start, Numbers.normal(n), null, Set.of(property), 1)
                .solutions()
                .get(0);
        assertCompletes(full, dug(full, percent, 4), Numbers.normal(n), Set.of(property));
    }

    @Test
    void findsManyDifferentSolutionsAndClaimsNoEnd() {
        Grid clues = dug(random(15, 0, 5), 50, 5);
        Outcome outcome = solve(clues, null, null, Set.of(), 5);
        assertThat(outcome.solutions()).hasSize(5).doesNotHaveDuplicates().allSatisfy(each -> assertKeeps(clues, each));
        assertThat(outcome.exhaustive()).isFalse();
    }

    /** Floating point that differed between processors or JDKs would show here. */
    @Test
    void takesTheSameCourseOnEveryMachine() {
        Budget budget = budget(20_000_000);
        Outcome outcome = Solver.solve(
                new Problem(LetteredGrid.of(dug(random(15, 0, 6), 60, 6)), null, null, Set.of(), 1, false), budget);
        assertThat(List.of((long) Grids.text(outcome.solutions().get(0)).hashCode(), budget.spent()))
                .containsExactly(-1899787073L, 135595L);
    }

    @Test
    void stopsSoonAfterItsBudget() {
        Budget budget = budget(400_000);
        Outcome outcome = Solver.solve(
                new Problem(LetteredGrid.of(dug(random(20, 0, 7), 79, 7)), null, null, Set.of(), 1, false), budget);
        assertThat(outcome.status()).isEqualTo(Outcome.Status.UNDECIDED);
        assertThat(budget.spent()).isLessThan(450_000);
    }

    private static void assertCompletes(Grid full, Grid clues, Numbers numbers, Set<Property> required) {
        List<Grid> solutions = solve(clues, numbers, null, required, 1).solutions();
        assertThat(solutions).as(Grids.text(clues)).hasSize(1);
        assertThat(Verifier.verify(solutions.get(0)).magic()).isTrue();
        assertThat(solutions.get(0).clues()).containsExactlyInAnyOrderElementsOf(full.clues());
        assertThat(Verifier.confirms(
                        solutions.get(0), Verifier.verify(full).sums().commonest(), required))
                .isTrue();
        assertKeeps(clues, solutions.get(0));
    }

    private static void assertKeeps(Grid clues, Grid solution) {
        assertThat(IntStream.range(0, clues.size()))
                .allMatch(cell -> clues.isBlank(cell) || clues.at(cell).equals(solution.at(cell)));
    }

    private static Outcome solve(Grid clues, Numbers numbers, BigFraction sum, Set<Property> required, int limit) {
        return Solver.solve(
                new Problem(LetteredGrid.of(clues), numbers, sum, required, limit, false), budget(20_000_000));
    }

    private static Grid random(int n, int surplus, long seed) {
        return Grid.of(RandomSquare.find(n, surplus, new Dice(seed)));
    }

    private static Grid dug(Grid full, int percent, long seed) {
        int[] turns = new Dice(-seed).shuffle(IntStream.range(0, full.size()).toArray());
        return Grid.of(full.order(), cell -> turns[cell] < full.size() * percent / 100 ? full.at(cell) : null);
    }

    private static Budget budget(long nodes) {
        return new Budget(nodes, Duration.ofHours(1));
    }
}
