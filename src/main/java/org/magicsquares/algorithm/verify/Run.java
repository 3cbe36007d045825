package org.magicsquares.algorithm.verify;

import org.apache.commons.numbers.fraction.BigFraction;

/** Consecutive whole numbers, such as 0 to 8. Both ends belong to it. */
record Run(long first, long last) {
    /** The run that fills a grid. */
    static Run from(long first, int order) {
        return new Run(first, first + (long) order * order - 1);
    }

    long length() {
        return last - first + 1;
    }

    boolean fills(int order) {
        return length() == (long) order * order;
    }

    /** What each line adds to in a magic square that this run fills. */
    BigFraction magicConstant(int order) {
        return BigFraction.of(first).add(last).multiply(order).divide(2);
    }
}
