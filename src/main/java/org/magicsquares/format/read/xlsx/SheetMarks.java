package org.magicsquares.format.read.xlsx;

import com.google.common.primitives.Ints;
import java.util.BitSet;
import javax.xml.stream.XMLStreamException;

/**
 * What a sheet shows besides its values: borders, merged boxes and hidden columns. They take a pass of their own, because
 * the merges are listed after the rows.
 */
final class SheetMarks {
    private final Boxes ruled = new Boxes("ruled squares");
    private final Boxes merges = new Boxes("merged boxes");
    private final BitSet hiddenColumns = new BitSet();

    /** Reads a sheet's part to its end. */
    SheetMarks(XmlPart xml, Workbook workbook) throws XMLStreamException {
        while (xml.next()) {
            switch (xml.name()) {
                case "col" -> readColumns(xml);
                case "sheetData" -> readBorders(new SheetRows(xml, workbook));
                case "mergeCell" -> merges.add(Address.Box.parse(xml.attribute("ref", "A1")));
                default -> {}
            }
        }
    }

    boolean isHidden(int column) {
        return hiddenColumns.get(column);
    }

    /** The marks of a row, which hold until the next move. */
    RowMarks moveDownTo(int row) {
        ruled.moveDownTo(row);
        merges.moveDownTo(row);
        BitSet blanks = new BitSet();
        blanks.or(ruled.columns());
        blanks.andNot(merges.columns());
        blanks.or(merges.topLeftCorners());
        return new RowMarks(!ruled.columns().isEmpty(), blanks, merges.columns());
    }

    /** The element counts columns from 1, and may run on past the grid. */
    private void readColumns(XmlPart xml) {
        if (xml.isSet("hidden")) {
            int from = Ints.constrainToRange(xml.integer("min", 1) - 1, 0, Address.COLUMNS);
            int to = Ints.constrainToRange(xml.integer("max", 0), from, Address.COLUMNS);
            hiddenColumns.set(from, to);
        }
    }

    private void readBorders(SheetRows rows) throws XMLStreamException {
        RuledSquares squares = new RuledSquares(ruled::add);
        for (SheetRows.StoredRow row = rows.next(); row != null; row = rows.next()) {
            squares.add(row);
        }
        squares.endRun();
    }
}
