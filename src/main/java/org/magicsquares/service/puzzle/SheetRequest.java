package org.magicsquares.service.puzzle;

import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.SheetRules;

/**
 * A sheet, or a section of a book.
 *
 * @param seed null to have one picked
 * @param bank whether each puzzle comes with its missing numbers
 * @param title a section's own, and {@code instructions} likewise; empty for none
 */
public record SheetRequest(
        SheetRules rules, int count, @Nullable Long seed, boolean bank, String title, String instructions) {}
