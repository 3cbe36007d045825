package org.magicsquares.algorithm.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Property;
import tools.jackson.databind.JsonNode;

class CountTest {
    private static Outcome solve(Problem problem) {
        return Solver.solve(problem, new Budget(20_000_000, Duration.ofMinutes(5)));
    }

    /** Lists with repeats, clues with symmetry, pools with spare numbers and letters each count in their own way. */
    @Test
    void aCountIsTheLengthOfTheList() {
        Dice dice = new Dice(4);
        Grid passion = Grids.parse("1 14 14 4; 11 7 6 9; 8 10 10 5; 13 2 3 15");
        Grid twos = Grids.parse("1 2 3; 4 2 0; 1 2 3");
        int solved = 0;
        for (int trial = 0; trial < 160; trial++) {
            Grid full = List.of(
                            passion,
                            twos,
                            Grid.of(RandomSquare.find(3, 0, dice)),
                            Grid.of(RandomSquare.find(4, 0, dice)))
                    .get(trial % 4);
            int n = full.order();
            Grid clues = Grid.of(n, cell -> dice.below(n == 3 ? 9 : 5) == 0 ? full.at(cell) : null);
            boolean listed = trial % 4 < 2 || dice.below(2) == 0;
            boolean upToSymmetry = dice.below(2) == 0;
            boolean lettered = !upToSymmetry && listed && clues.isBlank(0) && dice.below(2) == 0;
            Problem problem = new Problem(
                    new LetteredGrid(clues, lettered ? Map.of(0, Linear.of('x')) : Map.of()),
                    listed ? Numbers.of(full.clues(), n) : Numbers.DISTINCT,
                    listed ? null : BigFraction.of(n == 3 ? 30 : 35),
                    Set.of(),
                    100_000,
                    upToSymmetry);
            Outcome all = solve(problem);
            Outcome counted = solve(problem.withGoal(Problem.Goal.COUNT));
            assertThat(counted.count())
                    .as("%s", problem)
                    .isEqualTo(all.solutions().size());
            assertThat(counted.exhaustive()).as("%s", problem).isTrue();
            assertThat(counted.solutions()).hasSizeLessThanOrEqualTo(1);
            solved += all.solutions().size() > 1 ? 1 : 0;
        }
        assertThat(solved).isGreaterThan(50);
    }

    /** Each property keeps its own set of exchanges of rows and columns. */
    @ParameterizedTest
    @CsvSource({"4, PANDIAGONAL, 0", "4, ASSOCIATIVE, 0", "4, QUADRANTS, 0", "4, COMPACT, 0", "5, ULTRAMAGIC, 0"})
    void soItIsWithARequiredProperty(int n, Property required, int centre) {
        Grid clues = Grid.of(n, cell -> centre > 0 && cell == n * n / 2 ? BigFraction.of(centre) : null);
        for (boolean upToSymmetry : List.of(false, true)) {
            Problem problem = new Problem(
                    LetteredGrid.of(clues), Numbers.normal(n), null, Set.of(required), 10_000, upToSymmetry);
            assertThat(solve(problem.withGoal(Problem.Goal.COUNT)).count())
                    .isPositive()
                    .isEqualTo(solve(problem).solutions().size());
        }
    }

    @Test
    @Sweep
    void soItIsWithThousandsOfSolutions() {
        soItIsWithARequiredProperty(5, Property.PANDIAGONAL, 13);
    }

    @Test
    void theAssociativeSquaresOfOrderFive() {
        JsonNode result = Application.with()
                .post("/squares/solve?n=5&require=associative&upToSymmetry=true&countOnly=true", "")
                .ok();
        assertThat(result.get("count").asInt()).isEqualTo(48_544);
        assertThat(result.get("exhaustive").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "n=4&limit=5, 7040, true",
        "n=4&upToSymmetry=true, 880, true",
        "n=3&numbers=distinct, 1, false",
        "n=4&numbers=any, 1, false"
    })
    void noneIsListed(String query, int count, boolean exhaustive) {
        JsonNode result = Application.with()
                .post("/squares/solve?countOnly=true&" + query, "")
                .ok();
        assertThat(result.get("count").asInt()).isEqualTo(count);
        assertThat(result.get("exhaustive").asBoolean()).isEqualTo(exhaustive);
        assertThat(result.get("status").asString()).isEqualTo("solved");
        assertThat(result.get("solutions")).isEmpty();
    }
}
