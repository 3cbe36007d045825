package org.magicsquares.format.read.layout;

import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Row;

/** Tells the numbers and letters that head rows and columns from those that are cells. */
public final class Headings {

    private Headings() {}

    /** Whether the cells from {@code start} on count from 0 or 1, or are all letters. */
    public static boolean headsColumns(Row row, int start) {
        return row.counts(start, 0)
                || row.counts(start, 1)
                || start < row.filledWidth()
                        && IntStream.range(start, row.filledWidth()).allMatch(k -> row.type(k) == CellType.LETTER);
    }

    /** Whether the first row heads the columns: a count that the row below takes up is a grid of counting numbers. */
    public static boolean headsColumns(List<Row> rows) {
        Row below = rows.get(1);
        return headsColumns(rows.get(0), 0)
                && !(below.cells().isLong(0) && below.counts(0, below.cells().longs()[0]));
    }

    /** Whether the first cells of these rows count from 0 or 1, or are all letters. */
    public static boolean headsRows(List<Row> rows) {
        return IntStream.of(0, 1)
                        .anyMatch(first -> IntStream.range(0, rows.size())
                                .allMatch(k -> rows.get(k).holds(0, first + k)))
                || rows.stream().allMatch(row -> row.type(0) == CellType.LETTER);
    }

    /** Whether the first row and the first column are both headings, with their corner empty or left out. */
    public static boolean headBoth(List<Row> rows) {
        if (rows.size() < 3) {
            return false;
        }
        Row top = rows.get(0);
        boolean cornerLeftOut = top.width() == rows.get(1).width() - 1 && headsColumns(top, 0);
        return (cornerLeftOut || top.isEmpty(0) && headsColumns(top, 1)) && headsRows(rows.subList(1, rows.size()));
    }
}
