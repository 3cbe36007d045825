package org.magicsquares.format.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;

/**
 * Finds the square among a file's rows, by one rule: every number is in the grid, or is proved to be something else.
 * {@link RowSelector} sets aside the lines that hold words, {@link SquareFinder} the empty margins and lone numbers, and
 * {@link Margins} the headings and totals. Whatever cannot be proved is refused.
 *
 * @param notes what was set aside, and why
 */
public record Layout(List<Row> rows, List<String> notes) {
    private static final int SMALL_ORDER = 32;

    /** @param puzzle whether blanks are expected, so that an empty row or column may belong to the grid */
    public static Layout of(List<Row> rows, RowSource.Shape shape, boolean puzzle) {
        if (shape == RowSource.Shape.EXACT ? isSquare(rows) : isSquareOfEqualRows(rows)) {
            return new Layout(rows, List.of());
        }
        if (shape != RowSource.Shape.EXACT) {
            return RowSelector.select(rows, block -> SquareFinder.find(block, shape == RowSource.Shape.SHEET, puzzle));
        }
        if (rows.stream().allMatch(row -> row.width() == 0)) {
            throw ShapeFaults.noGrid(List.of());
        }
        return folded(rows).filter(flat -> rows.get(0).role() == Row.Role.LIST).orElseThrow(() -> ShapeFaults.of(rows));
    }

    /** One row that lists all the cells of a square. */
    public static Layout ofList(Row list) {
        int order = (int) Math.sqrt(list.width());
        if (list.fault() != null) {
            throw list.notANumber();
        }
        if (order == 0 || order * order != list.width()) {
            throw Row.unreadable(
                    list.place(), "a list of %s does not fill a square.", Words.count(list.width(), "number"));
        }
        List<Row> rows = new ArrayList<>(order);
        for (int row = 0; row < order; row++) {
            rows.add(list.slice(row * order, (row + 1) * order));
        }
        return new Layout(rows, List.of());
    }

    private static boolean isSquare(List<Row> rows) {
        for (Row row : rows) {
            if (row.width() != rows.size()) {
                return false;
            }
        }
        return !rows.isEmpty();
    }

    /** Bare numbers in rows that all have one sum have no margins: a line of headings or totals would differ. */
    private static boolean isSquareOfEqualRows(List<Row> rows) {
        if (rows.size() < 3 || !isSquare(rows)) {
            return false;
        }
        boolean integers = true;
        for (Row row : rows) {
            if (row.words() > 0 || row.caption() != null || row.numbers() < row.width()) {
                return false;
            }
            integers &= row.isIntegers();
        }
        // Adding up a large grid of fractions would cost more than it saves.
        return integers
                ? haveOneSum(rows)
                : rows.size() <= SMALL_ORDER
                        && rows.stream()
                                        .map(row -> Margins.sum(row.cells().asList()))
                                        .distinct()
                                        .count()
                                == 1;
    }

    private static boolean haveOneSum(List<Row> integers) {
        long[] first = integers.get(0).cells().longs();
        for (Row row : integers) {
            long[] cells = row.cells().longs();
            long difference = 0;
            for (int column = 0; column < integers.size(); column++) {
                difference += cells[column] - first[column];
            }
            if (difference != 0) {
                return false;
            }
        }
        return true;
    }

    public Grid grid() {
        List<NumberList> cells = new ArrayList<>(rows.size());
        rows.forEach(row -> cells.add(row.cells()));
        return new Grid(cells);
    }

    /** @param places the decimal places that all the file's numbers have */
    public Notation notation(int places) {
        for (Row row : rows) {
            if (row.has(CellType.FRACTION)) {
                return Notation.FRACTIONS;
            }
        }
        return new Notation(false, places);
    }

    /** All the cells of these rows in turn, if there are n² of them. */
    static Optional<Layout> folded(List<Row> list) {
        int count = list.stream().mapToInt(Row::width).sum();
        int order = (int) Math.sqrt(count);
        if (order == 0 || order * order != count) {
            return Optional.empty();
        }
        List<Row.Builder> rows = new ArrayList<>();
        int next = 0;
        for (Row source : list) {
            for (int column = 0; column < source.width(); column++) {
                if (next++ % order == 0) {
                    rows.add(source.emptyCopy(order));
                }
                rows.get(rows.size() - 1).addFrom(source, column, column + 1);
            }
        }
        return Optional.of(new Layout(rows.stream().map(Row.Builder::build).toList(), List.of())
                .noting("Read the list of %,d numbers as %d lines of %d.", count, order, order));
    }

    int order() {
        return rows.size();
    }

    Layout noting(String template, Object... arguments) {
        return new Layout(
                rows,
                Stream.concat(notes.stream(), Stream.of(Words.format(template, arguments)))
                        .toList());
    }
}
