package org.magicsquares.format.read.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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
 * Finds the square in one block of rows. It sets aside drawn rules and labels, then empty rows and columns, and then the
 * {@link Margins}. Inside, each way of looking gives null if it finds no square, and refuses what is in doubt.
 *
 * @param sheet whether the rows are a workbook's. They have no edges of their own, so only what is filled shows where they end.
 */
public record SquareFinder(Expected expected, boolean sheet) {

    /** The square, or else a refusal that says why there is none. */
    public Table require(Table block) {
        for (EmptyFields empties : EmptyFields.values()) {
            Table square = search(block, empties);
            if (square != null) {
                return square;
            }
        }
        throw Faults.of(block, this);
    }

    /** Empty if there is no square, or if it is in doubt. */
    public Optional<Table> find(Table block, EmptyFields empties) {
        try {
            return Optional.ofNullable(search(block, empties));
        } catch (Refusal doubt) {
            return Optional.empty();
        }
    }

    private @Nullable Table search(Table block, EmptyFields empties) {
        if (block.any(row -> row.fault() != null) || sheet && Labels.standAmongCells(block)) {
            return null;
        }
        if (!sheet && isOnlyCells(block)) {
            return empties == EmptyFields.BLANKS ? null : withoutMargins(SquareNotation.settle(block, expected));
        }
        Table settled = SquareNotation.settle(tidied(block), expected);
        Table square = empties == EmptyFields.BLANKS ? withBlanks(settled) : withoutEmpties(settled);
        if (square == null || !Labels.fit(square.rows())) {
            return null;
        }
        if (block.any(row -> row.label() != null)) {
            square = square.noting("Skipped the words beside the rows as their labels.");
        }
        boolean hasEmptyEdges = square.cells(0).filled() == 0 && square.isEmptyColumn(0);
        return hasEmptyEdges ? square.noting("Took the empty first row and column as blanks of the puzzle.") : square;
    }

    private static boolean isOnlyCells(Table block) {
        return !block.any(row -> row.filled() < row.width() || row.label() != null || row.isSpacer());
    }

    /** Without its drawn rules, and with its cells under each other. */
    Table tidied(Table block) {
        return Labels.aligned(DrawnRules.remove(block), sheet);
    }

    private @Nullable Table withoutMargins(Table table) {
        return Margins.remove(table, expected);
    }

    /** The square that is left without the empty rows and columns, if it has no empty cell. */
    private @Nullable Table withoutEmpties(Table block) {
        if (block.isEmpty()) {
            return null;
        }
        Table rows = block.withoutEmptyRows();
        int[] used = rows.filledColumns();
        boolean spacedOut = areEvenlySpacedOut(used);
        Table square = withoutMargins(rows.map(row ->
                spacedOut ? columns(row, used) : row.slice(used[0], row.cells().end())));
        if (square == null || square.hasEmptyCells()) {
            return null;
        }
        // A 2×2 amid empty cells is more likely the clues of a larger grid.
        boolean amidEmptyCells = spacedOut || (sheet ? expected.isPuzzle() : rows.height() < block.height());
        return square.height() < Row.LEAST_ORDER && amidEmptyCells ? null : square;
    }

    /** Whether as many empty columns stand between each column and the next, as where two tabs part the cells. */
    private static boolean areEvenlySpacedOut(int[] columns) {
        if (columns.length < 2) {
            return false;
        }
        int stride = columns[1] - columns[0];
        return stride > 1 && IntStream.range(2, columns.length).allMatch(k -> columns[k] - columns[k - 1] == stride);
    }

    private static Row columns(Row row, int[] wanted) {
        Cells kept = new Cells(wanted.length);
        Arrays.stream(wanted).filter(k -> k < row.cells().end()).forEach(k -> kept.addFrom(row.cells(), k, k + 1));
        return row.with(kept);
    }

    /** The square when empty fields may be blanks. A puzzle's own edge may be blank, which is what makes this hard. */
    private @Nullable Table withBlanks(Table rows) {
        // Where blanks have a mark of their own, empty fields are more likely margins.
        boolean blanksAreMarked = rows.has(CellType.BLANK) || rows.has(CellType.DASH) || rows.has(CellType.LETTER);
        Table marked = blanksAreMarked ? withoutEmpties(rows) : null;
        if (marked != null) {
            return marked;
        }
        return sheet ? puzzleInSheet(rows) : puzzleInText(rows);
    }

    /** The puzzle is the box round the filled cells, where those inside the sheet's borders count as filled. */
    private @Nullable Table puzzleInSheet(Table rows) {
        if (rows.isEmpty()) {
            return null;
        }
        Table square = withoutMargins(crop(rows, rows.boundingBox()));
        if (square == null || square.height() < Row.LEAST_ORDER || square.has(CellType.MERGED)) {
            return null;
        }
        return square;
    }

    /** The puzzle is the fields as they stand, or the box that its margins prove, or the one square that holds every clue. */
    private @Nullable Table puzzleInText(Table rows) {
        Table asItStands = withoutMargins(rows);
        if (asItStands != null || rows.isEmpty()) {
            return asItStands;
        }
        Window box = rows.boundingBox();
        Table boxed = withoutMargins(crop(rows, box));
        if (boxed != null && boxed.height() < Math.max(box.height(), box.width())) {
            return boxed;
        }
        Window place = onlyPlaceForPuzzle(rows, box);
        return place == null ? null : withoutMargins(crop(rows, place));
    }

    /** Null if no square of the fields holds all the clues. It refuses if several do. */
    private @Nullable Window onlyPlaceForPuzzle(Table rows, Window clues) {
        int side = Math.max(Row.LEAST_ORDER, Math.max(clues.height(), clues.width()));
        int room = Math.min(rows.height(), rows.usualWidth());
        if (side > room) {
            return null;
        }
        int top = Math.max(0, clues.bottom() - side);
        int left = Math.max(0, clues.right() - side);
        boolean couldBeLarger = side < room && !expected.hasOrder(side);
        boolean couldBeLower = top < Math.min(clues.top(), rows.height() - side);
        boolean couldBeFurtherRight = left < Math.min(clues.left(), rows.usualWidth() - side);
        if (couldBeLarger || couldBeLower || couldBeFurtherRight) {
            throw rows.place()
                    .unreadable(
                            "the empty rows and columns from here on could be margins, or blanks of the puzzle. Write ? in each blank.");
        }
        return new Window(top, left, side, side);
    }

    /** The part of a table that is inside a box. */
    Table crop(Table table, Window box) {
        List<Row> rows = table.rows().subList(box.top(), box.bottom());
        ReadLimits.requireHeld(
                box.cells() * Long.BYTES, rows.get(box.height() - 1).place());
        int usualWidth = table.usualWidth();
        return table.with(rows).map(row -> row.slice(box.left(), Math.min(reach(row, usualWidth), box.right())));
    }

    /** How far a row goes. A line of text with fewer fields than the others stays short: its last separator marks no blank. */
    private int reach(Row row, int usualWidth) {
        if (sheet || row.filled() == 0) {
            return Integer.MAX_VALUE;
        }
        return row.width() < usualWidth ? row.cells().end() : row.width();
    }
}
