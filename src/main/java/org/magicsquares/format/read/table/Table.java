package org.magicsquares.format.read.table;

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
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/**
 * Some rows, seen as a rectangle of cells.
 *
 * @param notes what was set aside or assumed to get these rows
 * @param hadTotals whether totals were among what was set aside, which is strong evidence that these rows are a square
 * @param sharedTotal what those totals all were; null if there were none, or they differed
 */
public record Table(
        List<Row> rows,
        List<String> notes,
        boolean hadTotals,
        @Nullable BigFraction sharedTotal) {

    public Table(List<Row> rows) {
        this(rows, List.of(), false, null);
    }

    /** Other rows, with the same notes. */
    Table with(List<Row> others) {
        return new Table(others, notes, hadTotals, sharedTotal);
    }

    /** Whether so many cells fill a square. */
    public static boolean isSquareNumber(int cells) {
        return cells > 0 && Math.sqrt(cells) % 1 == 0;
    }

    /** The square whose cells are those of a row of n², from left to right. */
    public static Table folded(Row list) {
        int order = (int) Math.sqrt(list.width());
        List<Row> rows = new ArrayList<>(order);
        for (int row = 0; row < order; row++) {
            rows.add(list.slice(row * order, (row + 1) * order));
        }
        return new Table(rows);
    }

    public Table map(UnaryOperator<Row> change) {
        List<Row> changed = new ArrayList<>(rows);
        changed.replaceAll(change);
        return with(changed);
    }

    public Table withoutEmptyRows() {
        return with(rows.stream().filter(row -> row.filled() > 0).toList());
    }

    public Table noting(String note) {
        return new Table(rows, Stream.concat(notes.stream(), Stream.of(note)).toList(), hadTotals, sharedTotal);
    }

    public Place place() {
        return rows.get(0).place();
    }

    public Cells cells(int row) {
        return rows.get(row).cells();
    }

    public int height() {
        return rows.size();
    }

    public int width() {
        return max(Row::width);
    }

    public int max(ToIntFunction<Row> measure) {
        int most = 0;
        for (Row row : rows) {
            most = Math.max(most, measure.applyAsInt(row));
        }
        return most;
    }

    /** The width that most rows have; the first of those, in a tie. */
    public int usualWidth() {
        return Multisets.copyHighestCountFirst(LinkedHashMultiset.create(Lists.transform(rows, Row::width)))
                .asList()
                .get(0);
    }

    public boolean any(Predicate<Row> test) {
        for (int k = 0; k < rows.size(); k++) {
            if (test.test(rows.get(k))) {
                return true;
            }
        }
        return false;
    }

    public boolean all(Predicate<Row> test) {
        return !any(test.negate());
    }

    /** Whether it holds plain 64-bit integers and nothing else, as nearly every table does. */
    public boolean isIntegers() {
        for (int k = 0; k < rows.size(); k++) {
            if (!cells(k).isIntegers()) {
                return false;
            }
        }
        return true;
    }

    public boolean has(CellType type) {
        for (int k = 0; k < rows.size(); k++) {
            if (cells(k).has(type)) {
                return true;
            }
        }
        return false;
    }

    public boolean isEmpty() {
        return !any(row -> row.filled() > 0);
    }

    public boolean isEmptyColumn(int column) {
        return !any(row -> !row.cells().isEmpty(column));
    }

    public boolean hasEmptyCells() {
        return any(row -> row.filled() < row.width());
    }

    public int[] filledColumns() {
        BitSet used = new BitSet();
        rows.forEach(row -> IntStream.range(0, row.width())
                .filter(k -> !row.cells().isEmpty(k))
                .forEach(used::set));
        return used.stream().toArray();
    }

    /** The smallest rectangle that holds all the cells of a table that is not empty. */
    public Window boundingBox() {
        int top = Iterables.indexOf(rows, row -> row.filled() > 0);
        int bottom = height() - Iterables.indexOf(Lists.reverse(rows), row -> row.filled() > 0);
        int right = max(row -> row.cells().end());
        int width = max(row -> row.filled() > 0 ? right - row.cells().start() : 0);
        return new Window(top, right - width, bottom - top, width);
    }

    public Set<Double> differentNumbers() {
        return rows.stream()
                .flatMap(row -> IntStream.range(0, row.width()).mapToObj(row.cells()::approximately))
                .collect(Collectors.toSet());
    }

    public Grid grid() {
        List<NumberList> numbers = new ArrayList<>(height());
        for (int row = 0; row < height(); row++) {
            numbers.add(cells(row).numbers());
        }
        return new Grid(numbers);
    }
}
