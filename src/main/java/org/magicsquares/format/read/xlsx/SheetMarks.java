package org.magicsquares.format.read.xlsx;

import com.google.common.collect.ImmutableRangeMap;
import com.google.common.collect.Range;
import com.google.common.collect.RangeMap;
import com.google.common.collect.TreeRangeMap;
import com.google.common.primitives.Ints;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.magicsquares.format.read.line.CellType;

/**
 * What a sheet shows besides its values: borders, merged boxes and hidden columns. They take a pass of their own, because
 * the merges are listed after the rows.
 */
final class SheetMarks {
    /** Borders and merges matter only to a puzzle, which is small. */
    private static final int MOST_BORDERED_ROWS = 1_000;
    /** The heights of all the merged boxes, added up. */
    private static final int MOST_MERGED_ROWS = 20_000;

    private static final Range<Integer> NO_COLUMNS = Range.closedOpen(0, 0);

    /** For each row, the columns between its first and last upright borders. */
    private final NavigableMap<Integer, Range<Integer>> bordered = new TreeMap<>();
    /** For each row, what a cell with no value is in the columns that borders or merges mark. */
    private final Map<Integer, RangeMap<Integer, CellType>> marked = new HashMap<>();

    private final BitSet hiddenColumns = new BitSet();
    private int mergedRows;

    /** Reads a sheet's part to its end. */
    SheetMarks(XmlPart xml, Workbook workbook) throws XMLStreamException {
        while (xml.next()) {
            switch (xml.name()) {
                case "col" -> readColumns(xml);
                case "sheetData" -> readBorders(new SheetRows(xml, workbook));
                case "mergeCell" -> addMerge(Address.Box.parse(xml.attribute("ref", "A1")));
                default -> {}
            }
        }
        dropBordersThatAreNotSquare();
        bordered.forEach(this::markBlanks);
    }

    boolean isHidden(int column) {
        return hiddenColumns.get(column);
    }

    boolean isBordered(int row) {
        return bordered.containsKey(row);
    }

    /**
     * What the cells of a row are if they have no value, by column: blanks where borders or a merged box show that they are
     * meant to be filled, and merged in the rest of a box. Other columns are left out.
     */
    RangeMap<Integer, CellType> ifEmpty(int row) {
        return marked.getOrDefault(row, ImmutableRangeMap.of());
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
        for (SheetRows.StoredRow row = rows.next(); row != null; row = rows.next()) {
            row.cells().forEach(this::addBorders);
        }
    }

    private void addBorders(SheetCell cell) {
        boolean left = cell.style().leftBorder();
        boolean right = cell.style().rightBorder();
        if ((left || right) && bordered.size() < MOST_BORDERED_ROWS) {
            int column = cell.address().column();
            Range<Integer> columns = Range.closedOpen(left ? column : column + 1, right ? column + 1 : column);
            bordered.merge(cell.address().row(), columns, Range::span);
        }
    }

    /** Borders that are not square prove nothing: Apple Numbers rules every cell of its table. */
    private void dropBordersThatAreNotSquare() {
        for (Integer top = bordered.ceilingKey(0); top != null; ) {
            Range<Integer> columns = bordered.getOrDefault(top, NO_COLUMNS);
            int bottom = top;
            while (columns.equals(bordered.get(bottom))) {
                bottom++;
            }
            if (bottom - top != columns.upperEndpoint() - columns.lowerEndpoint()) {
                bordered.subMap(top, bottom).clear();
            }
            top = bordered.ceilingKey(bottom);
        }
    }

    /** A merge inside the borders stays as it is. */
    private void markBlanks(int row, Range<Integer> columns) {
        RangeMap<Integer, CellType> types = TreeRangeMap.create();
        types.put(columns, CellType.BLANK);
        types.putAll(ifEmpty(row));
        marked.put(row, types);
    }

    /** A merged box is one cell, at its top left. */
    private void addMerge(Address.Box box) {
        Address first = box.first();
        for (int row = first.row(); row <= box.last().row() && mergedRows < MOST_MERGED_ROWS; row++) {
            mergedRows++;
            RangeMap<Integer, CellType> boxes = marked.computeIfAbsent(row, unused -> TreeRangeMap.create());
            boxes.put(box.columns(), CellType.MERGED);
            if (row == first.row()) {
                boxes.put(Range.closedOpen(first.column(), first.column() + 1), CellType.BLANK);
            }
        }
    }
}
