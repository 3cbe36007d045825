package org.magicsquares.algorithm.construct;

import java.util.ArrayList;
import java.util.List;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/**
 * De la Hire's method. A helper square A has rows that read 1..n with some mirror pairs exchanged, and the result is
 * A(j, i) + n·(A(i, j) − 1). The exchanges balance every line and keep all the pairs different.
 *
 * <pre>
 *  1 12  8 13
 * 15  6 10  3
 * 14  7 11  2
 *  4  9  5 16</pre>
 */
public final class Hire extends AbstractConstruction {

    Hire() {
        super(new Description(
                "hire",
                List.of("de-la-hire"),
                "De la Hire",
                "Build a helper square from rows of 1 to n, then combine it with its own reflection.",
                Orders.evenFrom(4)));
    }

    @Override
    Square formula(int order) {
        return new Formula(order);
    }

    @Override
    List<Step> procedure(int n) {
        int m = n / 2;
        StepRecorder recorder = new StepRecorder(n);
        for (int k = 0; k < n; k++) {
            recorder.writeRow(k, (row, column) -> column + 1);
            recorder.mark(new Window(k, k, 1, 1), "");
            recorder.mark(new Window(k, n - 1 - k, 1, 1), "");
        }
        recorder.endStep("helper", "Begin the helper square: write 1 to %d along every row.", n);
        for (int row = 0; row < n; row++) {
            int diagonal = Math.min(row, n - 1 - row);
            List<String> pairs = new ArrayList<>();
            for (int back = 1; back <= reach(row, m); back++) {
                int column = Math.floorMod(diagonal - back, m);
                recorder.exchange(row, column, row, n - 1 - column);
                pairs.add((column + 1) + " with " + (n - column));
            }
            recorder.endStep(
                    "exchange",
                    "In row %d, leave the shaded diagonals alone and exchange %s, to balance the columns.",
                    row + 1,
                    Words.join(pairs, "and"));
        }
        StepRecorder helper = StepRecorder.after(recorder.steps(), n);
        recorder.aside("Helper square", n, helper::at);
        for (int row = 0; row < n; row++) {
            recorder.writeRow(row, (i, j) -> n * (helper.at(i, j) - 1) + helper.at(j, i));
            recorder.mark(new Window(row, 0, 1, n), "");
            recorder.endStep(
                    "combine",
                    "%sFor row %d, go along the helper's row %2$d and down its column %2$d together. Take 1 from the row's number, multiply by %d, and add the column's: the first is (%d − 1) × %d + %d = %d.",
                    row == 0 ? "Copy the helper square aside. " : "",
                    row + 1,
                    n,
                    helper.at(row, 0),
                    n,
                    helper.at(0, row),
                    recorder.at(row, 0));
        }
        return recorder.steps();
    }

    /** How many mirror pairs a row of the helper square exchanges. */
    private static int reach(int row, int m) {
        return m / 2 + (row < m ? m & 1 : 0);
    }

    private record Formula(int order) implements Square {
        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            long n = order;
            int m = order / 2;
            int ring = Math.min(row, order - 1 - row);
            int ownReach = reach(row, m);
            for (int column = from; column < to; column++) {
                // How far this cell is behind the diagonal in its row; its reflection is m − back behind in its own.
                int back = ring - (column < m ? column : order - 1 - column);
                back += back < 0 ? m : 0;
                int own = back != 0 && back <= ownReach ? order - 1 - column : column;
                int reflected = back != 0 && m - back <= reach(column, m) ? order - row : row + 1;
                into[offset + column - from] = n * own + reflected;
            }
        }
    }
}
