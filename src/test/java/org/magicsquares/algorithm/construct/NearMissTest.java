package org.magicsquares.algorithm.construct;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.square.Grid;

class NearMissTest {
    @Test
    void eachBreaksItsOwnConditionAndNoOtherAtEveryOrder() {
        for (int n = 3; n <= 100; n++) {
            for (NearMiss miss : NearMiss.values()) {
                assertThat(broken(miss.grid(n), n))
                        .as("%s at order %d", miss, n)
                        .isEqualTo(miss == NearMiss.NONE ? Set.of() : Set.of(miss));
            }
        }
    }

    /** A plain checker that shares nothing with the product's. */
    private static Set<NearMiss> broken(Grid grid, int n) {
        assertThat(grid.order()).isEqualTo(n);
        int[] cells = IntStream.range(0, n * n)
                .map(k -> grid.number(k).getNumerator().intValueExact())
                .toArray();
        Set<NearMiss> broken = EnumSet.noneOf(NearMiss.class);
        IntStream.range(0, n)
                .filter(row -> isWrong(n, k -> cells[row * n + k]))
                .forEach(row -> broken.add(NearMiss.ROWS));
        IntStream.range(0, n)
                .filter(column -> isWrong(n, k -> cells[k * n + column]))
                .forEach(column -> broken.add(NearMiss.COLUMNS));
        if (isWrong(n, k -> cells[k * n + k])) {
            broken.add(NearMiss.DIAGONAL);
        }
        if (isWrong(n, k -> cells[k * n + n - 1 - k])) {
            broken.add(NearMiss.ANTIDIAGONAL);
        }
        if (IntStream.of(cells).distinct().count() < n * n) {
            broken.add(NearMiss.REPEATS);
        }
        if (IntStream.of(cells).anyMatch(cell -> cell < 1 || cell > n * n)) {
            broken.add(NearMiss.RANGE);
        }
        return broken;
    }

    private static boolean isWrong(int n, IntUnaryOperator line) {
        return IntStream.range(0, n).map(line).sum() != n * (n * n + 1) / 2;
    }
}
