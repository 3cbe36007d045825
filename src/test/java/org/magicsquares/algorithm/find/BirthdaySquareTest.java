package org.magicsquares.algorithm.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.verify.Verifier;

class BirthdaySquareTest {
    /** Rows, columns, diagonals, quarters, corners and centre, as hexadecimal cell numbers. */
    private static final List<String> SETS =
            List.of("0123 4567 89ab cdef 048c 159d 26ae 37bf 05af 369c 0145 2367 89cd abef 03cf 569a".split(" "));

    private static final LocalDate FIRST = LocalDate.of(1900, 1, 1);
    private static final LocalDate END = LocalDate.of(2100, 1, 1);

    @Test
    void sampledDatesHaveTheirSquares() {
        haveTheirSquares(
                new Random(1).longs(400, FIRST.toEpochDay(), END.toEpochDay()).mapToObj(LocalDate::ofEpochDay));
    }

    @Test
    @Sweep
    void everyDateFrom1900To2099HasItsSquare() {
        haveTheirSquares(FIRST.datesUntil(END));
    }

    private static void haveTheirSquares(Stream<LocalDate> dates) {
        dates.forEach(date -> {
            int[] top = {date.getDayOfMonth(), date.getMonthValue(), date.getYear() / 100, date.getYear() % 100};
            int[] cells = BirthdaySquare.of(Meter.NONE, top).cells();
            assertThat(Arrays.equals(cells, 0, 4, top, 0, 4) && holds(cells))
                    .as(date::toString)
                    .isTrue();
        });
    }

    @Test
    void bruteForceFindsNoBetterSquare() {
        agreeWithBruteForce(15);
    }

    @Test
    @Sweep
    void bruteForceFindsNoBetterSquareForSixtyDates() {
        agreeWithBruteForce(60);
    }

    /** The first dates have the smallest years, which leave the least room. */
    private static void agreeWithBruteForce(int trials) {
        Random random = new Random(1);
        for (int trial = 0; trial < trials; trial++) {
            int[] top = {
                1 + random.nextInt(31), 1 + random.nextInt(12), 19 + random.nextInt(2), random.nextInt(1 + trial)
            };
            assertThat(merit(BirthdaySquare.of(Meter.NONE, top).cells()))
                    .as(Arrays.toString(top))
                    .isEqualTo(bestMerit(top));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,0,0,0,1", "999,999,999,999,13", "22,12,18,87,16", "1,1,20,1,8"})
    void aTopRowGetsAsManyDifferentNumbersAsItAllows(int a, int b, int c, int d, int different) {
        int[] cells = BirthdaySquare.of(Meter.NONE, a, b, c, d).cells();
        assertThat(holds(cells)).isTrue();
        assertThat(Arrays.stream(cells).distinct()).hasSize(different);
    }

    @Test
    void theRepeatsOfFifthMarch2004AreForcedOnlyByTheQuarters() {
        int[] top = {5, 3, 20, 4};
        assertThat(Arrays.stream(BirthdaySquare.of(Meter.NONE, top).cells()).distinct())
                .hasSize(15);
        assertThat(merit(BirthdaySquare.of(Meter.NONE, top).cells())).isEqualTo(bestMerit(top));
        assertThat(Verifier.verify(Grids.parse("5 3 20 4; 7 14 10 1; 8 6 2 16; 12 9 0 11"))
                        .magic())
                .isTrue();
    }

    /** Tries every value of three cells; the sums give the rest. */
    private static long bestMerit(int[] top) {
        int total = Arrays.stream(top).sum();
        int[] c = Arrays.copyOf(top, 16);
        long best = Long.MIN_VALUE;
        for (c[4] = 0; c[4] <= c[2] + c[3]; c[4]++) {
            for (c[6] = 0; c[6] <= c[0] + c[1]; c[6]++) {
                for (c[8] = 0; c[0] + c[4] + c[8] <= total; c[8]++) {
                    c[5] = total - c[0] - c[1] - c[4];
                    c[7] = total - c[2] - c[3] - c[6];
                    c[12] = total - c[0] - c[4] - c[8];
                    c[9] = total - c[3] - c[6] - c[12];
                    c[13] = total - c[1] - c[5] - c[9];
                    c[15] = total - c[0] - c[3] - c[12];
                    c[10] = total - c[0] - c[5] - c[15];
                    c[11] = total - c[3] - c[7] - c[15];
                    c[14] = total - c[2] - c[6] - c[10];
                    best = holds(c) ? Math.max(best, merit(c)) : best;
                }
            }
        }
        return best;
    }

    private static long merit(int[] cells) {
        return 100 * Arrays.stream(cells).distinct().count()
                - Arrays.stream(cells).filter(cell -> cell == 0).count();
    }

    private static boolean holds(int[] cells) {
        int total = cells[0] + cells[1] + cells[2] + cells[3];
        return Arrays.stream(cells).allMatch(cell -> cell >= 0)
                && SETS.stream()
                        .allMatch(set -> set.chars()
                                        .map(k -> cells[Character.digit(k, 16)])
                                        .sum()
                                == total);
    }
}
