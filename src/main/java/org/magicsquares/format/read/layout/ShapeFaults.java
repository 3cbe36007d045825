package org.magicsquares.format.read.layout;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Row;

/** Says why some rows are not a square, and names the line at fault. */
public final class ShapeFaults {
    private ShapeFaults() {}

    static Refusal noGrid(List<Row> all) {
        List<Row> worded = all.stream().filter(row -> row.words() > 0).toList();
        Optional<Row> likeliest = worded.stream()
                .filter(row -> row.role() != Row.Role.COMMENT && row.holdsDigits())
                .max(Comparator.comparingInt(Row::numbers));
        String holds = worded.isEmpty()
                ? "no numbers"
                : "only words and comments, such as " + worded.get(0).place() + ": "
                        + Words.quote(worded.get(0).text());
        return likeliest
                .map(Row::notANumber)
                .orElseGet(() -> new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "The body holds %s. Send a grid, such as 8 1 6; 3 5 7; 4 9 2.",
                        holds));
    }

    static Refusal of(List<Row> block, boolean sheet) {
        Window box = SquareFinder.boundingBox(block);
        List<Row> rows = new SquareFinder(sheet, false).crop(block, box, usualWidth(block));
        if (sheet
                && (box.height() < 3 || rows.stream().anyMatch(row -> row.filledWidth() > 0 && row.has(CellType.EMPTY)))
                && firstSquare(rows) == 0) {
            return new Refusal(
                    Refusal.Kind.NOT_SQUARE,
                    "From %s the filled cells span %s and %s, which does not show where the square is. Put borders on its cells, or ? in each blank.",
                    rows.get(0).place(),
                    Words.count(box.height(), "row"),
                    Words.count(box.width(), "column"));
        }
        return of(rows.stream().filter(row -> row.filledWidth() > 0).toList());
    }

    static Refusal of(List<Row> rows) {
        int first = firstSquare(rows);
        if (first > 0) {
            return several(
                    rows.get(0),
                    rows.stream()
                            .skip(first)
                            .filter(row -> row.filledWidth() > 0)
                            .findFirst()
                            .orElseThrow());
        }
        // Where blanks have been lost, the rows that are as long as the grid is tall are right, however few they are.
        int widest = rows.stream().mapToInt(Row::width).max().orElseThrow();
        int width = widest == rows.size() ? widest : usualWidth(rows);
        return IntStream.range(0, rows.size())
                .filter(k -> rows.get(k).width() != width)
                .mapToObj(k -> ragged(rows.get(k), k, width))
                .findFirst()
                .orElseGet(() -> notSquare(rows.size(), width, rows.get(rows.size() - 1)));
    }

    /** The number of rows in the first of several squares, with any line that gives its order; else 0. */
    private static int firstSquare(List<Row> rows) {
        List<Integer> widths =
                rows.stream().map(Row::filledWidth).filter(width -> width > 0).toList();
        int start = widths.size() > 1 && widths.get(0) == 1 ? 1 : 0;
        int order = widths.get(start);
        int end = start + order;
        if (order >= 9
                && widths.size() > 1
                && (widths.size() < order - 1 || widths.size() > order + 2)
                && widths.stream().allMatch(width -> Math.sqrt(width) % 1 == 0)) {
            return 1;
        }
        boolean several = order >= 3
                && widths.size() >= end + 3
                && widths.subList(start, end).stream().allMatch(width -> width == order)
                && (widths.size() >= 2 * order || widths.get(end) != order);
        return several ? end : 0;
    }

    static Refusal several(Row one, Row other) {
        return new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "There seem to be several squares: one starts on %s, and another on %s: %s.",
                        one.place(),
                        other.place(),
                        Words.quote(other.text()))
                .suggest(Option.BATCH.to());
    }

    /** @param index the row's place in the grid, from 0; negative if that is not known */
    public static Refusal ragged(Row row, long index, int width) {
        String where = index < 0 || row.place().equals(new Row.Place("row", index + 1))
                ? row.place().toString()
                : "row " + (index + 1) + " of the grid, on " + row.place() + ",";
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid is ragged: %s has %s where others have %,d: %s. Give every row as many cells, with ? for a blank.",
                where,
                Words.count(row.width(), "cell"),
                width,
                Words.quote(row.text()));
    }

    public static Refusal notSquare(long height, int width, Row last) {
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid is not square: up to %s it has %s of %s. Send as many rows as columns.",
                last.place(),
                Words.count(height, "row"),
                Words.count(width, "cell"));
    }

    static int usualWidth(List<Row> rows) {
        Map<Integer, Long> widths =
                rows.stream().collect(Collectors.groupingBy(Row::width, LinkedHashMap::new, Collectors.counting()));
        return Collections.max(widths.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
