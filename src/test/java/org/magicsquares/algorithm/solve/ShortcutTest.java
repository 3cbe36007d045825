package org.magicsquares.algorithm.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;

class ShortcutTest {
    private static Outcome solve(Grid clues, Property required) {
        return Solver.solve(
                new Problem(LetteredGrid.of(clues), Numbers.normal(clues.order()), null, Set.of(required), 2, false),
                new Budget(20_000_000, Duration.ofMinutes(5)));
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 12, 16, 20, 40})
    void foldingMakesAnAssociativeSquarePandiagonalAndIsItsOwnInverse(int n) {
        Shortcut fold = Shortcut.allFor(Set.of(Property.PANDIAGONAL), n).get(0);
        Grid associative = Grid.of(Catalogue.auto(n).square(n));
        Grid folded = fold.arrange(associative);
        assertThat(Verifier.confirms(
                        folded,
                        BigFraction.of(Square.magicConstant(n)),
                        Set.of(Property.PANDIAGONAL, Property.QUADRANTS)))
                .isTrue();
        assertThat(fold.arrange(folded)).isEqualTo(associative);
    }

    /** The clues are the first numbers, side by side, which no construction has. */
    @ParameterizedTest
    @CsvSource({"16, PANDIAGONAL", "20, PANDIAGONAL", "17, ASSOCIATIVE", "39, ASSOCIATIVE", "40, ASSOCIATIVE"})
    void aLargeGridIsCompletedFromAFewClues(int n, Property required) {
        Grid clues = Grid.of(n, cell -> cell < 5 ? BigFraction.of(cell + 1) : null);
        assertThat(solve(clues, required).solutions()).hasSize(2).allSatisfy(square -> {
            Verdict verdict = Verifier.verify(square);
            assertThat(verdict.magic() && verdict.normal()).isTrue();
            assertThat(verdict.properties()).contains(required);
            assertThat(square.clues()).startsWith(clues.clues().toArray(BigFraction[]::new));
        });
    }

    /** 1 and 2 are half a diagonal apart, where a folded square would have 1 and 144. */
    @Test
    void aShortcutThatFailsProvesNothing() {
        Map<Integer, BigFraction> clues = Map.of(0, BigFraction.ONE, 6 * 12 + 6, BigFraction.of(2));
        Problem problem = new Problem(
                LetteredGrid.of(Grid.of(12, clues::get)),
                Numbers.normal(12),
                null,
                Set.of(Property.PANDIAGONAL),
                1,
                false);
        assertThat(Solver.solve(problem, new Budget(800_000, Duration.ofMinutes(5)))
                        .status())
                .isNotEqualTo(Outcome.Status.IMPOSSIBLE);
    }
}
