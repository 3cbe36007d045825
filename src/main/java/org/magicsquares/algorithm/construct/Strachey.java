package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.square.Window;

/**
 * Four Siamese squares, one to a quarter, with some columns exchanged between the top and bottom halves.
 *
 * <pre>
 * 35  1  6 26 19 24
 *  3 32  7 21 23 25
 * 31  9  2 22 27 20
 *  8 28 33 17 10 15
 * 30  5 34 12 14 16
 *  4 36 29 13 18 11</pre>
 */
final class Strachey extends AbstractConstruction implements Exchanging {

    Strachey() {
        super(new Description(
                "strachey",
                List.of(),
                "Strachey",
                "Fill the quarters with four Siamese squares, then exchange some columns between the top and bottom halves.",
                Orders.SINGLY_EVEN));
    }

    @Override
    Square formula(int order) {
        return new Formula(order, Walk.SIAMESE.square(order / 2));
    }

    @Override
    public Square beforeExchanges(int order) {
        Catalogue.requireServes(this, order);
        // The quarters take their turns from the top left to the bottom right, then top right and bottom left.
        Square turns = new StoredSquare(2, new int[] {1, 3, 4, 2});
        return new BlockProduct(turns, Walk.SIAMESE.square(order / 2));
    }

    @Override
    List<Step> procedure(int n) {
        int half = n / 2;
        int m = n / 4;
        StepRecorder siamese = StepRecorder.after(Walk.SIAMESE.steps(half), half);
        StepRecorder recorder = new StepRecorder(n);
        List<String> quarters = List.of("top left", "bottom right", "top right", "bottom left");
        recorder.aside("Siamese square", half, siamese::at);
        markQuarters(recorder, half);
        for (int turn = 0; turn < 4; turn++) {
            String quarter = quarters.get(turn);
            int top = quarter.startsWith("top") ? 0 : half;
            int left = quarter.endsWith("left") ? 0 : half;
            int added = turn * half * half;
            recorder.copy(siamese::at, new Window(top, left, half, half), added);
            recorder.endStep(
                    "quarter",
                    "Fill quarter %s, at the %s, with %d to %d: copy the Siamese square of order %d%s.",
                    "ABCD".charAt(turn),
                    quarter,
                    added + 1,
                    added + half * half,
                    half,
                    turn == 0 ? "" : ", adding " + added + " to each number");
        }
        markQuarters(recorder, half);
        IntStream.range(0, n).forEach(row -> recorder.mark(new Window(row, row % half == m ? 1 : 0, 1, m), ""));
        IntStream.range(n - m + 1, n).forEach(column -> recorder.mark(new Window(0, column, n, 1), ""));
        for (int row = 0; row < half; row++) {
            int shift = row == m ? 1 : 0;
            for (int column = shift; column < m + shift; column++) {
                recorder.exchange(row, column, row + half, column);
            }
            recorder.endStep(
                    "exchange",
                    row == m
                            ? "Row %d is the middle of its half, so pass over its first cell and exchange the next %s with row %d."
                            : "In row %d, exchange the leftmost %s, shaded here, with row %d.",
                    row + 1,
                    m == 1 ? "cell" : m + " cells",
                    row + half + 1);
        }
        for (int column = n - m + 1; column < n; column++) {
            for (int row = 0; row < half; row++) {
                recorder.exchange(row, column, row + half, column);
            }
            recorder.endStep("exchange", "On the right, exchange the top and bottom halves of column %d.", column + 1);
        }
        return recorder.steps();
    }

    private static void markQuarters(StepRecorder recorder, int half) {
        for (int k = 0; k < 4; k++) {
            recorder.mark(new Window(k / 2 * half, k % 2 * half, half, half), "ACDB".substring(k, k + 1));
        }
    }

    private record Formula(int order, Square siamese) implements Square {
        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int half = order / 2;
            int m = order / 4;
            int shift = row % half == m ? 1 : 0;
            // A row is five stretches, each a stretch of the Siamese square plus a multiple of its size.
            int[] edges = {0, shift, m + shift, half, order - m + 1, order};
            int[] multiples = row < half ? new int[] {0, 3, 0, 2, 1} : new int[] {3, 0, 3, 1, 2};
            for (int stretch = 0; stretch < multiples.length; stretch++) {
                int start = Math.max(from, edges[stretch]);
                int end = Math.min(to, edges[stretch + 1]);
                if (start < end) {
                    siamese.fill(row % half, start % half, start % half + end - start, into, offset + start - from);
                    long added = (long) multiples[stretch] * half * half;
                    for (int k = offset + start - from; k < offset + end - from; k++) {
                        into[k] += added;
                    }
                }
            }
        }
    }
}
