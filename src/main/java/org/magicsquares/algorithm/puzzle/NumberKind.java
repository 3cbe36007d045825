package org.magicsquares.algorithm.puzzle;

import org.magicsquares.algorithm.square.Notation;

/** The numbers of a sheet's puzzles. */
public enum NumberKind {
    /** One progression for the whole sheet. With every other kind, each puzzle has numbers of its own. */
    CONSECUTIVE,
    WHOLE,
    /** Some negative, and some positive. */
    INTEGERS,
    DECIMALS,
    FRACTIONS,
    /** Whole numbers, some of them given in terms of x. */
    ALGEBRA,
    /** Like terms: the clues, the total and the answers are expressions in a and b. */
    EXPRESSIONS;

    int largestOrder() {
        return switch (this) {
            case CONSECUTIVE -> 8;
            case ALGEBRA -> 3;
            case EXPRESSIONS -> 4;
            default -> 6;
        };
    }

    boolean hasLetters() {
        return this == ALGEBRA || this == EXPRESSIONS;
    }

    /** How far from 0 the cells go, unless a teacher says otherwise. */
    public int usualMax(int order) {
        return switch (this) {
            case INTEGERS -> order * order + 1;
            case DECIMALS, FRACTIONS -> order * order / 6 + 1;
            default -> 2 * order * order + 2;
        };
    }

    public Notation notation() {
        return this == FRACTIONS ? Notation.FRACTIONS : Notation.PLAIN;
    }
}
