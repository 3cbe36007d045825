package org.magicsquares.format.print;

import java.io.IOException;

/** What a {@link PageLayout} puts round the grids. Each method is about the page that its canvas is on. */
interface PageDesign {
    /** Where headings and grids may go. */
    Area body(PdfCanvas page);

    /** Draws whatever comes before the puzzles, and leaves the canvas on an empty page. */
    void open(PdfCanvas page) throws IOException;

    /**
     * Draws the top of a page of puzzles. No later page of a section has a taller heading than its first.
     *
     * @param index the section's, counted from 0
     * @return the room that is left for the grids
     */
    Area puzzleHeading(PdfCanvas page, int index, boolean startsSection) throws IOException;

    /** Draws the top of a page of answers, and returns the room that is left. */
    Area keyHeading(PdfCanvas page, boolean startsKey) throws IOException;

    void puzzleFooter(PdfCanvas page, Section section) throws IOException;

    /** @param section the section with which the page starts */
    void keyFooter(PdfCanvas page, Section section) throws IOException;

    /** Adds whatever comes after the last page of grids. */
    void close(PdfCanvas page) throws IOException;
}
