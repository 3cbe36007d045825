package org.magicsquares.algorithm.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.square.Cube;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.verify.CubeVerdict;
import org.magicsquares.algorithm.verify.CubeVerifier;

class CubesTest {

    @Test
    void everyCubeToOrder40IsMagicAndNormal() {
        IntStream.rangeClosed(1, 40).filter(n -> n != 2).forEach(CubesTest::isMagicAndNormal);
    }

    @Test
    @Sweep
    void everyCubeToOrder100IsMagicAndNormal() {
        IntStream.rangeClosed(41, 100).forEach(CubesTest::isMagicAndNormal);
    }

    private static void isMagicAndNormal(int n) {
        Cube cube = Cubes.ofOrder(n);
        List<Grid> layers = new ArrayList<>();
        for (int layer = 0; layer < n; layer++) {
            long[][] rows = new long[n][n];
            for (int row = 0; row < n; row++) {
                cube.fill(layer, row, 0, n, rows[row], 0);
            }
            layers.add(Grid.of(rows));
        }
        CubeVerdict verdict = CubeVerifier.verify(layers, Notation.PLAIN, Meter.NONE);
        assertThat(verdict.magic() && verdict.normal())
                .as("order %d: %s", n, verdict.summary())
                .isTrue();
        assertThat(verdict.magicConstant()).isEqualTo(BigFraction.of(n * ((long) n * n * n + 1) / 2));
        assertThat(verdict.properties().contains(CubeVerdict.CubeProperty.ASSOCIATIVE))
                .as("order %d is associative", n)
                .isEqualTo(n % 4 != 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 5, 6, 8, 10, 14, 400, 401, 402, 2001, 2002, 2004})
    void anyStretchFollowsThePlainFormulaAndTouchesNothingElse(int n) {
        Cube cube = Cubes.ofOrder(n);
        Random random = new Random(n);
        for (int trial = 0; trial < 200; trial++) {
            int layer = random.nextInt(n);
            int row = random.nextInt(n);
            int from = random.nextInt(n);
            int to = random.nextInt(from, n + 1);
            int offset = random.nextInt(3);
            long[] expected = new long[n + 5];
            for (int column = from; column < to; column++) {
                expected[offset + column - from] = plain(n, layer, row, column);
            }
            long[] filled = new long[n + 5];
            cube.fill(layer, row, from, to, filled, offset);
            assertThat(Arrays.mismatch(filled, expected))
                    .as("the first wrong cell of layer %d, row %d, columns %d to %d", layer, row, from, to)
                    .isEqualTo(-1);
        }
    }

    private static long plain(long n, long i, long j, long k) {
        if (n % 2 == 1) {
            return n * n * Math.floorMod(i - j + k, n) + n * Math.floorMod(i - j - k - 1, n) + (i + j + k + 1) % n + 1;
        }
        if (n % 4 == 0) {
            long v = n * n * i + n * j + k + 1;
            return ((i + 1) / 2 + (j + 1) / 2 + (k + 1) / 2) % 2 == 1 ? n * n * n + 1 - v : v;
        }
        long t = n / 2;
        long a = Math.min(i, n - 1 - i);
        long b = Math.min(j, n - 1 - j);
        long c = Math.min(k, n - 1 - k);
        int u = (int) Math.floorMod(a - b + c, t);
        int octant = (int) (4 * (i / t) + 2 * (j / t) + k / t);
        String multiples = switch (u) {
            case 0 -> "73625140";
            case 1 -> "37261504";
            case 2 -> "01325467";
            default -> u % 2 == 1 ? "01234567" : "76543210";
        };
        return t * t * t * (multiples.charAt(octant) - '0') + plain(t, a, b, c);
    }
}
