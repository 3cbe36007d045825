package org.magicsquares.algorithm.method;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.math.BigInteger;
import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.construct.MagicianSquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.StoredSquare;

/**
 * A square with the numbers that fill it.
 *
 * @param square each cell's place in the progression
 * @param terms the place of the last number
 */
public record NumberedSquare(Square square, Progression numbers, long terms, BigInteger total) {
    static NumberedSquare of(Square square, NumberSequence numbers) {
        return new NumberedSquare(square, numbers.progression(), numbers.terms(), numbers.total());
    }

    static NumberedSquare of(MagicianSquare square) {
        return new NumberedSquare(
                square, Progression.NATURAL, square.largestNumber(), BigInteger.valueOf(square.total()));
    }

    /** A magic square of integers, in which each number k stands for the progression's k-th. */
    static NumberedSquare of(Grid grid, Progression numbers) {
        long[] cells = grid.clues().stream().mapToLong(BigFraction::longValue).toArray();
        long least = Longs.min(cells);
        int[] terms = Arrays.stream(cells)
                .mapToInt(cell -> Math.toIntExact(cell - least + 1))
                .toArray();
        Progression fromLeast = new Progression(numbers.term(least), numbers.increment());
        fromLeast.requireFits(Ints.max(terms));
        return new NumberedSquare(
                new StoredSquare(grid.order(), terms),
                fromLeast,
                Ints.max(terms),
                numbers.total(
                        grid.order(), Arrays.stream(cells, 0, grid.order()).sum()));
    }
}
