package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Refusal;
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
record SquareFinder(Expected expected, boolean sheet) {
    /** What a block's empty fields are taken for. */
    enum Empties {
        MARGINS,
        BLANKS
    }

    /** The square, or else a refusal that says why there is none. */
    Table require(Table block) {
        Table square = find(block, Empties.MARGINS);
        square = square == null ? find(block, Empties.BLANKS) : square;
        if (square == null) {
            throw Faults.of(block, this);
        }
        return square;
    }

    @Nullable
    Table findOrNull(Table block, Empties empties) {
        try {
            return find(block, empties);
        } catch (Refusal doubt) {
            return null;
        }
    }

    private @Nullable Table find(Table block, Empties empties) {
        if (block.any(row -> row.fault() != null)) {
            return null;
        }
        if (!sheet && !block.any(row -> row.filled() < row.width() || row.label() != null || row.isIdle())) {
            return empties == Empties.BLANKS ? null : Margins.remove(SquareNotation.settle(block, expected), expected);
        }
        Table settled = SquareNotation.settle(aligned(block), expected);
        Table square = empties == Empties.BLANKS ? withBlanks(settled) : withoutEmpties(settled);
        if (square == null || !Headings.labelsFit(square.rows())) {
            return null;
        }
        if (block.any(row -> row.label() != null)) {
            square = square.noting("Skipped the words beside the rows as their labels.");
        }
        boolean emptyEdges = square.cells(0).filled() == 0 && square.isEmptyColumn(0);
        return emptyEdges ? square.noting("Took the empty first row and column as blanks of the puzzle.") : square;
    }

    /** With no rows that only draw a rule, and with the bare rows moved under the cells of the labelled ones. */
    static Table aligned(Table block) {
        int width = block.max(row -> row.isIdle() ? 0 : row.width());
        int indent = block.max(row -> row.label() == null ? 0 : row.label().indent());
        // Lines of dashes are rules if they make too many rows, and no other row has a dash for a blank.
        boolean tooTall =
                block.withoutEmptyRows().height() > block.max(row -> row.cells().span());
        boolean dashesRule =
                tooTall && !block.any(row -> !row.isIdle() && row.cells().has(CellType.DASH));
        boolean betweenAllRows = block.rows().stream()
                        .filter(row -> row.isIdle() && row.filled() > 0)
                        .count()
                >= width - 1;
        List<Row> rows = new ArrayList<>();
        for (Row row : block.rows()) {
            // Rules stand at a table's edges, between all its rows, or under Markdown's heading.
            boolean ruling = row == block.rows().get(0)
                    || row == block.rows().get(block.height() - 1)
                    || betweenAllRows
                    || row.is(Row.Trait.BARS);
            if (!(row.isIdle() && row.filled() > 0 && (row.width() != width || dashesRule && ruling))) {
                int emptyAtStart = row.label() != null
                        ? 0
                        : row.filled() == 0 ? row.width() : row.cells().start();
                rows.add(row.slice(Math.min(indent, emptyAtStart), row.width()));
            }
        }
        return new Table(rows);
    }

    /** The square that is left without the empty rows and columns, if it has no empty cell. */
    private @Nullable Table withoutEmpties(Table block) {
        if (block.isEmpty()) {
            return null;
        }
        Table rows = block.withoutEmptyRows();
        int[] used = rows.filledColumns();
        // Empty columns may space all the others evenly, or set the totals apart.
        boolean spaced = used.length > 1
                && used[1] - used[0] > 1
                && IntStream.range(2, used.length).allMatch(k -> used[k] - used[k - 1] == used[1] - used[0]);
        Table square = Margins.remove(
                rows.map(row -> spaced
                        ? columns(row, used)
                        : row.slice(used[0], row.cells().end())),
                expected);
        // A 2×2 amid empty cells is more likely the clues of a larger grid.
        boolean mayBeClues = spaced || (sheet ? expected.isPuzzle() : rows.height() < block.height());
        return square == null || square.hasEmptyCells() || square.height() < 3 && mayBeClues ? null : square;
    }

    private static Row columns(Row row, int[] wanted) {
        Cells kept = new Cells(wanted.length);
        Arrays.stream(wanted).filter(k -> k < row.cells().end()).forEach(k -> kept.addFrom(row.cells(), k, k + 1));
        return row.with(kept);
    }

    /** A puzzle's own edge may be blank, so in text it is found only if just one square of the fields holds every clue. */
    private @Nullable Table withBlanks(Table rows) {
        // Where blanks have a mark of their own, empty fields are more likely margins.
        boolean marked = rows.has(CellType.BLANK) || rows.has(CellType.DASH) || rows.has(CellType.LETTER);
        Table asItStands = marked ? withoutEmpties(rows) : null;
        asItStands = asItStands != null || sheet ? asItStands : Margins.remove(rows, expected);
        if (asItStands != null || rows.isEmpty()) {
            return asItStands;
        }
        Window box = rows.boundingBox();
        Table boxed = Margins.remove(crop(rows, box), expected);
        if (sheet) {
            return boxed == null || boxed.height() < 3 || boxed.has(CellType.MERGED) ? null : boxed;
        }
        if (boxed != null && boxed.notes().size() > rows.notes().size()) {
            return boxed; // Its margins are proved, and so they show where it is.
        }
        int side = Math.max(3, Math.max(box.height(), box.width()));
        int room = Math.min(rows.height(), rows.usualWidth());
        if (side > room) {
            return null;
        }
        int top = Math.max(0, box.bottom() - side);
        int left = Math.max(0, box.right() - side);
        if (side < room && !expected.hasOrder(side)
                || top < Math.min(box.top(), rows.height() - side)
                || left < Math.min(box.left(), rows.usualWidth() - side)) {
            throw rows.place()
                    .unreadable(
                            "the empty rows and columns from here on could be margins, or blanks of the puzzle. Write ? in each blank.");
        }
        return Margins.remove(crop(rows, new Window(top, left, side, side)), expected);
    }

    /** A line of text with fewer fields than the others stays short: a separator at its end marks no blank. */
    Table crop(Table table, Window box) {
        List<Row> rows = table.rows().subList(box.top(), box.bottom());
        ReadLimits.requireHeld(
                box.cells() * Long.BYTES, rows.get(box.height() - 1).place());
        int fields = table.usualWidth();
        return new Table(rows, table.notes()).map(row -> {
            int reach = sheet || row.filled() == 0
                    ? box.right()
                    : row.width() < fields ? row.cells().end() : row.width();
            return row.slice(box.left(), Math.min(reach, box.right()));
        });
    }
}
