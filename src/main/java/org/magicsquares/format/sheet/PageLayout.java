package org.magicsquares.format.sheet;

/** What surrounds the puzzles on a page. */
public enum PageLayout {
    /** Loose pages for a class. See {@link WorksheetDesign}. */
    WORKSHEET,
    /** Pages to be bound and sold. See {@link BookDesign}. */
    BOOK
}
