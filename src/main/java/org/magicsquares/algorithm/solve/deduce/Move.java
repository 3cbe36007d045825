package org.magicsquares.algorithm.solve.deduce;

/**
 * What a rule shows next on a {@link Scratchpad}: a number for a cell, or a dead end.
 *
 * @param line the line that shows it, if one line does
 * @param value the number for the cell, or what a full line lacks of the total
 */
record Move(Kind kind, int line, int cell, long value) {
    enum Kind {
        LAST_BLANK,
        ONLY_FIT,
        /** A line's last blank needs a number that is used, or is not on the list. */
        NOT_AVAILABLE,
        WRONG_TOTAL,
        NO_FIT
    }

    boolean isDeadEnd() {
        return kind != Kind.LAST_BLANK && kind != Kind.ONLY_FIT;
    }
}
