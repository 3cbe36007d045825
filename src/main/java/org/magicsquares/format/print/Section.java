package org.magicsquares.format.print;

import java.util.List;

/**
 * Puzzles of one kind, as the page layout sees them: words, and a {@link Diagram}. It is the same for squares and figures.
 *
 * @param title the section's own, and {@code instructions} likewise; empty for none
 * @param rule the question that all its puzzles ask
 */
record Section(
        String title,
        String instructions,
        String rule,
        long seed,
        Labels labels,
        List<Caption> puzzles,
        Diagram diagram) {

    /**
     * What is said of the section's kind.
     *
     * @param kind its short name, such as "4×4, hard"
     * @param shape such as "order 4", for "puzzles of …" in a refusal
     * @param legend what stands above its answers
     * @param total the word before each puzzle's total
     * @param bank the words above each puzzle's missing numbers
     */
    record Labels(String kind, String shape, String legend, String total, String bank) {}

    /**
     * The words round one puzzle.
     *
     * @param prompt what follows its number, such as ".  yes / no"; empty if there is only the figure to fill in
     * @param totalShown false for a box to write the total in
     * @param bank its missing numbers; empty if they are not given
     * @param answer what the key says above it, such as "x = 5, total 15"
     */
    record Caption(String prompt, String total, boolean totalShown, List<String> bank, String answer) {}
}
