package org.magicsquares.algorithm;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/** A magic square, and how it was made. A construction's cells are computed as they are asked for, so its order costs no memory. */
public final class MagicSquare implements Square {
    private static final int LARGEST_PRINTED_ORDER = 100;

    private final Square cells;
    private final long magicConstant;
    private final String method;
    private final List<Property> properties;
    private final @Nullable Long seed;

    MagicSquare(Square cells, long magicConstant, String method, List<Property> properties, @Nullable Long seed) {
        this.cells = cells;
        this.magicConstant = magicConstant;
        this.method = method;
        this.properties = List.copyOf(properties);
        this.seed = seed;
    }

    @Override
    public int order() {
        return cells.order();
    }

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        Objects.checkIndex(row, order());
        Objects.checkFromToIndex(from, to, order());
        cells.fill(row, from, to, into, offset);
    }

    /** What every line adds to. */
    public long magicConstant() {
        return magicConstant;
    }

    /** The name of the method that made it, which is never {@code auto}. */
    public String method() {
        return method;
    }

    /** What it is sure to be, besides magic. A check may find more. */
    public List<Property> properties() {
        return properties;
    }

    /** Null unless it is a random square. */
    public @Nullable Long seed() {
        return seed;
    }

    /** A new array of all its rows. */
    public long[][] toArray() {
        Grid.requireHoldable(order());
        return IntStream.range(0, order()).mapToObj(this::row).toArray(long[][]::new);
    }

    /** Whether the other has the same numbers in the same places, however it was made. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MagicSquare square
                && order() == square.order()
                && IntStream.range(0, order()).allMatch(row -> Arrays.equals(row(row), square.row(row)));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(row(0));
    }

    /** A line for each row or, if there are too many to read, one sentence. */
    @Override
    public String toString() {
        return order() <= LARGEST_PRINTED_ORDER
                ? Grid.of(this).toString()
                : Words.format("A magic square of order %,d, by the %s method", order(), method);
    }
}
