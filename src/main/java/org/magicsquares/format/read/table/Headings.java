package org.magicsquares.format.read.table;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Row;

/** Tells the numbers and letters that head rows and columns from those that are cells. Headings count, or are letters. */
public final class Headings {

    public static final String SKIPPED_FIRST_COLUMN = "Skipped the first column as the row headings.";

    private Headings() {}

    /**
     * Whether the top row heads the columns of a square under it. With no corner before it, it does not if the next row takes
     * up its count, as "4 5 6" does under "1 2 3".
     */
    public static boolean standAbove(Table table, Window square) {
        Cells top = table.cells(0);
        if (square.left() > 0 || areLetters(top, 0, square.right())) {
            return headColumns(top, square.left(), square.right());
        }
        int width = square.right();
        return headColumns(top, 0, width)
                && !counts(table.cells(1), 0, width, top.numbers().longAt(width - 1) + 1);
    }

    /** Whether the first column heads the rows of a square beside it. */
    public static boolean standBeside(Table table, Window square) {
        // Under a letter in the corner, as in "a b c" above "d 5 e", letters are cells.
        boolean lettersFromCorner = square.top() == 1
                && table.cells(0).type(0) == CellType.LETTER
                && table.cells(1).type(0) == CellType.LETTER;
        return !lettersFromCorner && headRows(table.rows().subList(square.top(), square.bottom()));
    }

    /** Whether some columns of a row count from 0 or 1, or are different letters. */
    private static boolean headColumns(Cells row, int from, int to) {
        return counts(row, from, to, 0) || counts(row, from, to, 1) || areLetters(row, from, to);
    }

    /** Whether the first cells of these rows count from 0 or 1, or are different letters. */
    private static boolean headRows(List<Row> rows) {
        Cells top = rows.get(0).cells();
        if (top.type(0) == CellType.LETTER) {
            return areDifferentLetters(Lists.transform(rows, row -> row.cells().form(0)));
        }
        int first = top.holds(0, 0) ? 0 : 1;
        return top.holds(0, first)
                && IntStream.range(1, rows.size())
                        .allMatch(k -> rows.get(k).cells().holds(0, first + k));
    }

    /** Whether a print with both kinds of heading leaves out the corner between them, as that of pandas does. */
    public static boolean lacksCorner(Table table) {
        if (table.height() < Row.LEAST_ORDER) {
            return false;
        }
        Cells top = table.cells(0);
        return top.width() == table.cells(1).width() - 1
                && headColumns(top, 0, top.width())
                && headRows(table.rows().subList(1, table.height()));
    }

    /** With an empty cell for the corner, if it lacks one. */
    public static Table withCorner(Table table) {
        if (!lacksCorner(table)) {
            return table;
        }
        Cells top = table.cells(0);
        Cells padded = new Cells(top.width() + 1);
        padded.add(null, CellForm.EMPTY);
        padded.addFrom(top, 0, top.width());
        return table.map(row -> row.cells() == top ? row.with(padded) : row);
    }

    private static boolean counts(Cells row, int from, int to, long first) {
        return to > from
                && row.holds(from, first)
                && IntStream.range(from, to).allMatch(k -> row.holds(k, first + k - from));
    }

    private static boolean areLetters(Cells row, int from, int to) {
        return row.has(CellType.LETTER)
                && areDifferentLetters(
                        IntStream.range(from, to).mapToObj(row::form).toList());
    }

    /** "x x x" is three blanks. */
    private static boolean areDifferentLetters(List<CellForm> cells) {
        return cells.stream().allMatch(cell -> cell.type() == CellType.LETTER)
                && Set.copyOf(cells).size() == cells.size();
    }
}
