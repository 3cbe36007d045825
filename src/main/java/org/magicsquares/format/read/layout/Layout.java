package org.magicsquares.format.read.layout;

import java.util.Optional;

/**
 * One way in which people lay out a square. A layout looks at the rows ahead, and says what the first of them are or that
 * they are not laid out in its way. It changes nothing: {@code Blocks} tries the layouts in order, and acts on the first match.
 */
@FunctionalInterface
public interface Layout {

    /** There is at least one row ahead. */
    Optional<Match> match(Cursor cursor);
}
