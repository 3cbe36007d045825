package org.magicsquares.algorithm.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.verify.Verifier;

class KnownSquaresTest {
    @ParameterizedTest
    @CsvSource({"8", "12", "16"})
    void aPandiagonalSquareCanStartWithOneAndTwo(int n) {
        assertFits(n, Map.of(0, 1, 1, 2), Property.PANDIAGONAL);
    }

    @Test
    void everyNumberButItsComplementCanStandBesideOneAtOrderEight() {
        for (int second = 2; second < 64; second++) {
            assertFits(8, Map.of(0, 1, 1, second), Property.PANDIAGONAL);
        }
    }

    @Test
    void anOddOrderKeepsItsCentreWhenItsLinesMove() {
        assertFits(15, Map.of(0, 1, 17, 2, 112, 113), Property.ASSOCIATIVE);
    }

    @Test
    void fewerPropertiesAreAdvisedOnlyWhenThereAreSeveral() {
        Grid clues = Grid.of(9, cell -> cell < 2 ? BigFraction.of(cell + 1) : null);
        assertThat(solve(clues, 30_000, Property.PANDIAGONAL).reason())
                .contains("ran out of budget")
                .doesNotContain("fewer");
        assertThat(solve(clues, 30_000, Property.PANDIAGONAL, Property.ASSOCIATIVE)
                        .reason())
                .contains("fewer properties");
    }

    private static void assertFits(int n, Map<Integer, Integer> cells, Property property) {
        Grid clues = Grid.of(n, cell -> cells.containsKey(cell) ? BigFraction.of(cells.get(cell)) : null);
        assertThat(solve(clues, 500_000, property).solutions())
                .as(Grids.text(clues))
                .singleElement()
                .satisfies(solution -> {
                    assertThat(Verifier.verify(solution).normal()).isTrue();
                    assertThat(Verifier.verify(solution).properties()).contains(property);
                    cells.forEach((cell, value) ->
                            assertThat(solution.number(cell).intValue()).isEqualTo(value));
                });
    }

    private static Outcome solve(Grid clues, long nodes, Property... required) {
        return Solver.solve(
                new Problem(LetteredGrid.of(clues), null, null, Set.of(required), 1, false),
                new Budget(nodes, Duration.ofHours(1)));
    }
}
