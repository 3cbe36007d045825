package org.magicsquares.algorithm.construct;

import com.google.common.math.IntMath;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;

/** The steps of a method whose helper squares A, B, … give the digits of each cell, less 1, in some base. */
final class HelperSquares {
    /** @param how the sentence that says how to fill it */
    record Helper(String how, StepRecorder.CellValue digit) {}

    private HelperSquares() {}

    /** Draws the helpers beside the grid, and then combines them row by row. */
    static List<Step> combine(StepRecorder recorder, int n, int base, List<Helper> helpers) {
        for (int k = 0; k < helpers.size(); k++) {
            recorder.aside("Helper " + letter(k), n, helpers.get(k).digit);
            recorder.endStep("helper", "Fill helper square %s. %s", letter(k), helpers.get(k).how);
        }
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                long number = 0;
                for (Helper helper : helpers) {
                    number = number * base + helper.digit.at(row, column);
                }
                recorder.write(row, column, number + 1);
            }
            int here = row;
            recorder.mark(new Window(row, 0, 1, n), "");
            recorder.endStep(
                    "combine",
                    "In each cell of row %d write %s, from the same cell of the helpers: the first is %s = %d.",
                    row + 1,
                    sum(base, helpers.size(), HelperSquares::letter),
                    sum(base, helpers.size(), k -> helpers.get(k).digit.at(here, 0)),
                    recorder.at(row, 0));
        }
        return recorder.steps();
    }

    private static String letter(int index) {
        return Character.toString('A' + index);
    }

    /** "5 × A + B + 1". */
    private static String sum(int base, int digits, IntFunction<Object> digit) {
        return IntStream.range(0, digits)
                .mapToObj(k -> (k == digits - 1 ? "" : IntMath.pow(base, digits - 1 - k) + " × ") + digit.apply(k))
                .collect(Collectors.joining(" + ", "", " + 1"));
    }
}
