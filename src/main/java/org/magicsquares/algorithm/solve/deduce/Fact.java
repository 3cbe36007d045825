package org.magicsquares.algorithm.solve.deduce;

import org.magicsquares.algorithm.square.Linear;

/**
 * Something that a pupil can read off the grid, such as "row 1 adds to 15".
 *
 * @param law the sentence that says why it matters, or nothing if that is plain
 * @param words what comes before its value in a sentence
 */
record Fact(String law, String words, Linear value) {}
