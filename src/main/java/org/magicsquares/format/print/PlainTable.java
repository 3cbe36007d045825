package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Any grid as lines of text. */
public final class PlainTable {
    private PlainTable() {}

    public static byte[] csv(TextGrid grid) {
        return lines(grid, ",", cell -> cell);
    }

    /** Columns have a space between them, or a tab if a cell such as "4 1/2" holds a space of its own. */
    public static byte[] aligned(TextGrid grid) {
        int width = Math.max(1, grid.longestText());
        boolean hasInnerSpace =
                Stream.concat(grid.cells().stream(), grid.totals().stream()).anyMatch(text -> text.contains(" "));
        return lines(
                grid, hasInnerSpace ? "\t" : " ", cell -> Strings.padStart(cell.isEmpty() ? "?" : cell, width, ' '));
    }

    private static byte[] lines(TextGrid grid, String separator, UnaryOperator<String> field) {
        return IntStream.range(0, grid.rows() + grid.margin())
                .mapToObj(row -> IntStream.range(0, grid.columns() + grid.margin())
                        .mapToObj(column -> field.apply(grid.at(row, column)))
                        .collect(Collectors.joining(separator, "", "\n")))
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }
}
