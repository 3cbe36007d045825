package org.magicsquares.format.read.layout;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Row;

/** Tells the numbers and letters that head rows and columns from those that are cells. */
public final class Headings {
    private Headings() {}

    /**
     * Whether the cells count from 0 or 1, or are all letters.
     *
     * @param below the next row, if it may take up the count, which would make both of them rows of the grid
     */
    public static boolean headsColumns(Row row, @Nullable Row below) {
        boolean letters = row.numbers() == 0
                && row.filledWidth() > 0
                && IntStream.range(0, row.width()).allMatch(k -> row.type(k) == CellType.LETTER);
        boolean takenUp =
                below != null && below.width() > 0 && below.counts(below.cells().longs()[0]);
        return letters || (row.counts(0) || row.counts(1)) && !takenUp;
    }

    /** Whether the first cells of these rows count from 0 or 1, or are all letters. */
    public static boolean headsRows(List<Row> rows) {
        return IntStream.of(0, 1)
                        .anyMatch(first -> IntStream.range(0, rows.size())
                                .allMatch(k -> rows.get(k).holds(0, first + k)))
                || rows.stream().allMatch(row -> row.type(0) == CellType.LETTER);
    }

    /** With an empty corner put in, where a print with both kinds of heading leaves it out. */
    public static List<Row> withCorner(List<Row> rows) {
        Row top = rows.get(0);
        List<Row> rest = rows.subList(1, rows.size());
        if (rest.size() < 2 || top.width() != rest.get(0).width() - 1 || !headsColumns(top, null) || !headsRows(rest)) {
            return rows;
        }
        Row.Builder padded = top.emptyCopy(top.width() + 1);
        padded.add(null, CellType.EMPTY);
        return Stream.concat(Stream.of(padded.addFrom(top, 0, top.width()).build()), rest.stream())
                .toList();
    }
}
