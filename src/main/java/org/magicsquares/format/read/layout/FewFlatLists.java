package org.magicsquares.format.read.layout;

import java.util.Optional;

/**
 * Lines of 9, 16, 25, … numbers that are far too few to be the rows of one square.
 *
 * <pre>
 * 1 2 3 4 5 6 7 8 9
 * 11 12 13 14 15 16 17 18 19
 * </pre>
 *
 * They show neither of the signs that {@link FlatLists} looks for. But with at most half as many lines as each has numbers,
 * they are more likely lists than a square that was cut short.
 */
public final class FewFlatLists implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        return ListRun.at(cursor).filter(ListRun::isFarTooShortForASquare).map(ListRun::firstList);
    }
}
