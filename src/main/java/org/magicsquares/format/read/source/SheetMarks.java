package org.magicsquares.format.read.source;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.dhatim.fastexcel.reader.CellAddress;
import org.magicsquares.format.read.line.CellType;

/** What a sheet shows besides its values. Rows are counted from 1 and columns from 0, as fastexcel's rows count them. */
final class SheetMarks {
    /** Borders and merges matter only to a puzzle, which is small. */
    private static final int MOST_ROWS = 1_000;

    private static final int MOST_MERGED_CELLS = 20_000;

    /** For each row, the columns between its first and last upright borders. */
    private final NavigableMap<Integer, Range<Integer>> bordered = new TreeMap<>();

    private final Map<CellAddress, CellType> merged = new HashMap<>();
    private final RangeSet<Integer> hiddenColumns = TreeRangeSet.create();

    void addBorders(CellAddress cell, boolean left, boolean right) {
        if (bordered.size() < MOST_ROWS) {
            Range<Integer> columns =
                    Range.closedOpen(cell.getColumn() + (left ? 0 : 1), cell.getColumn() + (right ? 1 : 0));
            bordered.merge(cell.getRow() + 1, columns, Range::span);
        }
    }

    /** Borders that are not square prove nothing: Apple Numbers rules every cell of its table. */
    void dropBordersThatAreNotSquare() {
        for (Integer top = bordered.ceilingKey(0); top != null; ) {
            Range<Integer> columns = bordered.getOrDefault(top, Range.closedOpen(0, 0));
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

    /** A merged box is one cell, at its top left. */
    void addMerge(CellAddress first, CellAddress last) {
        for (int row = first.getRow(); row <= last.getRow() && merged.size() < MOST_MERGED_CELLS; row++) {
            for (int column = first.getColumn(); column <= last.getColumn(); column++) {
                merged.put(new CellAddress(row, column), CellType.MERGED);
            }
        }
        merged.replace(first, CellType.BLANK);
    }

    /** @param first the first of the columns, counted from 1 */
    void hide(int first, int last) {
        hiddenColumns.add(Range.closed(first - 1, last - 1));
    }

    boolean isHidden(int column) {
        return hiddenColumns.contains(column);
    }

    boolean isBordered(int row) {
        return bordered.containsKey(row);
    }

    /** What a cell with no value is: a blank if borders or a merged box show that it is meant to be filled. */
    CellType ifEmpty(int row, int column) {
        boolean inside = bordered.getOrDefault(row, Range.closedOpen(0, 0)).contains(column);
        return merged.getOrDefault(new CellAddress(row - 1, column), inside ? CellType.BLANK : CellType.EMPTY);
    }
}
