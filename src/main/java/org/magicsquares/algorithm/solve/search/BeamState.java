package org.magicsquares.algorithm.solve.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A partly filled board in a {@link BeamSearch}.
 *
 * @param estimates for each open place, its value in the real solution of least norm
 * @param unused a bit for each value that is still to be placed
 * @param slack the unused values' sum of squares less the estimates'. A completion needs it to be at least 0
 * @param sum of the unused values
 * @param squares the sum of their squares
 * @param placed the values at the filled places, from the lowest place up
 */
record BeamState(
        double[] estimates,
        long[] unused,
        double slack,
        double sum,
        double squares,
        @Nullable Placed placed) {

    /** A linked list of values' indexes, so that states share their common past. */
    record Placed(int index, @Nullable Placed earlier) {}

    /** Before any blank is filled. */
    static BeamState empty(double[] estimates, long[] values) {
        long[] unused = new long[values.length / Long.SIZE + 1];
        double sum = 0;
        double squares = 0;
        for (int index = 0; index < values.length; index++) {
            unused[index >> 6] |= 1L << index;
            sum += values[index];
            squares += (double) values[index] * values[index];
        }
        double slack = Arrays.stream(estimates).reduce(squares, (left, estimate) -> left - estimate * estimate);
        return new BeamState(estimates, unused, slack, sum, squares, null);
    }

    boolean isUnused(int index) {
        return (unused[index >> 6] & 1L << index) != 0;
    }
}
