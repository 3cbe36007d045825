package org.magicsquares.format.read.xlsx;

/**
 * A cell as its sheet stores it.
 *
 * @param value its number or text as it is written in the file; empty if it has none
 * @param calculated whether the value is the result of a formula
 */
record SheetCell(Address address, Kind kind, String value, Style style, boolean calculated) {
    enum Kind {
        NUMBER,
        TEXT,
        /** A date that is stored as such. Most are stored as numbers, and only their style tells. */
        DATE,
        ERROR,
        /** A formula with no result. */
        UNCALCULATED
    }
}
