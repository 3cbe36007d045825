package org.magicsquares.algorithm.cube;

import com.google.common.primitives.Ints;
import org.magicsquares.algorithm.square.Cube;

/**
 * A magic cube of odd order, from three Latin cubes that are the digits of its numbers in base n.
 *
 * <p>Count the layer i, the row j and the column k from 0. The cell is n²·a + n·b + c + 1, where, modulo n,
 *
 * <pre>
 * a = i − j + k        b = i − j − k − 1        c = i + j + k + 1
 * </pre>
 *
 * Along a row, a column or a pillar each digit takes every value once, so all those lines have one total.
 *
 * <p>Source: Marián Trenkler, "An algorithm for making magic cubes". Cost: a few divisions for a stretch, and then one
 * addition for each cell.
 */
record OddCube(int order) implements Cube {

    @Override
    public void fill(int layer, int row, int from, int to, long[] into, int offset) {
        int n = order;
        int a = Math.floorMod(layer - row + from, n);
        int b = Math.floorMod(layer - row - from - 1, n);
        int c = Math.floorMod(layer + row + from + 1, n);
        // From one column to the next, a and c rise by 1 and b falls by 1. So until a digit wraps, the cells rise
        // evenly.
        long step = (long) n * n - n + 1;
        int at = offset;
        int end = offset + to - from;
        while (at < end) {
            int run = Ints.min(end - at, n - a, b + 1, n - c);
            long cell = ((long) a * n + b) * n + c + 1;
            for (int k = at; k < at + run; k++, cell += step) {
                into[k] = cell;
            }
            at += run;
            a = (a + run) % n;
            b = Math.floorMod(b - run, n);
            c = (c + run) % n;
        }
    }
}
