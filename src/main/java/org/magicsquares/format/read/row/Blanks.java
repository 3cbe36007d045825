package org.magicsquares.format.read.row;

/**
 * What a reader is told of blanks.
 *
 * @param expected whether the grid is a puzzle, so that an empty row or column may belong to it
 * @param word a word that marks a blank, besides the usual marks; empty for none
 */
public record Blanks(boolean expected, String word) {
    public static final Blanks NONE = new Blanks(false, "");
    public static final Blanks USUAL = new Blanks(true, "");
}
