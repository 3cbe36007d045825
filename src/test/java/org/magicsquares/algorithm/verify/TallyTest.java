package org.magicsquares.algorithm.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

class TallyTest {
    @Test
    void theQuickTestAgreesWithThePlainOneAndPackingLosesNothing() {
        Random random = new Random(1);
        Set<Boolean> seen = new HashSet<>();
        for (int trial = 0; trial < 3_000; trial++) {
            int n = 3 + random.nextInt(4);
            Grid natural = Grid.of(Catalogue.auto(n).square(n));
            BigFraction first = BigFraction.of(random.nextLong() >> random.nextInt(64));
            BigFraction increment = BigFraction.of(random.nextInt(5) - 1, random.nextInt(8) == 0 ? 3 : 1);
            int spoiled = random.nextInt(3 * n * n);
            Grid grid = Grid.of(
                    n,
                    cell -> first.add(increment.multiply(natural.number(cell))).add(cell == spoiled ? 1 : 0));
            boolean magic = new Tally().add(grid);
            assertThat(magic).isEqualTo(Verifier.verify(grid).magic());
            seen.add(magic);
            Symmetry symmetry = Symmetry.values()[trial % 8];
            assertThat(new PackedGrid(grid.flat(), n, symmetry).unpacked()).isEqualTo(symmetry.applyTo(grid));
        }
        assertThat(seen).hasSize(2);
    }
}
