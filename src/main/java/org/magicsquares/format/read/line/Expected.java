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
        BATCH,
        /** The layers of one cube. They are read as a batch is, except where being a cube settles a doubt. */
        CUBE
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

    /** Whether there may be many squares. */
    public boolean isBatch() {
        return kind == Kind.BATCH || kind == Kind.CUBE;
    }

    public boolean isCube() {
        return kind == Kind.CUBE;
    }

    public boolean isPuzzle() {
        return kind == Kind.PUZZLE;
    }

    public boolean hasOrder(long n) {
        return order != null && order == n;
    }
}
