package org.magicsquares.algorithm.cube;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import org.magicsquares.algorithm.square.Cube;

/**
 * A magic cube of order n = 2t, with t odd, from eight mirror images of the cube of order t.
 *
 * <p>Fold each coordinate x to min(x, n − 1 − x), giving a, b and c. The eight cells that fold to one place hold cell
 * (a, b, c) of the small cube, raised by 0 to 7 times t³. Which of them gets which multiple depends on its octant, and on
 * u = (a − b + c) mod t. A line meets each u once in each of two octants, and its multiples always add to 7t.
 *
 * <p>Source: Marián Trenkler, "An algorithm for making magic cubes". Cost: that of {@link OddCube}, and for each cell a
 * look-up in a table of 8n numbers.
 */
final class SinglyEvenCube implements Cube {

    /** The multiples for u = 0, 1 and 2, by octant. An octant is 4 for a back layer, plus 2 for a low row, plus 1 for a right column. */
    private static final int[][] FIRST_MULTIPLES = {
        {7, 3, 6, 2, 5, 1, 4, 0},
        {3, 7, 2, 6, 1, 5, 0, 4},
        {0, 1, 3, 2, 5, 4, 6, 7}
    };

    private static final int OCTANTS = 8;

    private final int half;
    private final OddCube small;

    /** What is added to a cell, by octant and u. Each list goes through u twice, so that a stretch never has to wrap. */
    private final long[][] raises;

    SinglyEvenCube(int order) {
        this.half = order / 2;
        this.small = new OddCube(half);
        this.raises = new long[OCTANTS][2 * half];
        for (int octant = 0; octant < OCTANTS; octant++) {
            for (int u = 0; u < 2 * half; u++) {
                raises[octant][u] = Cube.cells(half) * multiple(u % half, octant);
            }
        }
    }

    @Override
    public int order() {
        return 2 * half;
    }

    @Override
    public void fill(int layer, int row, int from, int to, long[] into, int offset) {
        int leftOctant = (layer < half ? 0 : 4) + (row < half ? 0 : 2);
        int middle = Ints.constrainToRange(half, from, to);
        fillOctant(leftOctant, folded(layer), folded(row), from, middle, into, offset);
        // The right half runs through the small cube's row backwards.
        int rightOffset = offset + middle - from;
        fillOctant(leftOctant + 1, folded(layer), folded(row), order() - to, order() - middle, into, rightOffset);
        Longs.reverse(into, rightOffset, offset + to - from);
    }

    /** A stretch of one octant, in folded coordinates. */
    private void fillOctant(int octant, int layer, int row, int from, int to, long[] into, int offset) {
        small.fill(layer, row, from, to, into, offset);
        long[] raise = raises[octant];
        int firstU = Math.floorMod(layer - row + from, half);
        for (int k = 0; k < to - from; k++) {
            into[offset + k] += raise[firstU + k];
        }
    }

    /** After the first three values of u, the others cancel in pairs. */
    private static int multiple(int u, int octant) {
        if (u < FIRST_MULTIPLES.length) {
            return FIRST_MULTIPLES[u][octant];
        }
        return u % 2 == 1 ? octant : OCTANTS - 1 - octant;
    }

    private int folded(int coordinate) {
        return Math.min(coordinate, order() - 1 - coordinate);
    }
}
