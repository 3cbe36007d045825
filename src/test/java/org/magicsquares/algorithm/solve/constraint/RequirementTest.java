package org.magicsquares.algorithm.solve.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.theorem.Theorem;
import org.magicsquares.algorithm.verify.Verifier;

/** The contract that every requirement keeps. */
class RequirementTest {
    @ParameterizedTest
    @EnumSource
    void itsGroupsHaveTheirShareExactlyWhenTheVerifierFindsTheProperty(Requirement requirement) {
        Set<Boolean> seen = new HashSet<>();
        for (int n = 3; n <= 12; n++) {
            for (Construction construction : Catalogue.serving(n)) {
                Grid grid = Grid.of(construction.square(n));
                Set<Property> required = Set.of(requirement.property());
                boolean shared =
                        Theorem.against(required, n, Theorem.Scope.ANY_NUMBERS).isEmpty()
                                && Stream.of(Groups.of(n, required))
                                        .allMatch(group -> 2
                                                        * Arrays.stream(group)
                                                                .map(cell -> grid.number(cell)
                                                                        .intValue())
                                                                .sum()
                                                == group.length * (grid.size() + 1));
                assertThat(shared)
                        .as("%s %d", construction.id(), n)
                        .isEqualTo(Verifier.confirms(grid, BigFraction.of(Square.magicConstant(n)), required));
                seen.add(shared);
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "ULTRAMAGIC, 8",
        "ULTRAMAGIC, 9",
        "ULTRAMAGIC, 12",
        "FRANKLIN, 8",
        "FRANKLIN, 16",
        "MOST_PERFECT, 12",
        "CONCENTRIC, 10",
        "QUADRANTS, 12"
    })
    void anEmptyGridIsSolvedByAConstructionBeforeAnySearch(Property property, int n) {
        Problem problem = new Problem(LetteredGrid.of(Grids.empty(n)), null, null, Set.of(property), 1, false);
        assertThat(Solver.solve(problem, new Budget(300_000, Duration.ofMinutes(5)))
                        .solutions())
                .singleElement()
                .matches(
                        square -> Verifier.confirms(square, BigFraction.of(Square.magicConstant(n)), Set.of(property)));
    }

    @Test
    void aPropertyWithNoRequirementIsRefusedAndNeverIgnored() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        new Problem(LetteredGrid.of(Grids.empty(4)), null, null, Set.of(Property.BIMAGIC), 1, false))
                .withMessageContaining("BIMAGIC");
    }
}
