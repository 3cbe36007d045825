package org.magicsquares.algorithm.square;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;

class GridTest {
    @Test
    void gridsWithTheSameCellsAreEqual() {
        Grid grid = Grids.parse("1/2 ?; -3 1e30");
        Grid same = Grid.of(
                2, Arrays.asList(BigFraction.of(-2, -4), null, BigFraction.of(3, -1), Grids.number("1e30"))::get);
        assertThat(grid).isEqualTo(same).hasSameHashCodeAs(same);
        assertThat(Stream.of("1/3 ?; -3 1e30", "1/2 -1; -3 1e30", "1/2 -3; ? 1e30", "1/2")
                        .map(Grids::parse))
                .doesNotContain(grid);
    }

    @Test
    void rowsMustMakeASquare() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Grid(List.of(new NumberList(new long[] {1, 2}, 2))));
    }
}
