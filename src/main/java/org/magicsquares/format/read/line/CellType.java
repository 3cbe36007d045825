package org.magicsquares.format.read.line;

/** What a cell holds, and how it was written where that matters to a later stage. The numbers come first. */
public enum CellType {
    /** A number that shows nothing of its writer's habits: 12. */
    NUMBER,
    /** One that shows the decimal mark to be a point: 2.5 or 1,000,000. */
    DECIMAL_POINT,
    /** One that shows it to be a comma: 2,5 or 1.000.000. */
    DECIMAL_COMMA,
    /** 1,234: over a thousand, or just over one. It is held as the latter until its square has shown which. */
    COMMA_OR_THOUSANDS,
    /** 1.234, likewise. */
    POINT_OR_THOUSANDS,
    FRACTION,
    /** 4 1/2 or 4½. */
    MIXED_NUMBER,
    /** (4), which in accounts is −4. */
    BRACKETED,
    /** 2L: a program's long integer, or twice L. It is held as the former. */
    LONG_OR_TIMES_L,
    /** A blank with a mark of its own, such as a question mark. */
    BLANK,
    /** A blank whose mark also draws rules: - _ or *. */
    DASH,
    /** A single letter: a blank, an unknown or a heading. */
    LETTER,
    /** A linear expression in letters: 2x+1. */
    EXPRESSION,
    /** A field that is no cell. */
    WORD,
    /** Nothing between two separators: a blank, or a margin. */
    EMPTY,
    /** A sheet's cell that a merged box covers. */
    MERGED;

    public boolean isEmpty() {
        return this == EMPTY || this == MERGED;
    }
}
