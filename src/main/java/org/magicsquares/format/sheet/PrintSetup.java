package org.magicsquares.format.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PaperSize;

/**
 * How a sheet or a book of puzzles is to be printed.
 *
 * @param instructions the author's own, for the whole of it; empty for none
 * @param perPage one of {@link #PER_PAGE}; null to have it suit each section
 */
public record PrintSetup(
        PageSetup page,
        String instructions,
        boolean withKey,
        PageLayout layout,
        @Nullable Integer perPage) {
    /** How many puzzles a page may be asked to hold. */
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    /**
     * Whether these are worksheets on office paper, with no number of puzzles set. Their grids are sized for a child's
     * hand, and they are never refused for lack of room.
     */
    boolean isClassroomSheet() {
        return layout == PageLayout.WORKSHEET && perPage == null && page.paper() != PaperSize.SIX_BY_NINE;
    }
}
