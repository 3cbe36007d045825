package org.magicsquares.format.print;

import java.io.IOException;

/** Draws the cells of one section's puzzles, whatever their shape. A size is that of one cell, in points. */
interface Diagram {

    /** The smallest cell in which every clue and answer of the section can be read. */
    float legibleCell(PdfCanvas page) throws IOException;

    /** The most characters that stand side by side in a cell. */
    int longestLine();

    /** Its width, in cells. */
    float columns();

    /** Its height, in cells. */
    float rows();

    /** How many characters a line of missing numbers under it must have room for. */
    int charactersInBankLine();

    /** How far the puzzle itself stands from the left edge, where there are boxes beside it. */
    float indent(float cell);

    /** @param puzzle its place in the section, from 0 */
    void drawPuzzle(PdfCanvas page, int puzzle, float left, float top, float cell) throws IOException;

    void drawAnswer(PdfCanvas page, int puzzle, float left, float top, float cell) throws IOException;
}
