package org.magicsquares.algorithm.square;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The numbers {@code first}, {@code first + increment}, … that stand for 1, 2, …. */
public record Progression(long first, long increment) {

    public static final Progression NATURAL = new Progression(1, 1);

    public Progression {
        if (increment == 0) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "Counting in steps of 0 would put one number in every cell.")
                    .suggest(MessageCode.INCREMENT_IS_ZERO, Option.INCREMENT.to(1));
        }
    }

    public static Progression of(@Nullable Long first, @Nullable Long increment) {
        return new Progression(first == null ? 1 : first, increment == null ? 1 : increment);
    }

    /** The k-th number. Once {@link #requireFits} has passed, an overflow in the product cancels in the sum. */
    public long term(long k) {
        return first + (k - 1) * increment;
    }

    /** The most characters that any of its first {@code terms} takes. */
    public int widest(long terms) {
        return Math.max(
                Long.toString(first).length(), Long.toString(term(terms)).length());
    }

    public void requireFits(long terms) {
        BigInteger last = BigInteger.valueOf(terms - 1)
                .multiply(BigInteger.valueOf(increment))
                .add(BigInteger.valueOf(first));
        if (last.bitLength() >= Long.SIZE) {
            throw new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "The last number would be %s, which overflows a 64-bit integer.",
                            last)
                    .suggest(MessageCode.SMALLER_NUMBERING, Option.FIRST.to(), Option.INCREMENT.to(), Option.SUM.to());
        }
    }

    /** What a line of {@code order} cells adds to, given what it added to before the replacement. */
    public BigInteger total(int order, long naturalTotal) {
        return BigInteger.valueOf(naturalTotal - order)
                .multiply(BigInteger.valueOf(increment))
                .add(BigInteger.valueOf(first).multiply(BigInteger.valueOf(order)));
    }

    public Square applyTo(Square square) {
        return equals(NATURAL) ? square : new View(square, this);
    }

    private record View(Square square, Progression numbers) implements Square {
        @Override
        public int order() {
            return square.order();
        }

        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            square.fill(row, from, to, into, offset);
            for (int k = offset; k < offset + to - from; k++) {
                into[k] = numbers.term(into[k]);
            }
        }
    }
}
