package org.magicsquares.algorithm.construct;

import java.util.List;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/**
 * Squares that are both associative and pandiagonal. Multiples of 4 are an {@link AlternatingSquare}. At odd orders a
 * cell is two digits in base n, which move through a list by 2 and by 3 along a row, and are at its middle in the centre.
 *
 * <pre>
 * 10 18  1 14 22
 * 11 24  7 20  3
 * 17  5 13 21  9
 * 23  6 19  2 15
 *  4 12 25  8 16</pre>
 */
final class Ultramagic extends AbstractConstruction {
    Ultramagic() {
        super(
                new Description(
                        "ultramagic",
                        List.of(),
                        "Ultramagic",
                        "Add two helper squares that are balanced about the centre, so that opposite cells and broken diagonals both add up.",
                        new Orders("odd orders from 5, and orders 8, 12, 16, …", n -> n >= 5 && n % 4 != 2)),
                Property.ULTRAMAGIC);
    }

    @Override
    List<Property> properties(int order) {
        return order % 2 == 0
                ? List.of(Property.ASSOCIATIVE, Property.PANDIAGONAL, Property.ULTRAMAGIC, Property.COMPACT)
                : List.of(Property.ASSOCIATIVE, Property.PANDIAGONAL, Property.ULTRAMAGIC);
    }

    @Override
    Square formula(int order) {
        return order % 2 == 0 ? even(order) : new Odd(order);
    }

    @Override
    List<Step> procedure(int n) {
        if (n % 2 == 0) {
            return even(n).steps(Words.format(
                    "Copy this list, which reads the same backwards. Each half has one number from each pair 0 and %d, 1 and %d, and so on, chosen so that it adds to %d.",
                    n - 1, n - 2, n * (n - 1) / 4));
        }
        Odd square = new Odd(n);
        StepRecorder recorder = new StepRecorder(n);
        recorder.asideList("The list", square::listed);
        recorder.endStep(
                "list",
                "Write this list of 0 to %d in a ring, so that it starts again after its end.%s",
                n - 1,
                n % 3 == 0
                        ? " It is mixed so that every third number gives the same sum, and numbers equally far from its ends still pair up."
                        : "");
        String how =
                "Start its first row with %d, and go along it with every %s number of the list. Start each later row one place further on in the list.";
        return HelperSquares.combine(
                recorder,
                n,
                n,
                List.of(
                        new HelperSquares.Helper(
                                Words.format(how, square.listed(square.high(0, 0)), "second"),
                                (row, column) -> square.listed(square.high(row, column))),
                        new HelperSquares.Helper(
                                Words.format(how, square.listed(square.low(0, 0)), "third"),
                                (row, column) -> square.listed(square.low(row, column)))));
    }

    /** Counting out from the middle, the list takes the larger of a pair at two places in every four. */
    private static AlternatingSquare even(int order) {
        int irregular = order % 8 == 0 ? 0 : 6;
        return new AlternatingSquare(order, place -> {
            int small = Math.min(place, order - 1 - place);
            int out = order / 2 - 1 - small;
            boolean larger = out < irregular ? out == 3 || out == 5 : (out - irregular + 1 & 2) != 0;
            return larger ? order - 1 - small : small;
        });
    }

    private record Odd(int order) implements Square {
        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int shift = offset - from;
            int column = from;
            while (column < to) {
                int high = high(row, column);
                int low = low(row, column);
                into[shift + column++] = (long) order * listed(high) + listed(low) + 1;
                // Six cells back, both digits were at the same point of the list's pattern, 12 and 18 lower.
                int end = column - from < 6
                        ? column
                        : Math.min(to, column + Math.min(regularRun(high, 2), regularRun(low, 3)));
                for (; column < end; column++) {
                    into[shift + column] = into[shift + column - 6] + 12L * order + 18;
                }
            }
        }

        int high(int row, int column) {
            return (row + 2 * column + 1) % order;
        }

        int low(int row, int column) {
            return (row + 3 * column + order / 2 + 2) % order;
        }

        /** If 3 divides the order, the list is in threes that fall and rise by turns, except near its ends and middle. */
        int listed(int place) {
            if (order % 3 != 0 || Math.abs(place - order / 2) <= 1) {
                return place;
            }
            if (place > order / 2) {
                return order - 1 - listed(order - 1 - place);
            }
            int three = place / 3;
            boolean evenSixths = order / 6 % 2 == 0;
            if (three == 0) {
                return evenSixths ? (4 - place) % 3 : (place + 1) % 3;
            }
            return three % 2 == 0 || three == 1 && evenSixths ? 6 * three + 2 - place : place;
        }

        /** How many strides can follow a place, with each and the six before it clear of the list's ends and middle. */
        private int regularRun(int place, int stride) {
            boolean upper = place > order / 2;
            int first = upper ? order / 2 + 2 : 6;
            int last = upper ? order - 7 : order / 2 - 2;
            return place - 5 * stride < first ? 0 : Math.max(0, (last - place) / stride);
        }
    }
}
