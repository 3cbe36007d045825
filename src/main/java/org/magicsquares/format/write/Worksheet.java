package org.magicsquares.format.write;

import java.math.BigInteger;
import java.util.List;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/** Puzzles of one order and grade that share their numbers, and so their total. */
public record Worksheet(int order, String difficulty, long seed, Progression numbers, List<Entry> puzzles) {

    public record Entry(Grid square, Grid solution) {}

    public BigInteger magicConstant() {
        return numbers.total(order, Square.magicConstant(order));
    }

    /** The rule, with everything that makes each answer the only one. */
    public String rule() {
        long last = numbers.term((long) order * order);
        String which = numbers.increment() == 1
                ? Words.format("from %d to %d", numbers.first(), last)
                : Words.format("%d, %d, %d and so on to %d", numbers.first(), numbers.term(2), numbers.term(3), last);
        return Words.format(
                "Use each of the numbers %s exactly once, so that every row, every column and both diagonals add up to %s.",
                which, magicConstant());
    }
}
