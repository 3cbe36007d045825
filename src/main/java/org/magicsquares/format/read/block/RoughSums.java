package org.magicsquares.format.read.block;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Row;

/** Sums in floating point. They are evidence of how a file is laid out, and no verdict rests on them. */
final class RoughSums {
    private RoughSums() {}

    /** NaN for anything but a number, so that no sum with it equals another. */
    static double rough(Cells cells, int column) {
        return column < cells.width() ? cells.numbers().approximately(column) : Double.NaN;
    }

    /** More than the error of adding up numbers whose sizes come to this. */
    static double tolerance(double size) {
        return Math.abs(size) * 1e-11;
    }

    /** Whether some rows are bare numbers, and all have one sum. */
    static boolean haveOneSum(List<Row> rows) {
        double first = of(rows.get(0).cells());
        for (Row row : rows) {
            if (row.label() != null || !agree(first, of(row.cells()))) {
                return false;
            }
        }
        return true;
    }

    private static double of(Cells row) {
        double sum = 0;
        for (int column = 0; column < row.width(); column++) {
            sum += row.numbers().approximately(column);
        }
        return sum;
    }

    /** The sums of a square's rows, and then of its columns, and then of its two diagonals. */
    static double[] of(List<Row> square) {
        int n = square.size();
        double[] sums = new double[2 * n + 2];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                double cell = rough(square.get(row).cells(), column);
                sums[row] += cell;
                sums[n + column] += cell;
                sums[2 * n] += row == column ? cell : 0;
                sums[2 * n + 1] += row + column == n - 1 ? cell : 0;
            }
        }
        return sums;
    }

    static boolean agree(double a, double b) {
        return Math.abs(a - b) <= tolerance(1 + Math.abs(a));
    }

    /** Whether all the rows and columns of a square have one sum. */
    static boolean isSemiMagic(List<Row> square) {
        double[] sums = of(square);
        return Arrays.stream(sums, 0, 2 * square.size()).allMatch(sum -> agree(sum, sums[0]));
    }

    /** The different numbers in some rows. */
    static Set<Double> numbers(List<Row> rows) {
        Set<Double> numbers = new HashSet<>();
        for (Row row : rows) {
            for (int column = 0; column < row.cells().width(); column++) {
                numbers.add(rough(row.cells(), column));
            }
        }
        return numbers;
    }
}
