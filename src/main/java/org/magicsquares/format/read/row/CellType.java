package org.magicsquares.format.read.row;

/** What a cell holds, and how it was written where that matters to a later stage. */
public enum CellType {
    NUMBER,
    /** A number that was written as a fraction. */
    FRACTION,
    /** 1,234: over a thousand, or just over one. It is held as the latter until the file has shown which. */
    COMMA_OR_THOUSANDS,
    /** 1.234, likewise. */
    POINT_OR_THOUSANDS,
    /** A blank with a mark of its own, such as a question mark. */
    BLANK,
    /** A single letter: a blank, or a heading. */
    LETTER,
    /** A linear expression in letters, which only a puzzle may hold. */
    EXPRESSION,
    /** Nothing between two separators: a blank, or a margin. */
    EMPTY
}
