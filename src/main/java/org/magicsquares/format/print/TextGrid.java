package org.magicsquares.format.print;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;

/**
 * A grid as it is to be printed, whatever the format.
 *
 * @param cells row by row, with an empty text for a blank
 * @param totals for the margin, in the order of {@link Line#all}; none for no margin
 */
public record TextGrid(int columns, List<String> cells, List<String> totals) {
    public static TextGrid of(LetteredGrid grid, Notation notation) {
        return new TextGrid(
                grid.order(),
                IntStream.range(0, grid.numbers().size())
                        .mapToObj(cell -> text(grid.at(cell), notation))
                        .toList(),
                List.of());
    }

    /** With the sum of each full line. */
    public static TextGrid withTotals(LetteredGrid grid, Notation notation) {
        return withTotals(grid, Operation.SUM, notation);
    }

    /** With the sum or the product of each full line. A grid of products has no letters. */
    public static TextGrid withTotals(LetteredGrid grid, Operation operation, Notation notation) {
        List<String> totals = Line.all(grid.order()).stream()
                .map(line -> Arrays.stream(line.cells(grid.order()))
                        .mapToObj(grid::at)
                        .filter(Objects::nonNull)
                        .toList())
                .map(known -> known.size() < grid.order() ? "" : text(resultOf(known, operation), notation))
                .toList();
        return new TextGrid(grid.order(), of(grid, notation).cells, totals);
    }

    private static Linear resultOf(List<Linear> line, Operation operation) {
        return operation == Operation.SUM
                ? line.stream().reduce(Linear::plus).orElseThrow()
                : Linear.of(
                        operation.resultOf(line.stream().map(Linear::constant).toList()));
    }

    public int rows() {
        return cells.size() / columns;
    }

    /** How many rows, and how many columns, the totals add. */
    int margin() {
        return totals.isEmpty() ? 0 : 1;
    }

    /** A cell or, one past the last row or column, a total. The corner has the diagonal's, from the top left. */
    String at(int row, int column) {
        if (row < rows() && column < columns) {
            return cells.get(row * columns + column);
        }
        return totals.get(row < rows() ? row : rows() + column);
    }

    /** The total of the diagonal from the top right, which has no place in a table's last row and column. */
    String otherDiagonal() {
        return totals.isEmpty() ? "" : totals.get(totals.size() - 1);
    }

    public int longestText() {
        return Stream.concat(cells.stream(), totals.stream())
                .mapToInt(String::length)
                .max()
                .orElse(1);
    }

    private static String text(@Nullable Linear value, Notation notation) {
        return value == null ? "" : value.text(notation);
    }
}
