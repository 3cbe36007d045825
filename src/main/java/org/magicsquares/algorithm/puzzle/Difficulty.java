package org.magicsquares.algorithm.puzzle;

/** The hardest reasoning that a puzzle needs. */
public enum Difficulty {
    /** Some line always has just one blank. */
    EASY,
    /** At some point none has, and the pupil must see which of the unused numbers fits lines with two blanks. */
    MEDIUM,
    /** Seeing which numbers fit each line, of any length, is not enough: a value must be tried and followed. */
    HARD
}
