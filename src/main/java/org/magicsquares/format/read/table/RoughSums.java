package org.magicsquares.format.read.table;

import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.format.read.line.Cells;

/**
 * The sums of a square's lines, in floating point. They are evidence of how a file is laid out, and no verdict rests on them.
 * For products they are sums of logarithms: see {@link Cells#term}.
 */
public final class RoughSums {
    /** More than the error of adding up floats, as a share of their size. */
    static final double TOLERANCE = 1e-11;

    private RoughSums() {}

    /** The sums of a square's rows, and then of its columns, and then of its two diagonals. */
    public static double[] of(Table square, Operation operation) {
        int n = square.height();
        double[] sums = new double[2 * n + 2];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                double cell = square.cells(row).term(column, operation);
                sums[row] += cell;
                sums[n + column] += cell;
                sums[2 * n] += row == column ? cell : 0;
                sums[2 * n + 1] += row + column == n - 1 ? cell : 0;
            }
        }
        return sums;
    }

    public static boolean agree(double a, double b) {
        return Math.abs(a - b) <= TOLERANCE * (1 + Math.abs(a));
    }

    /** Whether the rows of a square have one sum. */
    public static boolean hasEqualRowSums(Table square, Operation operation) {
        int n = square.height();
        double first = square.cells(0).roughSum(0, n, operation);
        for (int row = 1; row < n; row++) {
            if (!agree(square.cells(row).roughSum(0, n, operation), first)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the rows and the columns of a square have one sum. */
    public static boolean isSemiMagic(Table square, Operation operation) {
        double[] sums = of(square, operation);
        return IntStream.range(0, 2 * square.height()).allMatch(line -> agree(sums[line], sums[0]));
    }
}
