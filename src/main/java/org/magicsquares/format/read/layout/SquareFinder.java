package org.magicsquares.format.read.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;

/**
 * Finds the square in a block of cells, by setting aside empty rows and columns, and lone numbers that give its order
 * or its total. A block that is a square as it stands is always tried first.
 *
 * @param sheet whether the block has no edges of its own, so that only what is filled or ruled shows where it ends
 * @param emptyIsBlank whether the square may have empty fields in it
 */
record SquareFinder(boolean sheet, boolean emptyIsBlank) {
    private static final int MOST_LONE_ROWS = 2;

    /** Where no blanks are expected, or they have a mark of their own, a reading with no empty field comes first. */
    static Layout find(List<Row> block, boolean sheet, boolean puzzle) {
        if (block.stream().allMatch(row -> row.filledWidth() == 0)) {
            throw ShapeFaults.noGrid(block);
        }
        boolean fullFirst = !puzzle || block.stream().anyMatch(row -> row.has(CellType.BLANK));
        return new SquareFinder(sheet, !fullFirst)
                .withoutLoneNumbers(block)
                .or(() -> new SquareFinder(sheet, fullFirst)
                        .withoutLoneNumbers(block)
                        .filter(layout -> fullFirst || layout.order() >= 3))
                .orElseThrow(() -> ShapeFaults.of(block, sheet));
    }

    private Optional<Layout> withoutLoneNumbers(List<Row> block) {
        int[] filled = IntStream.range(0, block.size())
                .filter(k -> block.get(k).filledWidth() > 0)
                .toArray();
        for (int top = 0; top <= MOST_LONE_ROWS; top++) {
            for (int bottom = 0; bottom <= MOST_LONE_ROWS && top + bottom < filled.length; bottom++) {
                int from = top == 0 ? 0 : filled[top - 1] + 1;
                int to = bottom == 0 ? block.size() : filled[filled.length - bottom];
                List<Row> lone = Arrays.stream(filled)
                        .filter(k -> k < from || k >= to)
                        .mapToObj(block::get)
                        .toList();
                Optional<Layout> found = lone.stream().allMatch(row -> row.numbers() <= 2)
                        ? place(block.subList(from, to))
                        : Optional.empty();
                for (Row row : lone) {
                    found = found.flatMap(layout -> explained(row, layout));
                }
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /** "3", "3 3" or "3 x 3" gives the order, and a number that some row adds to gives the total. */
    private static Optional<Layout> explained(Row row, Layout layout) {
        List<BigFraction> numbers = row.cells().asList().stream()
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        int cells = row.filledWidth() - row.firstFilled();
        if (numbers.size() != 1
                || cells != row.numbers() && !(cells == 3 && row.type(row.firstFilled() + 1) == CellType.LETTER)) {
            return Optional.empty();
        }
        boolean order = numbers.get(0).equals(BigFraction.of(layout.order()));
        boolean total = cells < layout.order()
                && layout.order() >= 3
                && layout.rows().stream()
                        .anyMatch(line ->
                                numbers.get(0).equals(Margins.sum(line.cells().asList())));
        return Optional.of(layout.noting(
                        "Skipped %s as the %s: %s.", row.place(), order ? "order" : "total", Words.quote(row.text())))
                .filter(noted -> order || total);
    }

    private Optional<Layout> place(List<Row> block) {
        List<Row> rows = new ArrayList<>(block);
        int fields = ShapeFaults.usualWidth(rows);
        boolean anyClues = rows.stream().anyMatch(row -> row.numbers() > 0);
        if (anyClues && rows.size() > Math.max(2, fields) && rows.get(1).role() == Row.Role.DASHES) {
            rows.remove(1);
        }
        Window box = boundingBox(rows);
        if (emptyIsBlank && !sheet) {
            return Margins.remove(rows)
                    .or(() -> withBlankEdges(rows, box, fields))
                    .or(() -> flat(rows));
        }
        List<Row> boxed = crop(rows, box, fields);
        Predicate<Layout> full = layout -> !hasGaps(layout.rows());
        // A 2×2 amid empty cells is more likely the clues of a larger grid.
        boolean mayBeClues = sheet ? emptyIsBlank : box.height() < rows.size();
        return Margins.remove(boxed)
                .filter(layout -> emptyIsBlank || full.test(layout))
                .or(() -> Margins.remove(withoutSpacers(boxed)).filter(full.and(layout -> layout.order() >= 3)))
                .or(() -> flat(sheet ? boxed : rows.subList(box.top(), box.bottom()))
                        .filter(full))
                .filter(layout -> layout.order() >= 3 || !mayBeClues);
    }

    /** A puzzle's own edge may be blank, so it is found only if just one square of the fields holds every clue. */
    private Optional<Layout> withBlankEdges(List<Row> rows, Window box, int fields) {
        Optional<Layout> headed = Margins.remove(crop(rows, box, fields))
                .filter(layout -> !layout.notes().isEmpty());
        int side = Math.max(3, Math.max(box.height(), box.width()));
        int room = Math.min(rows.size(), fields);
        if (headed.isPresent() || side > room) {
            return headed;
        }
        int top = Math.max(0, box.bottom() - side);
        int left = Math.max(0, box.right() - side);
        if (side < room
                || top < Math.min(box.top(), rows.size() - side)
                || left < Math.min(box.left(), fields - side)) {
            throw Row.unreadable(
                    rows.get(0).place(),
                    "the empty rows and columns from here on could be margins, or blanks of the puzzle. Write ? in each blank.");
        }
        return Margins.remove(crop(rows, new Window(top, left, side, side), fields));
    }

    /** One row, one column, or one list that commas carry on over several lines. */
    private static Optional<Layout> flat(List<Row> rows) {
        Row last = rows.get(rows.size() - 1);
        boolean wrapped = rows.stream().allMatch(row -> row == last || row.role() == Row.Role.LIST);
        List<Row> bare =
                rows.stream().map(row -> row.slice(0, row.filledWidth())).toList();
        if (rows.size() == 1) {
            return Layout.folded(rows)
                    .or(() -> Layout.folded(bare).filter(layout -> last.width() == last.filledWidth() + 1));
        }
        boolean column =
                bare.stream().allMatch(row -> row.width() == 1) && rows.stream().allMatch(row -> row.width() <= 2);
        return column || wrapped && last.role() != Row.Role.LIST
                ? Layout.folded(bare).filter(layout -> !hasGaps(bare))
                : Optional.empty();
    }

    /** Without the empty rows, and without the empty columns if there are as many between any two others. */
    private static List<Row> withoutSpacers(List<Row> boxed) {
        int width = boxed.stream().mapToInt(Row::width).max().orElseThrow();
        int[] used = IntStream.range(0, width)
                .filter(k -> boxed.stream().anyMatch(row -> !row.isEmpty(k)))
                .toArray();
        boolean even = IntStream.range(0, used.length).allMatch(k -> k < 2 || used[k] == k * used[1]);
        return boxed.stream()
                .filter(row -> row.filledWidth() > 0)
                .map(row -> {
                    Row.Builder kept = row.emptyCopy(used.length);
                    Arrays.stream(used).filter(k -> k < row.width()).forEach(k -> kept.addFrom(row, k, k + 1));
                    return even && used.length < width ? kept.build() : row;
                })
                .toList();
    }

    private static boolean hasGaps(List<Row> rows) {
        return rows.stream().anyMatch(row -> row.has(CellType.EMPTY));
    }

    static Window boundingBox(List<Row> rows) {
        int[] filled = IntStream.range(0, rows.size())
                .filter(k -> rows.get(k).filledWidth() > 0)
                .toArray();
        int left =
                Arrays.stream(filled).map(k -> rows.get(k).firstFilled()).min().orElseThrow();
        int right = rows.stream().mapToInt(Row::filledWidth).max().orElseThrow();
        return new Window(filled[0], left, filled[filled.length - 1] + 1 - filled[0], right - left);
    }

    /** A line of text with fewer fields than the others stays short: a separator at its end marks no blank. */
    List<Row> crop(List<Row> rows, Window box, int fields) {
        ReadLimits.requireHeld(
                box.cells() * Long.BYTES, rows.get(box.bottom() - 1).place());
        return rows.subList(box.top(), box.bottom()).stream()
                .map(row -> {
                    int reach = sheet || row.filledWidth() == 0
                            ? box.right()
                            : row.width() < fields ? row.filledWidth() : row.width();
                    return row.slice(box.left(), Math.min(reach, box.right()));
                })
                .toList();
    }
}
