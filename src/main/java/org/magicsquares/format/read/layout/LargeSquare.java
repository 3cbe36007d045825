package org.magicsquares.format.read.layout;

import java.util.Optional;

/**
 * Rows that are too wide for their square to be held in memory.
 *
 * <pre>
 * 2003002,2005005,2007008,…     and 1,998 more cells
 * 2005004,2007007,2009010,…
 * </pre>
 *
 * The first few rows must all be that wide. No row is taken here: they are read one at a time, as the square is checked.
 */
public final class LargeSquare implements Layout {

    /** So many rows show that a square is large, and whether it has headings. */
    public static final int OPENING_ROWS = 4;

    @Override
    public Optional<Match> match(Cursor cursor) {
        for (int k = 0; k < OPENING_ROWS; k++) {
            if (!cursor.isTooWideToHold(k)) {
                return Optional.empty();
            }
        }
        return Optional.of(Match.of(0, new Block.Large(null)));
    }
}
