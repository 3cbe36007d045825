package org.magicsquares.format.read;

import java.util.List;
import java.util.stream.IntStream;

/** Tells the numbers and letters that head rows and columns from those that are cells. */
final class Headings {

    private Headings() {}

    /** Whether the cells from {@code start} on count from 0 or 1, or are all letters. */
    static boolean headsColumns(Row row, int start) {
        return row.counts(start, 0)
                || row.counts(start, 1)
                || start < row.filledWidth()
                        && IntStream.range(start, row.filledWidth()).allMatch(k -> row.mark(k) == Row.Mark.LETTER);
    }

    /** Whether the first row heads the columns: a count that the row below takes up is a grid of counting numbers. */
    static boolean headsColumns(List<Row> rows) {
        Row below = rows.get(1);
        return headsColumns(rows.get(0), 0)
                && !(below.cells().isLong(0) && below.counts(0, below.cells().longs()[0]));
    }

    /** Whether the first cells of these rows count from 0 or 1, or are all letters. */
    static boolean headsRows(List<Row> rows) {
        return IntStream.of(0, 1)
                        .anyMatch(first -> IntStream.range(0, rows.size())
                                .allMatch(k -> rows.get(k).holds(0, first + k)))
                || rows.stream().allMatch(row -> row.mark(0) == Row.Mark.LETTER);
    }

    /** Whether the first row and the first column are both headings, with their corner empty or left out. */
    static boolean headBoth(List<Row> rows) {
        if (rows.size() < 3) {
            return false;
        }
        Row top = rows.get(0);
        boolean cornerLeftOut = top.width() == rows.get(1).width() - 1 && headsColumns(top, 0);
        return (cornerLeftOut || top.isEmpty(0) && headsColumns(top, 1)) && headsRows(rows.subList(1, rows.size()));
    }
}
