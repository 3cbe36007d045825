package org.magicsquares.algorithm.puzzle;

/**
 * What is wanted of each new puzzle, besides that its answer is new or {@linkplain Variety#due due}, which is never given up.
 * A {@link Stage} says for how many tries each wish is kept.
 */
enum Wish {
    /** No other puzzle has this answer, however it is turned. */
    NEW_ANSWER,
    /** No other puzzle of the section has this set of numbers. */
    NEW_NUMBERS,
    /** No other puzzle of the section has this total. */
    NEW_TOTAL,
    /** No other puzzle of the section has this answer, turned this way. */
    NEW_ORIENTATION,
    /** No other puzzle shows just these clues. */
    NEW_CLUES
}
