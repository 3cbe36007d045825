package org.magicsquares.algorithm.construct;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/**
 * Conway's method: each cell of a Siamese square of half the order becomes a 2×2 block, filled in the shape of an L,
 * a U or an X.
 *
 * <pre>
 * 32 29  4  1 24 21
 * 30 31  2  3 22 23
 * 12  9 17 20 28 25
 * 10 11 18 19 26 27
 * 13 16 36 33  5  8
 * 14 15 34 35  6  7</pre>
 */
public final class Lux extends AbstractConstruction {

    Lux() {
        super(new Description(
                "lux",
                List.of("conway"),
                "Conway's LUX",
                "Walk through 2×2 blocks by the Siamese method, filling each in the shape of an L, a U or an X.",
                Orders.SINGLY_EVEN));
    }

    /** The order in which a block's four cells are filled. */
    public enum Letter {
        L("top right, bottom left, bottom right, top left", 4, 1, 2, 3),
        U("top left, bottom left, bottom right, top right", 1, 4, 2, 3),
        X("top left, bottom right, bottom left, top right", 1, 4, 3, 2);

        private final String stroke;
        private final int[] block;

        Letter(String stroke, int... block) {
            this.stroke = stroke;
            this.block = block;
        }

        /** The letter that gives a block. The block is listed row by row, with its numbers counted from 1 to 4. */
        public static Optional<Letter> giving(int[] block) {
            return Arrays.stream(values())
                    .filter(letter -> Arrays.equals(letter.block, block))
                    .findFirst();
        }

        /** The cells in the order of filling, in words. */
        public String stroke() {
            return stroke;
        }

        /** m + 1 rows of L, one of U and the rest of X, with the middle U and the L above it exchanged. */
        static Letter at(int row, int column, int m) {
            if (row == m || row == m + 1) {
                return (row == m) == (column == m) ? U : L;
            }
            return row < m ? L : X;
        }
    }

    @Override
    Square formula(int order) {
        return new Formula(order, Walk.SIAMESE.square(order / 2));
    }

    @Override
    List<Step> procedure(int n) {
        int m = n / 4;
        StepRecorder recorder = new StepRecorder(n);
        for (int block = 0; block < n * n / 4; block++) {
            Position place = Position.of(block, n / 2);
            recorder.mark(
                    new Window(2 * place.row(), 2 * place.column(), 2, 2),
                    Letter.at(place.row(), place.column(), m).name());
        }
        recorder.endStep(
                "label",
                "Divide the grid into 2×2 blocks. From the top, label %s of blocks L, then one row U%s. Exchange the middle U with the L above it.",
                Words.count(m + 1, "row"),
                m > 1 ? ", then " + Words.count(m - 1, "row") + " X" : "");
        int used = 0;
        for (Step visit : Walk.SIAMESE.steps(n / 2)) {
            Position block = visit.cells().get(0).position();
            Letter letter = Letter.at(block.row(), block.column(), m);
            for (int k = 0; k < 4; k++) {
                recorder.write(2 * block.row() + k / 2, 2 * block.column() + k % 2, used + letter.block[k]);
            }
            int visited = used / 4 + 1;
            recorder.aside(
                    "Siamese walk", n / 2, new Window(block.row(), block.column(), 1, 1), (row, column) -> visited);
            recorder.endStep(
                    "block-" + Words.id(letter),
                    "%s %s The block in the same place is labelled %s: write %d to %d in the order %s.",
                    used == 0 ? "Beside the grid, take a Siamese walk with one cell for each block." : "Walk on.",
                    visit.text(),
                    letter,
                    used + 1,
                    used + 4,
                    letter.stroke);
            used += 4;
        }
        return recorder.steps();
    }

    private record Formula(int order, Square siamese) implements Square {
        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int m = order / 4;
            int firstBlock = from / 2;
            siamese.fill(row / 2, firstBlock, (to + 1) / 2, into, offset);
            int[] usual = Letter.at(row / 2, 0, m).block;
            int[] middle = Letter.at(row / 2, m, m).block;
            int half = 2 * (row & 1);
            // Backwards, so that each block's number is read before its place is written over.
            for (int column = to - 1; column >= from; column--) {
                int block = column >> 1;
                into[offset + column - from] = 4 * (into[offset + block - firstBlock] - 1)
                        + (block == m ? middle : usual)[half + (column & 1)];
            }
        }
    }
}
