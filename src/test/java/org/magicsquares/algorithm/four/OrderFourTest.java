package org.magicsquares.algorithm.four;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Grids;
import org.magicsquares.Needs;
import org.magicsquares.algorithm.MagicSquares;
import org.magicsquares.algorithm.SolveOptions;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.verify.Verifier;

class OrderFourTest {
    private static final List<Grid> THE_880 =
            MagicSquares.solve(Grids.empty(4), SolveOptions.DEFAULT.limit(10_000)).solutions().stream()
                    .filter(square -> square.equals(Verifier.standardForm(square)))
                    .toList();

    private static OrderFour.Entry find(Grid grid) {
        return OrderFour.find(grid, Verifier.verify(grid));
    }

    private static Grid renumbered(Grid grid, UnaryOperator<BigFraction> change) {
        return Grid.of(4, cell -> change.apply(grid.number(cell)));
    }

    @Test
    @Tag(Needs.SHARED)
    void publishedSquaresHaveTheirIndexAndGroup() {
        assertThat(Needs.sharedCases("order-four.json")).isNotEmpty().allSatisfy(published -> {
            Grid grid = Grid.of(
                    4, cell -> BigFraction.of(published.get("cells").get(cell).asInt()));
            assertThat(find(grid))
                    .isEqualTo(new OrderFour.Entry(
                            published.get("index").asInt(),
                            published.get("group").asInt()));
        });
    }

    @Test
    void eachHasItsOwnIndexAndTheGroupsHaveTheirPublishedSizes() {
        List<OrderFour.Entry> entries =
                THE_880.stream().map(OrderFourTest::find).toList();
        assertThat(entries.stream().map(OrderFour.Entry::frenicleIndex).sorted())
                .isEqualTo(IntStream.rangeClosed(1, 880).boxed().toList());
        assertThat(entries.stream()
                        .collect(groupingBy(OrderFour.Entry::dudeneyGroup, TreeMap::new, counting()))
                        .values())
                .containsExactly(48L, 48L, 48L, 96L, 96L, 304L, 56L, 56L, 56L, 56L, 8L, 8L);
    }

    @Test
    void turningAndRenumberingChangeNothing() {
        for (Grid square : THE_880) {
            OrderFour.Entry own = find(square);
            for (Symmetry turn : Symmetry.values()) {
                assertThat(find(turn.applyTo(square))).isEqualTo(own);
            }
            assertThat(find(renumbered(square, number -> number.multiply(5).subtract(40))))
                    .isEqualTo(own);
            assertThat(find(renumbered(square, number -> number.divide(3).add(BigFraction.of(1, 7)))))
                    .isEqualTo(own);
        }
    }

    /** Counting down from 16 gives another of the 880, so it cannot keep the index. */
    @Test
    void countingDownGivesTheComplementWhichIsInTheSameGroup() {
        for (Grid square : THE_880) {
            OrderFour.Entry complement = find(renumbered(square, BigFraction.of(17)::subtract));
            assertThat(find(renumbered(square, number -> number.divide(-2)))).isEqualTo(complement);
            assertThat(complement.dudeneyGroup()).isEqualTo(find(square).dudeneyGroup());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8 1 6; 3 5 7; 4 9 2",
                "3 16 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1",
                "8 11 15 1; 14 2 7 12; 3 17 9 6; 10 5 4 16",
                "1 1 1 1; 1 1 1 1; 1 1 1 1; 1 1 1 1"
            })
    void otherGridsHaveNoEntry(String grid) {
        assertThat(find(Grids.parse(grid))).isNull();
    }
}
