package org.magicsquares.format.read.table;

/** What a block's empty fields are taken for. */
public enum EmptyFields {
    /** Space round the square, or between its columns. */
    MARGINS,
    /** Cells of a puzzle that are still to be filled. */
    BLANKS
}
