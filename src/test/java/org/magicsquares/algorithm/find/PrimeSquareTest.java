package org.magicsquares.algorithm.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.verify.Verifier;

class PrimeSquareTest {
    @ParameterizedTest
    @CsvSource({
        "3,177", "4,120", "5,233", "6,432", "7,733", "8,1154", "9,1731", "10,2470", "11,3417", "12,4584", "13,6013"
    })
    void itHasTheSmallestKnownTotal(int n, int total) {
        Grid square = PrimeSquare.find(n, Set.of(), budget(20_000_000)).orElseThrow();
        assertThat(Verifier.confirms(square, BigFraction.of(total), Set.of(Property.PRIME)))
                .isTrue();
        assertThat(square.clues()).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"PANDIAGONAL", "ASSOCIATIVE"})
    void atOrderFourItCanHaveOtherProperties(Property property) {
        Grid square = PrimeSquare.find(4, Set.of(property), budget(20_000_000)).orElseThrow();
        assertThat(Verifier.confirms(square, BigFraction.of(240), Set.of(Property.PRIME, property)))
                .isTrue();
    }

    @Test
    void itGivesNothingRatherThanALargerTotalWhenTheBudgetEnds() {
        assertThat(PrimeSquare.find(4, Set.of(), budget(50))).isEmpty();
    }

    private static Budget budget(long nodes) {
        return new Budget(nodes, Duration.ofMinutes(5));
    }
}
