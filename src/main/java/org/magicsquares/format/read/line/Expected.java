package org.magicsquares.format.read.line;

import org.jspecify.annotations.Nullable;

/**
 * What a body is said to hold. It decides only between readings that the bytes leave open.
 *
 * @param order the order of every square, if that was given
 * @param blankWord a word that marks a blank, besides the usual marks; empty for none
 */
public record Expected(Kind kind, @Nullable Integer order, String blankWord) {
    public enum Kind {
        /** One full square. */
        SQUARE,
        /** One square with blanks, so that an empty row or column may belong to it. */
        PUZZLE,
        /** Any number of squares. */
        BATCH
    }

    public Expected(Kind kind, @Nullable Integer order) {
        this(kind, order, "");
    }

    public boolean isBatch() {
        return kind == Kind.BATCH;
    }

    public boolean isPuzzle() {
        return kind == Kind.PUZZLE;
    }

    public boolean hasOrder(long n) {
        return order != null && order == n;
    }
}
