package org.magicsquares.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.verify.Verdict;

class MagicSquaresTest {
    private static final long[][] LO_SHU = {{8, 1, 6}, {3, 5, 7}, {4, 9, 2}};

    @Test
    void makesASquareByOrderMethodOrProperties() {
        assertThat(MagicSquares.square(3).toArray()).isDeepEqualTo(LO_SHU);
        assertThat(MagicSquares.square(3, " Siamese "))
                .isEqualTo(MagicSquares.square(3))
                .hasSameHashCodeAs(MagicSquares.square(3))
                .isNotEqualTo(MagicSquares.square(3, "prime"));
        assertThat(MagicSquares.verify(
                                MagicSquares.squareWith(8, "most-perfect").toArray())
                        .properties())
                .contains(Property.MOST_PERFECT);
    }

    @Test
    void aPickedSeedMakesTheSquareAgain() {
        MagicSquare picked = MagicSquares.square(6, "random");
        assertThat(MagicSquares.randomSquare(6, picked.seed())).isEqualTo(picked);
    }

    @Test
    void aHugeSquareIsNeverHeld() {
        MagicSquare huge = MagicSquares.square(1_000_000);
        assertThat(LongStream.of(huge.row(999_999)).sum()).isEqualTo(huge.magicConstant());
        assertThat(huge).hasToString("A magic square of order 1,000,000, by the spring-blocks method");
        assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> huge.at(0, 1_000_000));
    }

    @Test
    void onlyTheNamedNumberIsABlank() {
        SolveResult result = MagicSquares.solve(new int[][] {{7, 0, -1}, {-1, 4, -1}, {-1, -1, 1}}, -1);
        assertThat(result.solutions()).singleElement().hasToString("7 0 5\n2 4 6\n3 8 1");
    }

    @Test
    void optionsNarrowTheSolutions() {
        SolveOptions all = SolveOptions.DEFAULT.numbers("normal").limit(1_000);
        assertThat(MagicSquares.solve(Grids.empty(3), all).solutions()).hasSize(8);
        assertThat(MagicSquares.solve(Grids.empty(4), all.require("pandiagonal"))
                        .solutions())
                .hasSize(384);
        SolveResult none = MagicSquares.solve(Grids.empty(3), all.sum(16));
        assertThat(none.solutions()).isEmpty();
        assertThat(none.exhaustive()).isTrue();
        assertThat(none.toString()).contains("16");
    }

    @Test
    void aGridPrintsAndBecomesAnArray() {
        Grid grid = Grids.parse("1 ?; -30 4");
        assertThat(grid).hasToString("  1   .\n-30   4");
        assertThat(grid.toArray(-1)).isDeepEqualTo(new long[][] {{1, -1}, {-30, 4}});
        assertRefused(grid::toArray, "blank in row 1, column 2");
        assertRefused(() -> Grids.parse("1/2").toArray(), "1/2 in row 1, column 1");
    }

    @Test
    void noArrayIsSharedWithTheCaller() {
        long[][] input = MagicSquares.square(3).toArray();
        Grid grid = Grid.of(input);
        input[0][0] = 0;
        grid.toArray()[0][1] = 0;
        grid.rows().get(0).longs()[2] = 0;
        grid.flat().longs()[3] = 0;
        assertThat(grid.toArray()).isDeepEqualTo(LO_SHU);

        MagicSquare stored = MagicSquares.randomSquare(4, 1);
        stored.row(0)[0] = 0;
        stored.toArray()[1][0] = 0;
        assertThat(stored).isEqualTo(MagicSquares.randomSquare(4, 1));
    }

    @Test
    void aRowOfAGridCannotGrow() {
        Grid grid = Grid.of(LO_SHU);
        NumberList row = grid.rows().get(0);
        List<ThrowingCallable> changes = List.of(
                () -> row.add(7),
                () -> row.add(null),
                () -> row.add(BigFraction.of(1, 2)),
                () -> row.addDecimal(5, 1),
                () -> row.addAll(row));
        assertThat(changes).allSatisfy(MagicSquaresTest::assertUnsupported);
        assertThat(grid).isEqualTo(Grid.of(LO_SHU));
    }

    @Test
    void noListCanBeChanged() {
        Verdict wrong = MagicSquares.verify(new int[][] {{8, 1, 6}, {3, 5, 7}, {4, 9, 9}});
        SolveResult solved = MagicSquares.solve(new int[][] {{8, 1, 0}, {0, 5, 0}, {0, 0, 2}}, 0);
        List<Step> steps = MagicSquares.steps(5, "siamese");
        Grid grid = solved.solutions().get(0);
        List<List<?>> lists = List.of(
                wrong.faults(),
                wrong.repair(),
                wrong.properties(),
                wrong.notes(),
                wrong.sums().rows(),
                solved.solutions(),
                solved.steps(),
                solved.notes(),
                solved.steps().get(0).cells(),
                steps,
                steps.get(0).cells(),
                steps.get(0).marks(),
                grid.rows(),
                grid.asLists(),
                grid.asLists().get(0),
                MagicSquares.methods(4),
                MagicSquares.squareWith(4, "compact").properties(),
                MagicSquares.puzzles(4, "easy", 2, 1));
        assertThat(lists).allSatisfy(list -> assertUnsupported(list::clear));
    }

    @Test
    void aBadArrayIsRefusedWithItsCause() {
        assertRefused(
                () -> MagicSquares.verify(new int[][] {{1, 2}, {3}}),
                "has 2 rows, but the row at index 1 has 1 number.");
        assertRefused(() -> MagicSquares.solve(new long[][] {{1, 2}, null}, 0), "The row at index 1 is null.");
        assertRefused(() -> MagicSquares.verify(new long[0][]), "has no rows");
        assertRefused(() -> MagicSquares.verify((int[][]) null), "is null");
        assertRefused(() -> MagicSquares.verify(Grid.of(LO_SHU).withBlanks(5)), "no number in row 2, column 2");
        assertRefused(() -> MagicSquares.solve(new int[41][41], 0), "up to order 40, not 41");
    }

    @Test
    void aBadNameOrNumberIsRefusedWithItsCause() {
        assertRefused(() -> MagicSquares.square(2), "order 2");
        assertRefused(() -> MagicSquares.square(0), "not 0");
        assertRefused(() -> MagicSquares.square(5, "siam ese"), "'siam ese' is not a known method. Use auto, siamese");
        assertRefused(() -> MagicSquares.square(5, null), "null is not a known method");
        assertRefused(() -> MagicSquares.squareWith(5, "pretty"), "'pretty' is not a known property");
        assertRefused(() -> MagicSquares.steps(5, "random"), "no steps");
        assertRefused(() -> MagicSquares.steps(301), "for steps, not 301");
        assertRefused(() -> MagicSquares.puzzle(9, "easy", 1), "from 3 to 8");
        assertRefused(() -> MagicSquares.puzzle(4, "tough", 1), "Use easy, medium");
        assertRefused(() -> MagicSquares.puzzles(4, "easy", 0, 1), "count");
        assertRefused(() -> SolveOptions.DEFAULT.limit(0), "limit");
        assertRefused(() -> SolveOptions.DEFAULT.require("bimagic"), "not a known property for the solver");
        assertRefused(() -> SolveOptions.DEFAULT.numbers("list"), "Use normal, distinct, integers or any.");
    }

    @Test
    void aSecondRequireAddsToTheFirst() {
        Grid empty = Grid.of(new int[4][4]).withBlanks(0);
        SolveResult both = MagicSquares.solve(
                empty, SolveOptions.DEFAULT.require("pandiagonal").require("associative"));
        assertThat(both.solutions()).isEmpty();
        assertThat(both.exhaustive()).isTrue();
    }

    @Test
    void noSquareHasACellOutsideIt() {
        for (int order = 3; order <= 9; order++) {
            int n = order;
            for (Construction construction : Catalogue.serving(n)) {
                Square square = construction.square(n);
                List<ThrowingCallable> outside = List.of(
                        () -> square.row(-1),
                        () -> square.row(n),
                        () -> square.at(n, 0),
                        () -> square.at(0, n),
                        () -> square.at(0, -1));
                outside.forEach(call -> assertThatThrownBy(call).isInstanceOf(IndexOutOfBoundsException.class));
            }
        }
    }

    @Test
    void whatCouldNeverBeHeldIsRefused() {
        MagicSquare huge = MagicSquares.square(1_000_000);
        assertRefused(huge::toArray, "held whole up to order 46,340");
        assertRefused(() -> Grid.of(huge), "held whole up to order 46,340");
        assertRefused(() -> MagicSquares.verify(Grid.of(0, cell -> null)), "no rows");
        assertRefused(() -> Catalogue.auto(0), "1 or more");
    }

    @Test
    void verdictsOnOneGridAreEqual() {
        int[][] rows = {{8, 1, 6}, {3, 5, 7}, {4, 2, 9}};
        assertThat(MagicSquares.verify(rows))
                .isEqualTo(MagicSquares.verify(rows))
                .hasSameHashCodeAs(MagicSquares.verify(rows))
                .isNotEqualTo(MagicSquares.verify(MagicSquares.square(3).toArray()));
    }

    private static void assertRefused(ThrowingCallable call, String cause) {
        assertThatThrownBy(call).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    private static void assertUnsupported(ThrowingCallable change) {
        assertThatThrownBy(change).isInstanceOf(UnsupportedOperationException.class);
    }
}
