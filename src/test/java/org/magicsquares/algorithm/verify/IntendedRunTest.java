package org.magicsquares.algorithm.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;

class IntendedRunTest {
    private static final long[] FIRSTS = {0, 1, 2, -1, -12, 10, 1_000_000_000_000L};

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7 0 5; 2 4 6; 3 3 3                   | The number 3 appears more than once. The numbers 1 and 8 are missing from the run 0 to 8.
            0 1 2; 3 4 5; 6 7 7                   | The number 7 appears twice. The number 8 is missing from the run 0 to 8.
            10 11 12; 13 13 15; 16 17 18          | The number 13 appears twice. The number 14 is missing from the run 10 to 18.
            1 2 3; 4 4 6; 7 8 9                   | The number 4 appears twice. The number 5 is missing.
            1 2 3; 4 4 6; 7 8 8                   | The numbers 4 and 8 appear twice. The number 5 is missing.
            1 2 3; 4 5 6; 7 8 8                   | The number 8 appears twice.
            0 2 4; 6 8 10; 12 14 14               | The number 14 appears twice.
            1 1 1; 2 2 9223372036854775807; 3 4 5 | The numbers 1 and 2 appear more than once.
            """)
    void aNumberIsMissingOnlyFromARunThatIsClearlyMeant(String grid, String ending) {
        assertThat(Verifier.verify(Grids.parse(grid)).summary()).endsWith(ending);
    }

    @Test
    void oneTypoLosesExactlyTheNumberThatItReplaced() {
        for (int n = 3; n <= 5; n++) {
            for (long first : FIRSTS) {
                long[] magic = magic(n, first, 1);
                for (int cell = 0; cell < n * n; cell++) {
                    for (long typo = first - 2; typo <= first + n * n + 1; typo++) {
                        long[] cells = magic.clone();
                        cells[cell] = typo;
                        List<Long> missing = missing(Verifier.verify(grid(n, cells)));
                        boolean isOneToLast = lacking(cells, 1).isEmpty();
                        assertThat(missing)
                                .as(() -> Arrays.toString(cells))
                                .isEqualTo(isOneToLast ? List.of() : lacking(cells, first));
                    }
                }
            }
        }
    }

    @Test
    void afterSeveralRepeatsOnlyLostNumbersAreCalledMissing() {
        Random random = new Random(1);
        int trials = 3000;
        int inFull = 0;
        for (int trial = 0; trial < trials; trial++) {
            int n = 3 + random.nextInt(5);
            long first = random.nextInt(2);
            long[] cells = magic(n, first, trial % 50);
            for (int typos = 2 + random.nextInt(n - 2); typos > 0; typos--) {
                cells[random.nextInt(n * n)] = first + random.nextInt(n * n);
            }
            List<Long> missing = missing(Verifier.verify(grid(n, cells)));
            assertThat(lacking(cells, first)).as(() -> Arrays.toString(cells)).containsAll(missing);
            inFull += missing.equals(lacking(cells, first)) ? 1 : 0;
        }
        assertThat(inFull).isGreaterThan(trials * 9 / 10);
    }

    @Test
    void aStreamedGridLacksWhatAHeldOneDoes() {
        Random random = new Random(2);
        for (int trial = 0; trial < 500; trial++) {
            int n = 4 + random.nextInt(5);
            long first = FIRSTS[trial % FIRSTS.length];
            long[] cells = magic(n, first, trial % 20);
            for (int typos = random.nextInt(2 * n); typos > 0; typos--) {
                cells[random.nextInt(n * n)] = first + random.nextInt(n * n);
            }
            StreamVerifier streamed = new StreamVerifier(n);
            Arrays.stream(grid(n, cells).toArray()).forEach(streamed::add);
            assertThat(missing(streamed.verdict())).isEqualTo(missing(Verifier.verify(grid(n, cells))));
        }
    }

    private static long[] magic(int n, long first, int seed) {
        return Arrays.stream(RandomSquare.find(n, 0, new Dice(seed)).cells())
                .mapToLong(cell -> cell - 1 + first)
                .toArray();
    }

    private static Grid grid(int n, long[] cells) {
        return Grid.of(n, cell -> BigFraction.of(cells[cell]));
    }

    private static List<Long> lacking(long[] cells, long first) {
        return LongStream.range(first, first + cells.length)
                .filter(number -> Arrays.stream(cells).noneMatch(cell -> cell == number))
                .boxed()
                .toList();
    }

    private static List<Long> missing(Verdict verdict) {
        return verdict.faults().stream()
                .filter(Fault.Missing.class::isInstance)
                .map(fault -> ((Fault.Missing) fault).value().longValue())
                .toList();
    }
}
