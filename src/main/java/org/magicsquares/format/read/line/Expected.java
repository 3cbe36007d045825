package org.magicsquares.format.read.line;

import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Operation;

/**
 * What a body is said to hold. It decides only between readings that the bytes leave open.
 *
 * @param order the order of every square, if that was given
 * @param blankWord a word that marks a blank, besides the usual marks; empty for none
 * @param operation what the margins hold the results of. With products, a cell may be written as a power.
 */
public record Expected(Kind kind, @Nullable Integer order, String blankWord, Operation operation) {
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

    public Expected(Kind kind, @Nullable Integer order, String blankWord) {
        this(kind, order, blankWord, Operation.SUM);
    }

    public Expected with(Operation other) {
        return new Expected(kind, order, blankWord, other);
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
