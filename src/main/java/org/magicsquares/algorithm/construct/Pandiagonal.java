package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/**
 * Squares whose broken diagonals are magic too. Multiples of 4 are {@link MostPerfect}. At odd orders a cell is two
 * digits in base n, which move on by 2 and by 3 along a row and by 1 down a column.
 *
 * <pre>
 *  1 14 22 10 18
 *  7 20  3 11 24
 * 13 21  9 17  5
 * 19  2 15 23  6
 * 25  8 16  4 12</pre>
 */
final class Pandiagonal extends AbstractConstruction {

    Pandiagonal() {
        super(
                new Description(
                        "pandiagonal",
                        List.of("devil", "diabolic"),
                        "Pandiagonal",
                        "Add two helper squares that run through one list at different speeds, so that broken diagonals add up too.",
                        new Orders("orders from 4, except 6, 10, 14, …", n -> n >= 4 && n % 4 != 2)),
                Property.PANDIAGONAL);
    }

    private static final int[] FIRST_NINE = {0, 1, 2, 4, 5, 3, 8, 6, 7};

    private static final int[] SHIFTS = {2, 0, -2, 0, 0, 0, 0, 0};

    private final Construction even = new MostPerfect();

    @Override
    List<Property> properties(int order) {
        return order % 2 == 0 ? even.guarantees(order) : List.of(Property.PANDIAGONAL);
    }

    @Override
    Square formula(int order) {
        return order % 2 == 0 ? even.square(order) : new Formula(order);
    }

    @Override
    List<Step> procedure(int n) {
        if (n % 2 == 0) {
            return even.steps(n);
        }
        List<Integer> list = IntStream.range(0, n)
                .mapToObj(k -> n % 3 == 0 ? balanced(k) : k)
                .toList();
        StepRecorder recorder = new StepRecorder(n);
        recorder.asideList("The list", list::get);
        recorder.endStep(
                "list",
                "Write this list in a ring, so that it starts again after its end: %s.%s",
                Words.join(list, "and"),
                n % 3 == 0 ? " It is mixed so that every third number gives the same sum, wherever you start." : "");
        for (int row = 0; row < n; row++) {
            recorder.writeRow(row, (down, across) -> n * list.get((down + 2 * across) % n));
            recorder.endStep(
                    "helper",
                    "Along row %d, write %d times every second number of the list, starting from %d.",
                    row + 1,
                    n,
                    list.get(row));
        }
        recorder.aside("Before adding", n, recorder::at);
        StepRecorder.CellValue added = (row, column) -> list.get((row + 3 * column) % n) + 1;
        for (int row = 0; row < n; row++) {
            recorder.aside("What is added", n, new Window(row, 0, 1, n), added);
            recorder.writeRow(row, (down, across) -> recorder.at(down, across) + added.at(down, across));
            recorder.endStep(
                    "add",
                    "Along row %d, add every third number of the list, starting from %d, and 1 more.",
                    row + 1,
                    list.get(row));
        }
        return recorder.steps();
    }

    /** Relabels digits so that every third has the same sum: nine by table, then threes that rise and fall by turns. */
    private static int balanced(int digit) {
        if (digit < FIRST_NINE.length) {
            return FIRST_NINE[digit];
        }
        // 9 10 11 stay, and 12 13 14 become 14 13 12: the pattern repeats every six.
        return digit + SHIFTS[digit - 6 * (int) (digit * 0xAAAAAAABL >>> 34) & 7];
    }

    private record Formula(int order) implements Square {
        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int n = order;
            boolean relabel = n % 3 == 0;
            int high = (row + 2 * from) % n;
            int low = (row + 3 * from) % n;
            for (int k = offset; k < offset + to - from; k++) {
                if (k >= offset + 6 && Math.min(high, low) >= FIRST_NINE.length + 18) {
                    // Six cells back, both digits were at the same point of the pattern, 12 and 18 lower.
                    into[k] = into[k - 6] + 12L * n + 18;
                } else {
                    into[k] = relabel ? (long) n * balanced(high) + balanced(low) + 1 : (long) n * high + low + 1;
                }
                high = high + 2 < n ? high + 2 : high + 2 - n;
                low = low + 3 < n ? low + 3 : low + 3 - n;
            }
        }
    }
}
