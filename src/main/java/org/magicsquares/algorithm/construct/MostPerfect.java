package org.magicsquares.algorithm.construct;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;

/**
 * Squares in which every 2×2 block has one sum, and so has every pair half a diagonal apart. Each cell is two digits
 * in base n, and each digit alternates with its complement from one line to the next.
 *
 * <pre>
 * 15 10  3  6
 *  4  5 16  9
 * 14 11  2  7
 *  1  8 13 12</pre>
 */
final class MostPerfect extends AbstractConstruction {

    MostPerfect() {
        super(
                new Description(
                        "most-perfect",
                        List.of(),
                        "Most-perfect",
                        "Add two helper patterns, so that every 2×2 block and every broken diagonal has its fair share.",
                        Orders.DOUBLY_EVEN),
                Property.MOST_PERFECT);
    }

    @Override
    List<Property> properties(int order) {
        return List.of(Property.PANDIAGONAL, Property.COMPACT, Property.MOST_PERFECT);
    }

    @Override
    Square formula(int order) {
        return new Formula(order);
    }

    @Override
    List<Step> procedure(int n) {
        List<Integer> pattern = new ArrayList<>(IntStream.range(0, n).boxed().toList());
        Collections.reverse(pattern.subList(n / 2, n));
        StepRecorder recorder = new StepRecorder(n);
        for (int column = 0; column < n; column++) {
            for (int row = 1; row < n; row += 2) {
                recorder.write(row, column, n * pattern.get(column));
            }
        }
        recorder.endStep(
                "helper",
                "Along rows 2, 4 and so on, count in steps of %d from 0 up to %d, then from %d down to %d.",
                n,
                n * (n / 2 - 1),
                n * (n - 1),
                n * n / 2);
        for (int row = 0; row < n; row += 2) {
            recorder.writeRow(row, (down, across) -> n * (n - 1) - recorder.at(down + 1, across));
        }
        recorder.endStep("complement", "In the other rows, write %d less the number below.", n * (n - 1));
        recorder.aside("Before adding", n, recorder::at);
        for (int column = 0; column < n; column++) {
            boolean even = column % 2 == 0;
            IntUnaryOperator added = row -> even ? pattern.get(n - 1 - row) + 1 : n - pattern.get(n - 1 - row);
            for (int row = n - 1; row >= 0; row--) {
                recorder.write(row, column, recorder.at(row, column) + added.applyAsInt(row));
            }
            recorder.aside("What is added", n, new Window(0, column, n, 1), (row, same) -> added.applyAsInt(row));
            recorder.endStep(
                    "add",
                    "Going up column %d, add %d to %d and then %d to %d, one to each cell.",
                    column + 1,
                    even ? 1 : n,
                    even ? n / 2 : n / 2 + 1,
                    even ? n : 1,
                    even ? n / 2 + 1 : n / 2);
        }
        return recorder.steps();
    }

    private record Formula(int order) implements Square {
        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int last = order - 1;
            long perDigit = (row & 1) == 1 ? order : -order;
            long base = (row & 1) == 1 ? 1 : (long) order * last + 1;
            int low = folded(last - row);
            int complement = last - 2 * low;
            for (int column = from; column < to; column++) {
                into[offset + column - from] = base + perDigit * folded(column) + low + (complement & -(column & 1));
            }
        }

        /** Counts up through the first half and down through the second. */
        private int folded(int index) {
            int half = order >> 1;
            return index < half ? index : order - 1 + half - index;
        }
    }
}
