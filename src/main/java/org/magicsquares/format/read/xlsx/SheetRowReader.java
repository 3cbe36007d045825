package org.magicsquares.format.read.xlsx;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.magicsquares.algorithm.square.Refusal;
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
        List<SheetCell> filled = stored.cells().stream()
                .filter(cell -> !SheetCellReader.showsNothing(cell))
                .toList();
        RowMarks rowMarks = marks.moveDownTo(stored.number());
        int width = width(filled, rowMarks, widthTo(stored.cells()));
        countSize(stored, width);
        RowBuilder row = new RowBuilder(place, quoted(filled), width)
                .mark(Row.Trait.SEPARATE_CELLS, true)
                .mark(Row.Trait.BORDERED, rowMarks.bordered());
        for (SheetCell cell : filled) {
            addEmptyCells(row, cell.address().column(), rowMarks);
            cellReader.read(cell, row);
            noteIfHidden(cell.address(), stored, marks);
        }
        addEmptyCells(row, width, rowMarks);
        return row.build("");
    }

    /**
     * A row stops at its last value, blank or merged cell. An empty cell that only has a colour does not widen it, and a
     * row with no value and no blank has no width at all.
     */
    private static int width(List<SheetCell> filled, RowMarks marks, int storedWidth) {
        if (filled.isEmpty() && !marks.hasBlankWithin(storedWidth)) {
            return 0;
        }
        return Math.max(widthTo(filled), marks.markedWidthWithin(storedWidth));
    }

    /** The width that takes in the last of some cells. */
    private static int widthTo(Collection<SheetCell> cells) {
        return cells.stream()
                .mapToInt(cell -> cell.address().column() + 1)
                .max()
                .orElse(0);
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

    private static void addEmptyCells(RowBuilder row, int width, RowMarks marks) {
        for (int column = row.cells().width(); column < width; column++) {
            row.cells().add(null, marks.ifEmpty(column));
        }
    }

    private String quoted(List<SheetCell> cells) {
        return cells.stream()
                .limit(CELLS_QUOTED)
                .map(cellReader::text)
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
