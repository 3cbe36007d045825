package org.magicsquares.format.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Words;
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
    /** @param puzzle whether blanks are expected, so that an empty row or column may belong to the grid */
    public static Layout of(List<Row> rows, RowSource.Shape shape, boolean puzzle) {
        if (shape != RowSource.Shape.EXACT) {
            return RowSelector.select(rows, block -> SquareFinder.find(block, shape == RowSource.Shape.SHEET, puzzle));
        }
        if (rows.stream().allMatch(row -> row.width() == 0)) {
            throw ShapeFaults.noGrid(List.of());
        }
        return rows.stream().allMatch(row -> row.width() == rows.size())
                ? new Layout(rows, List.of())
                : folded(rows)
                        .filter(flat -> rows.get(0).role() == Row.Role.LIST)
                        .orElseThrow(() -> ShapeFaults.of(rows));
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
