package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/** Says why some rows are not a square, and names the line at fault. */
final class Faults {
    private Faults() {}

    /** With each label that is more likely a mistyped cell put back among the cells, as in "five 1 6" above "3 5 7". */
    static List<Row> withSlips(List<Row> block) {
        BitSet bareWidths = new BitSet();
        for (Row row : block) {
            if (row.label() == null && !row.cells().isEmpty(0)) {
                bareWidths.set(row.cells().width());
            }
        }
        List<Row> rows = new ArrayList<>(block);
        rows.replaceAll(row -> bareWidths.get(Runs.fields(row)) ? row.withLabelAsCell() : row);
        return rows;
    }

    /** @param block rows that are no square, with their slips */
    static Refusal of(List<Row> block, Tables tables) {
        Optional<Row> spoilt = block.stream().filter(row -> row.fault() != null).findFirst();
        if (spoilt.isPresent()) {
            return spoilt(spoilt.get());
        }
        List<Row> aligned = Tables.aligned(block);
        if (aligned.stream().allMatch(row -> row.cells().filled() == 0)) {
            return spoilt(block.get(0).withLabelAsCell());
        }
        Window box = Tables.boundingBox(aligned);
        List<Row> rows = tables.crop(aligned, box, usualWidth(aligned)).stream()
                .filter(row -> row.cells().filled() > 0)
                .toList();
        Layout table = new Layout(rows);
        if (tables.sheet() && (box.height() < 3 || table.hasEmptyCells())) {
            return new Refusal(
                    Refusal.Kind.NOT_SQUARE,
                    "From %s the filled cells span %s and %s, which does not show where the square is. %s",
                    rows.get(0).place(),
                    Words.count(box.height(), "row"),
                    Words.count(box.width(), "column"),
                    table.has(CellType.MERGED)
                            ? "Some are merged: unmerge them, so that each number has one cell."
                            : "Put borders on its cells, or ? in each blank.");
        }
        return ofShape(rows);
    }

    static Refusal ofShape(List<Row> rows) {
        // Where blanks have been lost, the rows that are as long as the grid is tall are right, however few they are.
        int widest = Tables.widest(rows);
        int width = widest == rows.size() ? widest : usualWidth(rows);
        for (int k = 0; k < rows.size(); k++) {
            if (rows.get(k).fault() != null) {
                return spoilt(rows.get(k));
            }
            if (rows.get(k).cells().width() != width) {
                return ragged(rows.get(k), k, width);
            }
        }
        Row last = rows.get(rows.size() - 1);
        return rows.size() == width
                ? last.place()
                        .unreadable("%s is not like the rows above it. Label all the rows, or none.", last.quoted())
                : notSquare(rows.get(0).place(), rows.size(), width);
    }

    /** @param likeliest the line of words that is likeliest to have been meant as a row, if there is any */
    static Refusal noGrid(@Nullable Line likeliest) {
        String found = "";
        if (likeliest instanceof Row row && row.withLabelAsCell().fault() != null) {
            found = " " + spoilt(row.withLabelAsCell()).detail();
        } else if (likeliest instanceof Line.Caption words) {
            found = " It has only words and comments, such as " + words.place() + ": " + Words.quote(words.text())
                    + ".";
        }
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "The body holds no squares%s.%s Send a grid, such as 8 1 6; 3 5 7; 4 9 2.",
                likeliest == null ? " and no numbers" : "",
                found);
    }

    static Refusal loneCell(Row lone) {
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid is ragged: %s has only %s, which may be one of its cells. Take it out, or give every row as many cells, with ? for a blank.",
                lone.place(),
                lone.quoted());
    }

    static Refusal spoilt(Row row) {
        return row.fault() != null
                ? row.place().unreadable("%s", row.fault())
                : row.place()
                        .unreadable("%s is not a row of the grid. Write cells like 12, -3, 0.5 or 7/3.", row.quoted());
    }

    /** @param index the row's place in the grid, from 0 */
    static Refusal ragged(Row row, long index, int width) {
        String where = row.place().equals(new Place("row", index + 1))
                ? row.place().toString()
                : "row " + (index + 1) + " of the grid, on " + row.place() + ",";
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid is ragged: %s has %s where others have %,d: %s. Give every row as many cells, with ? for a blank.",
                where,
                Words.count(row.cells().width(), "cell"),
                width,
                row.quoted());
    }

    static Refusal notSquare(Place start, long height, int width) {
        return new Refusal(
                Refusal.Kind.NOT_SQUARE,
                "The grid that starts on %s is not square: it has %s of %s. Send as many rows as columns.",
                start,
                Words.count(height, "row"),
                Words.count(width, "cell"));
    }

    /** The numbers of rows that are square as they stand, whatever else is wrong with them. */
    static @Nullable Grid cells(List<Row> block) {
        List<Row> rows = block.stream().filter(row -> !Lookahead.isIdle(row)).toList();
        if (rows.stream().allMatch(row -> row.cells().filled() == 0)) {
            return null;
        }
        Window box = Tables.boundingBox(rows);
        return rows.size() == box.width()
                        && rows.stream().allMatch(row -> row.cells().width() >= box.right())
                ? new Grid(rows.stream()
                        .map(row -> row.cells().slice(box.left(), box.right()).numbers())
                        .toList())
                : null;
    }

    static int usualWidth(List<Row> rows) {
        Map<Integer, Long> widths = rows.stream()
                .collect(Collectors.groupingBy(row -> row.cells().width(), LinkedHashMap::new, Collectors.counting()));
        return Collections.max(widths.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
