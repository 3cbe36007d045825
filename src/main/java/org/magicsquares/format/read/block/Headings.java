package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Row;

/** Tells the numbers and letters that head rows and columns from those that are cells. */
final class Headings {
    private Headings() {}

    /** Whether some columns of a row count from 0 or 1, or are different letters. */
    static boolean headColumns(Cells row, int from, int to) {
        return counts(row, from, to, 0) || counts(row, from, to, 1) || areLetters(row, from, to);
    }

    /** Whether the top row heads the columns. It does not if the next takes up its count, as "4 5 6" does under "1 2 3". */
    static boolean headColumns(Cells top, Cells next, int width) {
        return areLetters(top, 0, width)
                || headColumns(top, 0, width)
                        && !(next.width() > 0
                                && counts(next, 0, next.width(), next.numbers().longs()[0]));
    }

    /** Whether the first cells of these rows count from 0 or 1, or are different letters. */
    static boolean headRows(List<Row> rows) {
        Cells top = rows.get(0).cells();
        if (top.type(0) == CellType.LETTER) {
            return areDifferentLetters(
                    rows.stream().map(row -> row.cells().form(0)).toList());
        }
        int first = top.holds(0, 0) ? 0 : 1;
        int k = 0;
        while (k < rows.size() && rows.get(k).cells().holds(0, first + k)) {
            k++;
        }
        return k == rows.size();
    }

    /** With an empty corner put in, where a print with both kinds of heading leaves it out, as that of pandas does. */
    static List<Row> withCorner(List<Row> rows) {
        Cells top = rows.get(0).cells();
        if (rows.size() < 3
                || top.width() != rows.get(1).cells().width() - 1
                || !headColumns(top, 0, top.width())
                || !headRows(rows.subList(1, rows.size()))) {
            return rows;
        }
        Cells padded = new Cells(top.width() + 1);
        padded.add(null, CellForm.EMPTY);
        List<Row> table = new ArrayList<>(rows);
        table.set(0, rows.get(0).with(padded.addFrom(top, 0, top.width())));
        return table;
    }

    static boolean counts(Cells row, int from, int to, long first) {
        int column = from;
        while (column < to && row.holds(column, first + column - from)) {
            column++;
        }
        return column == to && to > from;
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
