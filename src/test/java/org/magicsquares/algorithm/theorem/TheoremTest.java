package org.magicsquares.algorithm.theorem;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;

/** Holds the theorems to all the squares of orders 3 and 4, to the catalogue, and to exact algebra. */
class TheoremTest {
    private static final List<Set<Property>> ONES_AND_PAIRS = Stream.of(1, 2)
            .flatMap(size -> Sets.combinations(EnumSet.allOf(Property.class), size).stream())
            .toList();

    private static Set<Property> propertiesOf(Grid square) {
        Verdict verdict = Verifier.verify(square);
        Set<Property> properties = Sets.newEnumSet(verdict.properties(), Property.class);
        if (Verifier.confirms(square, verdict.sums().commonest(), Set.of(Property.QUADRANTS))) {
            properties.add(Property.QUADRANTS);
        }
        return properties;
    }

    private static void agreeWith(Stream<Grid> squares, int n) {
        for (Set<Property> properties : squares.map(TheoremTest::propertiesOf).collect(Collectors.toSet())) {
            assertThat(Implications.of(properties, n)).as("order %d", n).isEqualTo(properties);
            assertThat(Theorem.against(properties, n, Theorem.Scope.EVENLY_SPACED))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 8", "4, 7040"})
    void noneIsContradictedByAnySquareOfASmallOrder(int n, int count) {
        List<Grid> all = Solver.solve(
                        new Problem(LetteredGrid.of(Grids.empty(n)), Numbers.normal(n), null, Set.of(), 10_000, false),
                        new Budget(20_000_000, Duration.ofMinutes(5)))
                .solutions();
        assertThat(all).hasSize(count);
        agreeWith(all.stream(), n);
    }

    @Test
    void noneIsContradictedByAConstruction() {
        IntStream.rangeClosed(5, 24)
                .forEach(n -> agreeWith(Catalogue.serving(n).stream().map(each -> Grid.of(each.square(n))), n));
    }

    @Test
    void whatIsClaimedOfAllDifferentNumbersFollowsFromTheSums() {
        int proved = 0;
        for (int n = 3; n <= 9; n++) {
            for (Set<Property> properties : ONES_AND_PAIRS) {
                if (properties.stream().allMatch(Requirement::existsFor)
                        && Theorem.against(properties, n, Theorem.Scope.ANY_NUMBERS)
                                .isEmpty()) {
                    LinearSystem sums = new LinearSystem(Grids.empty(n), Meter.NONE);
                    Stream.of(Groups.of(n, properties)).forEach(sums::addGroup);
                    if (Theorem.against(properties, n, Theorem.Scope.DIFFERENT_NUMBERS)
                            .isPresent()) {
                        assertThat(sums.equalCells()).as("%s %d", properties, n).isPresent();
                        proved++;
                    }
                }
            }
        }
        assertThat(proved).isGreaterThan(20);
    }

    @Test
    void aProofNamesOnlyWhatItNeedsAndWhatFollowsFromThat() {
        assertThat(Theorem.against(Set.of(Property.COMPACT, Property.CONCENTRIC), 6, Theorem.Scope.EVENLY_SPACED)
                        .orElseThrow())
                .startsWith(
                        "No magic square of order 6 with evenly spaced numbers, such as 1 to 36, is compact: it would be pandiagonal too, and");
        assertThat(Theorem.against(Set.of(Property.COMPACT), 6, Theorem.Scope.DIFFERENT_NUMBERS))
                .isEmpty();
    }
}
