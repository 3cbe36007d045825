package org.magicsquares.algorithm.solve.deduce;

import java.util.function.Supplier;
import org.magicsquares.algorithm.square.Linear;

/**
 * Something that a pupil can read off the grid, such as "row 1 adds to 15".
 *
 * @param law the sentence that says why it matters, or nothing if that is plain
 * @param words what comes before its value in a sentence. They may quote cells, so they are read when they are needed
 */
record Fact(String law, Supplier<String> words, Linear value) {
    Fact(String law, String words, Linear value) {
        this(law, () -> words, value);
    }

    Fact with(char letter, Linear replacement) {
        return new Fact(law, words, value.with(letter, replacement));
    }
}
