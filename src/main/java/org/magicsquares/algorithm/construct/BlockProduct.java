package org.magicsquares.algorithm.construct;

import java.util.List;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;

/** A square in which each number k of the outer square has become a block: the inner square, on the k-th run of numbers. */
record BlockProduct(Square outer, Square inner) implements Square {
    @Override
    public int order() {
        return outer.order() * inner.order();
    }

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        int side = inner.order();
        long addedBefore = 0;
        for (int left = from - from % side; left < to; left += side) {
            int start = Math.max(from, left);
            int end = Math.min(to, left + side);
            int at = offset + start - from;
            long added = (outer.at(row / side, left / side) - 1) * side * side;
            // All the blocks have one pattern, so each is copied from the one before, once that is whole.
            boolean copies = left - side >= from;
            if (copies) {
                System.arraycopy(into, at - side, into, at, end - start);
            } else {
                inner.fill(row % side, start - left, end - left, into, at);
            }
            long missing = copies ? added - addedBefore : added;
            for (int k = at; k < at + end - start; k++) {
                into[k] += missing;
            }
            addedBefore = added;
        }
    }

    /** The names say how each of the two squares is made: "the Siamese square". */
    List<Step> steps(String outerName, String innerName) {
        int side = inner.order();
        Window[] blocks = new Window[outer.order() * outer.order()];
        StepRecorder recorder = new StepRecorder(order());
        for (int k = 0; k < blocks.length; k++) {
            Position place = Position.of(k, outer.order());
            int number = (int) outer.at(place.row(), place.column());
            blocks[number - 1] = new Window(place.row() * side, place.column() * side, side, side);
            recorder.mark(blocks[number - 1], Integer.toString(number));
        }
        recorder.aside("Order of the blocks", outer.order(), outer::at);
        recorder.endStep(
                "label",
                "Divide the grid into blocks of %d×%1$d, and number the blocks as in %s of order %d.",
                side,
                outerName,
                outer.order());
        recorder.aside("Pattern of a block", side, inner::at);
        recorder.endStep(
                "helper", "Beside the grid, write %s of order %d as the pattern for every block.", innerName, side);
        for (int k = 0; k < blocks.length; k++) {
            int added = k * side * side;
            recorder.copy(inner::at, blocks[k], added);
            recorder.endStep(
                    "block",
                    "Fill block %d with %d to %d: copy the pattern%s.",
                    k + 1,
                    added + 1,
                    added + side * side,
                    k == 0 ? "" : ", adding " + added + " to each number");
        }
        return recorder.steps();
    }
}
