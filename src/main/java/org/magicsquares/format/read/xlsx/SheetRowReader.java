package org.magicsquares.format.read.xlsx;

import java.util.List;
import java.util.stream.Collectors;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;
import org.magicsquares.format.read.xlsx.SheetRows.StoredRow;

/** Turns the stored rows of a workbook into lines, with a field for every column as far as the last that is in use. */
final class SheetRowReader {
    private static final int CELLS_QUOTED = 40;
    private static final int CHARACTERS_PER_NODE = 4;

    private final ReadContext context;
    private final SheetCellReader cellReader;
    /** What the rows so far would take as CSV: their text, and a comma for each field. */
    private long csvCharacters;

    SheetRowReader(ReadContext context) {
        this.context = context;
        this.cellReader = new SheetCellReader(context);
    }

    Line read(StoredRow stored, SheetMarks marks, Place place) {
        int width = width(stored, marks);
        List<SheetCell> filled = stored.cells().stream()
                .filter(cell -> !SheetCellReader.showsNothing(cell))
                .toList();
        countSize(stored, width);
        RowBuilder row = new RowBuilder(place, quoted(filled), width)
                .mark(Row.Trait.BORDERED, marks.isBordered(stored.number()));
        for (SheetCell cell : filled) {
            addEmptyCells(row, stored.number(), cell.address().column(), marks);
            cellReader.read(cell, row);
            noteIfHidden(cell.address(), stored, marks);
        }
        addEmptyCells(row, stored.number(), width, marks);
        return row.build("");
    }

    /**
     * A row stops at its last value, blank or merged cell. An empty cell that only has a colour does not widen it, and a
     * row with no value and no blank has no width at all.
     */
    private static int width(StoredRow stored, SheetMarks marks) {
        int width = 0;
        boolean inUse = false;
        for (SheetCell cell : stored.cells()) {
            int column = cell.address().column();
            CellType mark = marks.ifEmpty(stored.number(), column);
            boolean isValueOrBlank = mark == CellType.BLANK || !SheetCellReader.showsNothing(cell);
            inUse |= isValueOrBlank;
            if (isValueOrBlank || mark == CellType.MERGED) {
                width = column + 1;
            }
        }
        return inUse ? width : 0;
    }

    /** A few bytes of a sheet can stand for a long shared text, or for thousands of empty columns before a cell. */
    private void countSize(StoredRow stored, int width) {
        int characters = width
                + stored.cells().stream()
                        .mapToInt(cell -> cell.value().length())
                        .sum();
        context.meter().addWork(1 + characters / CHARACTERS_PER_NODE);
        csvCharacters += characters;
        long most = context.limits().xlsxBytes();
        if (csvCharacters > most) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "The workbook's text, and the empty cells to the left of it, come to more than %,d characters, which is the limit. Send the grid alone.",
                    most);
        }
    }

    private static void addEmptyCells(RowBuilder row, int rowNumber, int width, SheetMarks marks) {
        for (int column = row.cells().width(); column < width; column++) {
            row.cells().add(null, CellForm.of(marks.ifEmpty(rowNumber, column)));
        }
    }

    private static String quoted(List<SheetCell> cells) {
        return cells.stream()
                .limit(CELLS_QUOTED)
                .map(SheetCell::value)
                .collect(Collectors.joining(" "))
                .strip();
    }

    private void noteIfHidden(Address cell, StoredRow row, SheetMarks marks) {
        if (row.hidden()) {
            noteHidden("Row " + cell.row());
        }
        if (marks.isHidden(cell.column())) {
            noteHidden("Column " + Address.columnName(cell.column()));
        }
    }

    private void noteHidden(String line) {
        context.notes().add(line + " is hidden in the sheet, and was read like any other.");
    }
}
