package org.magicsquares.format.read.xlsx;

import java.util.BitSet;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;

/**
 * What borders and merges show of the cells in one row that have no value.
 *
 * @param bordered whether the row crosses a ruled square
 * @param blanks the columns that are meant to be filled: the first cell of a merged box, and a ruled cell that is in no box
 * @param merged the columns that are in a merged box
 */
record RowMarks(boolean bordered, BitSet blanks, BitSet merged) {

    CellForm ifEmpty(int column) {
        if (blanks.get(column)) {
            return CellForm.of(CellType.BLANK);
        }
        return merged.get(column) ? CellForm.of(CellType.MERGED) : CellForm.EMPTY;
    }

    boolean hasBlankWithin(int width) {
        return blanks.previousSetBit(width - 1) >= 0;
    }

    /** The width that takes in the last blank or merged cell among so many columns. */
    int markedWidthWithin(int width) {
        return Math.max(blanks.previousSetBit(width - 1), merged.previousSetBit(width - 1)) + 1;
    }
}
