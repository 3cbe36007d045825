package org.magicsquares.algorithm.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.verify.Verifier;

class RandomSquareTest {

    @Test
    void meetsEveryTotalWithNearlyConsecutiveNumbers() {
        for (int n = 4; n <= 100; n++) {
            for (int surplus = 0; surplus < n; surplus += 1 + n / 8 * 3) {
                StoredSquare square = RandomSquare.find(n, surplus, new Dice(0));
                assertThat(Verifier.confirms(
                                Grid.of(square), BigFraction.of(Square.magicConstant(n) + surplus), Set.of()))
                        .isTrue();
                assertThat(Arrays.stream(square.cells()).distinct().count()).isEqualTo(n * n);
                assertThat(Arrays.stream(square.cells()).max().orElseThrow())
                        .isEqualTo(n * n + Integer.signum(surplus));
            }
        }
    }

    @Test
    void halfOfTheSquaresOfOrderFourComeSoon() {
        differentSquaresCome(440, 5_000);
    }

    @Test
    @Sweep
    void everySquareOfOrderFourCanComeUpToTurning() {
        differentSquaresCome(880, 100_000);
    }

    private static void differentSquaresCome(int count, int seeds) {
        assertThat(IntStream.range(0, seeds)
                        .mapToObj(seed ->
                                Grids.text(Verifier.standardForm(Grid.of(RandomSquare.find(4, 0, new Dice(seed))))))
                        .distinct()
                        .limit(count))
                .hasSize(count);
    }

    @Test
    void everyTurnOfASquareCanCome() {
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed -> Grids.text(Grid.of(RandomSquare.find(3, 0, new Dice(seed)))))
                        .distinct())
                .hasSize(8);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0, No magic square of order 2",
        "0, 0, 1 or more",
        "3, 1, surplus",
        "5, 5, surplus",
        "5, -1, surplus"
    })
    void aSquareThatCannotBeFoundIsRefused(int n, int surplus, String why) {
        assertThatThrownBy(() -> RandomSquare.find(n, surplus, new Dice(0))).hasMessageContaining(why);
    }

    @Test
    void theGeneratorIsSplitMix64() {
        assertThat(new Dice(0).nextLong()).isEqualTo(0xE220A8397B1DCDAFL);
    }
}
