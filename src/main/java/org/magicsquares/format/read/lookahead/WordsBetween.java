package org.magicsquares.format.read.lookahead;

/**
 * The last line of words between two rows, and how near it is to each.
 *
 * @param gapAbove from the row above to the words. Lines of words that touch each other count as one.
 * @param gapBelow from the words to the row below
 * @param isName whether they name the rows that follow on their line, as "A" does in "A = [8 1 6; …]"
 */
public record WordsBetween(String text, Gap gapAbove, Gap gapBelow, boolean isName) {}
