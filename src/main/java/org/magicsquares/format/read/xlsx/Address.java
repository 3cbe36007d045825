package org.magicsquares.format.read.xlsx;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Range;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** A cell of Excel's grid, and never one outside it. Rows are counted from 1 and columns from 0, so B3 is (3, 1). */
record Address(int row, int column) {
    static final int ROWS = 1_048_576;
    static final int COLUMNS = 16_384;

    private static final int LETTERS = 26;
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

    /** The cells from a top left one to a bottom right one. */
    record Box(Address first, Address last) {
        /** Reads "A1:C3", or "A1" for a box of one cell. */
        static Box parse(String text) {
            int colon = text.indexOf(':');
            Address one = Address.parse(colon < 0 ? text : text.substring(0, colon));
            Address other = Address.parse(text.substring(colon + 1));
            return new Box(
                    new Address(Math.min(one.row, other.row), Math.min(one.column, other.column)),
                    new Address(Math.max(one.row, other.row), Math.max(one.column, other.column)));
        }

        Range<Integer> columns() {
            return Range.closedOpen(first.column, last.column + 1);
        }
    }

    Address {
        if (!isInGrid(row, column)) {
            throw outsideGrid(Words.format("row %,d, column %,d", row, column + 1));
        }
    }

    /** Reads "B3" or "$B$3". */
    static Address parse(String text) {
        String plain = Ascii.toUpperCase(text.replace("$", ""));
        int firstDigit = DIGIT.indexIn(plain);
        if (firstDigit < 1) {
            throw notAnAddress(text);
        }
        // Each count stops just past the grid, so that no length of address can overflow it.
        int columnNumber = 0;
        int row = 0;
        for (int k = 0; k < plain.length(); k++) {
            char c = plain.charAt(k);
            if (k < firstDigit && Ascii.isUpperCase(c)) {
                columnNumber = Math.min(COLUMNS + 1, columnNumber * LETTERS + c - 'A' + 1);
            } else if (DIGIT.matches(c)) {
                row = Math.min(ROWS + 1, row * 10 + c - '0');
            } else {
                throw notAnAddress(text);
            }
        }
        if (!isInGrid(row, columnNumber - 1)) {
            throw outsideGrid(Words.quote(text));
        }
        return new Address(row, columnNumber - 1);
    }

    /** "A" for 0, and "AA" for 26. */
    static String columnName(int column) {
        String before = column < LETTERS ? "" : columnName(column / LETTERS - 1);
        return before + (char) ('A' + column % LETTERS);
    }

    private static boolean isInGrid(int row, int column) {
        return row >= 1 && row <= ROWS && column >= 0 && column < COLUMNS;
    }

    private static Refusal outsideGrid(String place) {
        return XlsxRefusals.damaged(
                "%s is outside a sheet, which runs from A1 to XFD1048576, or %,d rows of %,d columns",
                place, ROWS, COLUMNS);
    }

    private static Refusal notAnAddress(String text) {
        return XlsxRefusals.damaged("%s is not the address of a cell", Words.quote(text));
    }

    @Override
    public String toString() {
        return columnName(column) + row;
    }
}
