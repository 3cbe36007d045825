package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/** Cuts rows that hold several squares next to each other into a block for each. */
final class SideBySide {
    /** @param place where it starts, with its column */
    record Part(Place place, List<Row> rows) {}

    private SideBySide() {}

    /** The parts between empty columns. None, if one is a single column: that is a margin, or the cells are spaced out. */
    static List<Part> atEmptyColumns(List<Row> rows) {
        int[] used = Tables.usedColumns(rows);
        List<Part> parts = new ArrayList<>();
        int first = 0;
        for (int k = 1; k <= used.length; k++) {
            if (k == used.length || used[k] > used[k - 1] + 1) {
                if (k - first == 1) {
                    return List.of();
                }
                parts.add(part(rows, used[first], used[k - 1] + 1));
                first = k;
            }
        }
        return parts;
    }

    /** The squares that rows make if they are several times as wide as they are tall; else none. */
    static List<Part> evenly(List<Row> rows) {
        int order = rows.size();
        int width = rows.get(0).cells().width();
        if (order < Runs.LEAST_ORDER
                || width % order != 0
                || width == order
                || rows.stream().anyMatch(row -> row.cells().width() != width)) {
            return List.of();
        }
        return IntStream.range(0, width / order)
                .mapToObj(k -> part(rows, k * order, (k + 1) * order))
                .toList();
    }

    /** Whether every row has a wider gap after the first square. */
    static boolean areSetApart(List<Row> rows) {
        return rows.stream().allMatch(row -> row.group() == rows.size());
    }

    /** Whether most of the parts have equal sums, and the rows are not lists that do. */
    static boolean addUp(List<Row> rows, List<Part> parts) {
        return FlatLists.areMost(parts.size(), k -> RoughSums.isSemiMagic(parts.get(k).rows))
                && !FlatLists.areMost(rows.size(), k -> FlatLists.foldsEvenly(rows.get(k)));
    }

    /** Whether a square that the rows are only the top of is one square that is printed in blocks, as a sudoku is. */
    static boolean isOneSquare(Layout whole, boolean partsAddUp) {
        return 2 * RoughSums.numbers(whole.rows()).size() > whole.order() * whole.order()
                ? !partsAddUp || RoughSums.isSemiMagic(whole.rows())
                : !partsAddUp && (whole.has(CellType.BLANK) || RoughSums.isSemiMagic(whole.rows()));
    }

    /** A part's share of a title such as "Ann,,,,Bob", or all of one that does not divide so. */
    static @Nullable String title(@Nullable String title, int part, int parts) {
        String[] names = title == null ? new String[0] : title.split("[,; ]{2,}|\t+");
        return names.length == parts ? names[part] : title;
    }

    private static Part part(List<Row> rows, int from, int to) {
        List<Row> part = rows.stream()
                .map(row -> row.with(row.cells().slice(from, to)))
                .filter(row -> row.cells().filled() > 0)
                .toList();
        Place top = (part.isEmpty() ? rows : part).get(0).place();
        return new Part(new Place(top + ", column", from + 1), part.isEmpty() ? rows : part);
    }
}
