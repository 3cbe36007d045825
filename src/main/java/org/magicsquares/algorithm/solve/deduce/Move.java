package org.magicsquares.algorithm.solve.deduce;

import java.util.List;

/**
 * What a rule shows next on a {@link Scratchpad}: a number for a cell, or a dead end.
 *
 * @param lines those that show it
 */
record Move(Kind kind, List<Lack> lines, int cell, long value) {
    enum Kind {
        LAST_BLANK,
        ONLY_FIT,
        /** A line's last blank needs a number that is used, or is not on the list. */
        NOT_AVAILABLE,
        WRONG_TOTAL,
        NO_FIT
    }

    /** What a line lacks of the total. */
    record Lack(int line, long amount) {}

    boolean isDeadEnd() {
        return kind != Kind.LAST_BLANK && kind != Kind.ONLY_FIT;
    }
}
