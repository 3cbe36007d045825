package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;

/**
 * Finds the square in one block of rows, by setting aside its labels and its empty rows and columns, and then its {@link
 * Margins}. Each way of looking gives null if it finds none, and refuses what is in doubt.
 *
 * @param sheet whether the rows have no edges of their own, so that only what is filled shows where they end
 */
record Tables(Expected expected, boolean sheet) {
    /** What a block's empty fields are taken for. */
    enum Empties {
        MARGINS,
        BLANKS
    }

    @Nullable
    Layout find(List<Row> block, Empties empties) {
        boolean plain = true;
        for (Row row : block) {
            if (row.fault() != null) {
                return null;
            }
            plain &= row.label() == null && row.cells().filled() == row.cells().width() && !Lookahead.isIdle(row);
        }
        if (plain && empties == Empties.BLANKS && !sheet) {
            return null;
        }
        Layout settled = NumberHabits.settle(plain ? block : aligned(block), expected);
        Layout layout = empties == Empties.BLANKS
                ? withBlanks(settled.rows())
                : plain && (!sheet || block.size() > 2)
                        ? Margins.remove(settled.rows(), expected)
                        : withoutEmpties(settled.rows());
        if (layout == null || plain) {
            return layout == null ? null : layout.noting(settled.notes());
        }
        return Labels.fit(layout.rows()) ? layout.noting(settled.notes()).noting(Labels.notes(block, layout)) : null;
    }

    /** With no rows that only draw a rule, and with the bare rows moved under the cells of the labelled ones. */
    static List<Row> aligned(List<Row> block) {
        int width = 0;
        int indent = 0;
        int dashed = 0;
        int filled = 0;
        int span = 0;
        boolean dashesAreBlanks = false;
        for (Row row : block) {
            boolean idle = Lookahead.isIdle(row);
            width = Math.max(width, idle ? 0 : row.cells().width());
            indent = Math.max(indent, row.label() == null ? 0 : row.label().indent());
            filled += row.cells().filled() > 0 ? 1 : 0;
            span = Math.max(span, row.cells().span());
            dashed += idle && row.cells().filled() > 0 ? 1 : 0;
            dashesAreBlanks |= !idle && row.cells().has(CellType.DASH);
        }
        List<Row> rows = new ArrayList<>(block.size());
        for (Row row : block) {
            Cells cells = row.cells();
            // Rules stand at a table's edges, between all its rows, or under Markdown's heading.
            boolean ruling = row == block.get(0)
                    || row == block.get(block.size() - 1)
                    || dashed >= width - 1
                    || row.is(Row.Trait.BARS);
            boolean rule = Lookahead.isIdle(row)
                    && cells.filled() > 0
                    && (cells.width() != width || !dashesAreBlanks && filled > span && ruling);
            if (!rule) {
                int moved = row.label() != null ? 0 : cells.filled() == 0 ? cells.width() : cells.start();
                rows.add(row.with(cells.slice(Math.min(indent, moved), cells.width())));
            }
        }
        return rows;
    }

    /** The square that is left without the empty rows and columns, if it has no empty cell. */
    private @Nullable Layout withoutEmpties(List<Row> block) {
        List<Row> rows = block.stream().filter(row -> row.cells().filled() > 0).toList();
        if (rows.isEmpty()) {
            return null;
        }
        Window box = boundingBox(block);
        int[] used = usedColumns(rows);
        // Empty columns may space all the others evenly, or set the totals apart.
        boolean spaced = used.length < box.width()
                && IntStream.range(2, used.length).allMatch(k -> used[k] - used[k - 1] == used[1] - used[0]);
        List<Row> table = rows.stream()
                .map(row -> row.with(
                        spaced
                                ? columns(row.cells(), used)
                                : row.cells().slice(box.left(), row.cells().end())))
                .toList();
        Layout layout = Margins.remove(table, expected);
        // A 2×2 amid empty cells is more likely the clues of a larger grid.
        boolean mayBeClues = spaced || (sheet ? expected.isPuzzle() : rows.size() < block.size());
        return layout == null || layout.hasEmptyCells() || layout.order() < 3 && mayBeClues ? null : layout;
    }

    /** A puzzle's own edge may be blank, so in text it is found only if just one square of the fields holds every clue. */
    private @Nullable Layout withBlanks(List<Row> rows) {
        // Where blanks have a mark of their own, empty fields are more likely margins.
        Layout asItStands = new Layout(rows).marksBlanks() ? withoutEmpties(rows) : null;
        asItStands = asItStands != null || sheet ? asItStands : Margins.remove(rows, expected);
        if (asItStands != null || rows.stream().allMatch(row -> row.cells().filled() == 0)) {
            return asItStands;
        }
        Window box = boundingBox(rows);
        int fields = Faults.usualWidth(rows);
        Layout boxed = Margins.remove(crop(rows, box, fields), expected);
        if (sheet) {
            return boxed == null || boxed.order() < 3 || boxed.has(CellType.MERGED) ? null : boxed;
        }
        int side = Math.max(3, Math.max(box.height(), box.width()));
        int room = Math.min(rows.size(), fields);
        if (boxed != null && !boxed.notes().isEmpty() || side > room) {
            return boxed == null || boxed.notes().isEmpty() ? null : boxed;
        }
        int top = Math.max(0, box.bottom() - side);
        int left = Math.max(0, box.right() - side);
        if (side < room && !expected.hasOrder(side)
                || top < Math.min(box.top(), rows.size() - side)
                || left < Math.min(box.left(), fields - side)) {
            throw rows.get(0)
                    .place()
                    .unreadable(
                            "the empty rows and columns from here on could be margins, or blanks of the puzzle. Write ? in each blank.");
        }
        return Margins.remove(crop(rows, new Window(top, left, side, side), fields), expected);
    }

    static int widest(List<Row> rows) {
        int width = 0;
        for (Row row : rows) {
            width = Math.max(width, row.cells().width());
        }
        return width;
    }

    static int[] usedColumns(List<Row> rows) {
        BitSet used = new BitSet();
        for (Row row : rows) {
            Cells cells = row.cells();
            IntStream.range(cells.start(), cells.end())
                    .filter(k -> !cells.isEmpty(k))
                    .forEach(used::set);
        }
        return used.stream().toArray();
    }

    private static Cells columns(Cells row, int[] wanted) {
        Cells kept = new Cells(wanted.length);
        Arrays.stream(wanted).filter(k -> k < row.end()).forEach(k -> kept.addFrom(row, k, k + 1));
        return kept;
    }

    /** Of rows that have at least one cell between them. */
    static Window boundingBox(List<Row> rows) {
        int top = rows.size();
        int bottom = 0;
        int left = Integer.MAX_VALUE;
        int right = 0;
        for (int k = 0; k < rows.size(); k++) {
            Cells cells = rows.get(k).cells();
            if (cells.filled() > 0) {
                top = Math.min(top, k);
                bottom = k + 1;
                left = Math.min(left, cells.start());
                right = Math.max(right, cells.end());
            }
        }
        return new Window(top, left, bottom - top, right - left);
    }

    /** A line of text with fewer fields than the others stays short: a separator at its end marks no blank. */
    List<Row> crop(List<Row> rows, Window box, int fields) {
        ReadLimits.requireHeld(
                box.cells() * Long.BYTES, rows.get(box.bottom() - 1).place());
        return rows.subList(box.top(), box.bottom()).stream()
                .map(row -> {
                    Cells cells = row.cells();
                    int reach = sheet || cells.filled() == 0
                            ? box.right()
                            : cells.width() < fields ? cells.end() : cells.width();
                    return row.with(cells.slice(box.left(), Math.min(reach, box.right())));
                })
                .toList();
    }
}
