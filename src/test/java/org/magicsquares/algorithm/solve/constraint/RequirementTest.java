package org.magicsquares.algorithm.solve.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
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
                boolean shared = requirement
                        .groups(n)
                        .allMatch(group -> 2
                                        * Arrays.stream(group)
                                                .map(cell -> grid.number(cell).intValue())
                                                .sum()
                                == group.length * (grid.size() + 1));
                assertThat(shared)
                        .as("%s %d", construction.id(), n)
                        .isEqualTo(Verifier.verify(grid).properties().contains(requirement.property()));
                if (shared) {
                    assertThatCode(() -> Requirement.requirePossible(Set.of(requirement.property()), grid.order()))
                            .doesNotThrowAnyException();
                }
                seen.add(shared);
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void aPropertyWithNoRequirementIsRefusedAndNeverIgnored() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Problem(Grids.empty(4), null, null, Set.of(Property.BIMAGIC), 1))
                .withMessageContaining("BIMAGIC");
    }
}
