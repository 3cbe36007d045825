package org.magicsquares.format.read.layout;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;

/**
 * Brings a block of rows to a square. It sheds margins and headings one kind at a time, and stops at the first
 * square; what is left if there is none is refused, with the line at fault.
 */
public final class MarginTrimmer {

    private List<Row> rows;
    private final Notes notes;
    private final boolean puzzle;

    private MarginTrimmer(List<Row> rows, Notes notes, boolean puzzle) {
        this.rows = rows;
        this.notes = notes;
        this.puzzle = puzzle;
    }

    /** @param puzzle whether blanks are expected, so that an empty row or column may belong to the grid */
    public static List<Row> square(List<Row> block, RowSource.Shape shape, Notes notes, boolean puzzle) {
        return new MarginTrimmer(new ArrayList<>(block), notes, puzzle).square(shape);
    }

    private List<Row> square(RowSource.Shape shape) {
        int widest = rows.stream().mapToInt(Row::width).max().orElseThrow();
        if (shape == RowSource.Shape.SHEET && (long) widest * rows.size() <= ReadLimits.HELD_BYTES / Long.BYTES) {
            rows.replaceAll(row -> row.emptyCopy(widest)
                    .addFrom(row, IntStream.range(0, widest))
                    .build());
        }
        List<Runnable> sheddings = shape == RowSource.Shape.EXACT
                ? List.of(this::fold)
                : List.of(
                        this::shedTrailingSeparators,
                        this::shedEmptyMargins,
                        this::shedEmptyRows,
                        this::shedEmptyColumns,
                        this::shedDashRow,
                        this::shedHeadings,
                        this::fold);
        for (Runnable shedding : sheddings) {
            if (isSquare()) {
                break;
            }
            shedding.run();
        }
        if (!isSquare()) {
            throw refusal();
        }
        if (rows.get(0).isEmpty() && isEmptyColumn(0)) {
            notes.add("Took the empty first row and column as blanks of the puzzle.");
        }
        return rows;
    }

    private boolean isSquare() {
        return rows.stream().allMatch(row -> row.width() == rows.size())
                && !Headings.headBoth(rows)
                && (puzzle || rows.stream().noneMatch(Row::isEmpty));
    }

    private void shedTrailingSeparators() {
        int width = Math.max(rows.stream().mapToInt(Row::filledWidth).max().orElseThrow(), puzzle ? rows.size() : 0);
        int usual = usualWidth();
        // Where every other row ends in a separator, a row with fewer fields is short, and has no blank at its end.
        rows.replaceAll(row -> {
            int end = row.width() < usual && !row.isEmpty() ? Math.min(width, row.filledWidth()) : width;
            return row.width() <= end ? row : row.keeping(column -> column < end);
        });
    }

    /** Empty rows above and below, and empty columns to the left, as round a grid in the middle of a sheet. */
    private void shedEmptyMargins() {
        int top = 0;
        int bottom = rows.size();
        while (top < bottom - 1 && rows.get(top).isEmpty()) {
            top++;
        }
        while (bottom > top + 1 && rows.get(bottom - 1).isEmpty()) {
            bottom--;
        }
        rows = new ArrayList<>(rows.subList(top, bottom));
        int left = rows.stream()
                .filter(row -> !row.isEmpty())
                .mapToInt(row -> IntStream.range(0, row.width())
                        .filter(k -> !row.isEmpty(k))
                        .findFirst()
                        .orElse(0))
                .min()
                .orElse(0);
        keepColumns(column -> column >= left);
        shedTrailingSeparators();
    }

    private void shedEmptyRows() {
        if (!rows.stream().allMatch(Row::isEmpty)) {
            rows.removeIf(Row::isEmpty);
        }
        shedTrailingSeparators();
    }

    private void shedEmptyColumns() {
        BitSet used = new BitSet();
        rows.forEach(row ->
                IntStream.range(0, row.width()).filter(k -> !row.isEmpty(k)).forEach(used::set));
        // In a flat list, or a puzzle that this would not square, an empty field is a blank.
        if (rows.size() > 1 && (!puzzle || used.cardinality() == rows.size())) {
            keepColumns(used::get);
        }
    }

    /** Markdown's rule under the header, where it has one dash to a column. */
    private void shedDashRow() {
        rows.removeIf(row -> row.role() == Row.Role.DASHES && rows.indexOf(row) <= 1 && rows.size() > 2);
    }

    private void shedHeadings() {
        int height = rows.size();
        int width = rows.get(height - 1).width();
        boolean both = Headings.headBoth(rows)
                || height == width
                        && width > 3
                        && rows.get(0).type(0) == CellType.LETTER
                        && Headings.headsRows(rows.subList(1, height));
        if (both || width >= 3 && height == width + 1 && Headings.headsColumns(rows)) {
            notes.add(
                    "Skipped %s as the column headings: %s.",
                    rows.get(0).place(), Words.quote(rows.get(0).text()));
            rows.remove(0);
        }
        if (both || height >= 3 && width == height + 1 && Headings.headsRows(rows)) {
            notes.add("Skipped the first column as the row headings.");
            keepColumns(column -> column > 0);
        }
    }

    /** One row, or one column, of n² cells. */
    private void fold() {
        if (rows.size() > 1 && rows.stream().anyMatch(row -> row.width() != 1)) {
            return;
        }
        int count = Math.max(rows.size(), rows.get(0).width());
        int order = IntMath.sqrt(count, RoundingMode.DOWN);
        if (order * order == count) {
            List<Row.Builder> folded = new ArrayList<>();
            for (int k = 0; k < count; k++) {
                Row source = rows.get(k % rows.size());
                if (k % order == 0) {
                    folded.add(source.emptyCopy(order));
                }
                folded.get(k / order).addFrom(source, IntStream.of(k / rows.size()));
            }
            rows = folded.stream().map(Row.Builder::build).toList();
            notes.add("Read the list of %,d numbers as %d lines of %d.", count, order, order);
        }
    }

    private Refusal refusal() {
        int width = usualWidth();
        int first = firstSquareEnd();
        if (first > 0) {
            return new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "There seem to be several squares: one ends on %s, and more numbers follow on %s: %s. Send one square at a time.",
                    rows.get(first - 1).place(),
                    rows.get(first).place(),
                    Words.quote(rows.get(first).text()));
        }
        return rows.stream()
                .filter(row -> row.width() != width)
                .findFirst()
                .map(row -> ragged(row, rows.indexOf(row), width))
                .orElseGet(() -> notSquare(rows.size(), width, rows.get(rows.size() - 1)));
    }

    /** The number of rows in the first of several squares, with any line that gives its order; else 0. */
    private int firstSquareEnd() {
        int start = rows.get(0).width() == 1 && rows.size() > 1 ? 1 : 0;
        int order = rows.get(start).width();
        int end = start + order;
        boolean several = order >= 3
                && rows.size() >= end + 3
                && rows.subList(start, end).stream().allMatch(row -> row.width() == order)
                && (rows.size() % order == 0 || rows.get(end).width() != order);
        return several ? end : 0;
    }

    public static Refusal ragged(Row row, long index, int width) {
        String where = row.place().equals(new Row.Place("row", index + 1))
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
                "The grid is not square: up to %s it has %s of %s. Send as many rows as columns, without totals.",
                last.place(),
                Words.count(height, "row"),
                Words.count(width, "cell"));
    }

    private int usualWidth() {
        Map<Integer, Long> widths =
                rows.stream().collect(Collectors.groupingBy(Row::width, LinkedHashMap::new, Collectors.counting()));
        return Collections.max(widths.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private boolean isEmptyColumn(int column) {
        return rows.stream().allMatch(row -> row.isEmpty(column));
    }

    private void keepColumns(IntPredicate kept) {
        rows.replaceAll(row -> IntStream.range(0, row.width()).allMatch(kept) ? row : row.keeping(kept));
    }
}
