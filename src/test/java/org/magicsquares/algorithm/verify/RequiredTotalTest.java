package org.magicsquares.algorithm.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.square.Grid;

/** Numbers that are exactly a progression fix the total. */
class RequiredTotalTest {
    @Test
    void theCommonestTotalDoesNotOutvoteIt() {
        assertThat(Verifier.verify(Grids.parse("1 2 3; 5 6 4; 9 7 8")).summary())
                .startsWith("Not magic: row 1 adds to 6");
        assertThat(Verifier.verify(Grids.parse("1 2; 3 4")).sums().required()).isEqualTo(BigFraction.of(5));
        assertThat(Verifier.verify(Grids.parse("1 2 9; 3 4 5; 8 6 7")).summary())
                .startsWith("Not magic: with these numbers every line must add to 15, but ");
    }

    @Test
    void otherNumbersFixNone() {
        for (String grid : List.of("1 2; 3 5", "0 1; 4 6", "1 1; 4 4")) {
            assertThat(Verifier.verify(Grids.parse(grid)).sums().required()).isNull();
        }
    }

    @Test
    void everyShuffledProgressionIsMeasuredAgainstItsOwnTotal() {
        Random random = new Random(20);
        for (int trial = 0; trial < 500; trial++) {
            int n = 2 + random.nextInt(5);
            BigFraction first = BigFraction.of(random.nextInt(7) - 3);
            BigFraction step = BigFraction.of(1 + random.nextInt(3), 1 + random.nextInt(2));
            List<BigFraction> numbers = new ArrayList<>(IntStream.range(0, n * n)
                    .mapToObj(k -> first.add(step.multiply(k)))
                    .toList());
            BigFraction total = first.add(numbers.get(n * n - 1)).multiply(n).divide(2);
            Collections.shuffle(numbers, random);
            Grid grid = Grid.of(n, numbers::get);
            Verdict verdict = Verifier.verify(grid);
            assertThat(verdict.faults())
                    .hasSize(2 * n + 2 - Collections.frequency(verdict.sums().all(), total))
                    .allMatch(fault -> fault instanceof Fault.WrongSum wrong
                            && wrong.expected().equals(total));
            if (step.equals(BigFraction.ONE)) {
                StreamVerifier streamed = new StreamVerifier(n);
                grid.rows().forEach(row -> streamed.add(row.longs()));
                assertThat(streamed.verdict().faults()).isEqualTo(verdict.faults());
            }
        }
    }
}
