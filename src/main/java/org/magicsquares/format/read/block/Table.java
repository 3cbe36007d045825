package org.magicsquares.format.read.block;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/**
 * Some rows, seen as a rectangle of cells. Its sums are in floating point: they are evidence of how a file is laid out, and
 * no verdict rests on them.
 *
 * @param notes what was set aside or assumed to get these rows
 */
record Table(List<Row> rows, List<String> notes) {
    /** More than the error of adding up floats, as a share of their size. */
    static final double TOLERANCE = 1e-11;

    Table(List<Row> rows) {
        this(rows, List.of());
    }

    /** The square whose cells are those of a row of n², from left to right. */
    static Table folded(Row list) {
        int order = (int) Math.sqrt(list.width());
        List<Row> rows = new ArrayList<>(order);
        for (int row = 0; row < order; row++) {
            rows.add(list.slice(row * order, (row + 1) * order));
        }
        return new Table(rows);
    }

    Table map(UnaryOperator<Row> change) {
        List<Row> changed = new ArrayList<>(rows);
        changed.replaceAll(change);
        return new Table(changed, notes);
    }

    Table withoutEmptyRows() {
        return new Table(rows.stream().filter(row -> row.filled() > 0).toList(), notes);
    }

    Table noting(String note) {
        return new Table(rows, Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    Place place() {
        return rows.get(0).place();
    }

    Cells cells(int row) {
        return rows.get(row).cells();
    }

    int height() {
        return rows.size();
    }

    int width() {
        return max(Row::width);
    }

    int max(ToIntFunction<Row> measure) {
        int most = 0;
        for (Row row : rows) {
            most = Math.max(most, measure.applyAsInt(row));
        }
        return most;
    }

    /** The width that most rows have; the first of those, in a tie. */
    int usualWidth() {
        return Multisets.copyHighestCountFirst(LinkedHashMultiset.create(Lists.transform(rows, Row::width)))
                .asList()
                .get(0);
    }

    boolean any(Predicate<Row> test) {
        for (int k = 0; k < rows.size(); k++) {
            if (test.test(rows.get(k))) {
                return true;
            }
        }
        return false;
    }

    boolean has(CellType type) {
        for (int k = 0; k < rows.size(); k++) {
            if (cells(k).has(type)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return !any(row -> row.filled() > 0);
    }

    boolean isEmptyColumn(int column) {
        return !any(row -> !row.cells().isEmpty(column));
    }

    boolean hasEmptyCells() {
        return any(row -> row.filled() < row.width());
    }

    int[] filledColumns() {
        BitSet used = new BitSet();
        rows.forEach(row -> IntStream.range(0, row.width())
                .filter(k -> !row.cells().isEmpty(k))
                .forEach(used::set));
        return used.stream().toArray();
    }

    /** The smallest rectangle that holds all the cells of a table that is not empty. */
    Window boundingBox() {
        int top = Iterables.indexOf(rows, row -> row.filled() > 0);
        int bottom = height() - Iterables.indexOf(Lists.reverse(rows), row -> row.filled() > 0);
        int right = max(row -> row.cells().end());
        int width = max(row -> row.filled() > 0 ? right - row.cells().start() : 0);
        return new Window(top, right - width, bottom - top, width);
    }

    /** The sums of a square's rows, and then of its columns, and then of its two diagonals. */
    double[] sums() {
        int n = height();
        double[] sums = new double[2 * n + 2];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                double cell = cells(row).approximately(column);
                sums[row] += cell;
                sums[n + column] += cell;
                sums[2 * n] += row == column ? cell : 0;
                sums[2 * n + 1] += row + column == n - 1 ? cell : 0;
            }
        }
        return sums;
    }

    static boolean agree(double a, double b) {
        return Math.abs(a - b) <= TOLERANCE * (1 + Math.abs(a));
    }

    /** Whether so many of the first {@link #sums} are all equal. */
    boolean hasEqualSums(int lines) {
        double[] sums = sums();
        int equal = 0;
        while (equal < lines && agree(sums[equal], sums[0])) {
            equal++;
        }
        return equal == lines;
    }

    boolean isSemiMagic() {
        return hasEqualSums(2 * height());
    }

    Set<Double> differentNumbers() {
        return rows.stream()
                .flatMap(row -> IntStream.range(0, row.width()).mapToObj(row.cells()::approximately))
                .collect(Collectors.toSet());
    }

    Grid grid() {
        return new Grid(new ArrayList<>(Lists.transform(rows, row -> row.cells().numbers())));
    }
}
