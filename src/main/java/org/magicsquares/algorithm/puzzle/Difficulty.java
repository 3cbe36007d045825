package org.magicsquares.algorithm.puzzle;

/** The hardest reasoning that a puzzle needs. */
public enum Difficulty {
    /** Some line always has just one blank. */
    EASY,
    /** At some point none has, and the pupil must see which of the unused numbers fits lines with two blanks. */
    MEDIUM,
    /** At some point a value must be tried, and followed for a few cells until it fails. No trial needs another inside it. */
    TRICKY,
    /** Seeing which numbers fit each line is not enough. It may take long trials, and guesses inside guesses. */
    HARD;

    static final int LARGEST_TRICKY_ORDER = 6;

    /** Of the orders 3 to 8. */
    boolean isMadeAt(int order) {
        return switch (this) {
            case EASY, MEDIUM -> true;
            case TRICKY -> order > 3 && order <= LARGEST_TRICKY_ORDER;
            case HARD -> order > 3;
        };
    }
}
