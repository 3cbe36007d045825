package org.magicsquares.algorithm.square;

import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * A growing list of exact numbers and blanks. A 64-bit integer takes eight bytes and any other number little more
 * than its digits, where a million {@link BigFraction}s would take over 100 MB.
 */
public final class NumberList {

    private static final byte[] NONE = {};
    /** Shared, and never changed. */
    private static final BitSet ALL_LONG = new BitSet(0);

    private static final long BLANK = -1;
    /** A fraction whose parts have no more bits is held in its slot: the sign bit, the denominator, the numerator. */
    private static final int SHORT_BITS = 30;

    private static final int SHORT_PLACES = 9;
    private static final int[] POWERS_OF_FIVE =
            IntStream.rangeClosed(0, SHORT_PLACES).map(k -> IntMath.pow(5, k)).toArray();
    /** Large, because with the usual 31 many arrangements of the same small numbers share a hash. */
    private static final int HASH_MULTIPLIER = 0x9E3779B1;

    /** A cell's value or, where {@link #indirect} is set, {@link #BLANK} or its offset in {@link #spill}, or a short fraction. */
    private long[] slots;

    private BitSet indirect = ALL_LONG;
    private byte[] spill = NONE;
    private int spilled;
    private int size;
    private boolean readOnly;

    public NumberList(int capacity) {
        slots = new long[capacity];
    }

    /** Takes over the first {@code size} integers of the array, without copying them. */
    public NumberList(long[] integers, int size) {
        this.slots = integers;
        this.size = size;
    }

    /** From now on it cannot be changed, as it is a grid's row. */
    void freeze() {
        readOnly = true;
    }

    private void requireWritable() {
        if (readOnly) {
            throw new UnsupportedOperationException("A grid's row cannot be changed");
        }
    }

    public int size() {
        return size;
    }

    /** Roughly the memory that it takes. */
    public long bytes() {
        return (long) Long.BYTES * slots.length + spill.length;
    }

    public void add(long integer) {
        requireWritable();
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, size + size / 2 + 4);
        }
        slots[size++] = integer;
    }

    public void add(@Nullable BigFraction value) {
        if (value == null) {
            markNextIndirect();
            add(BLANK);
        } else {
            add(Exact.numerator(value), Exact.denominator(value));
        }
    }

    /** Adds {@code digits} over ten to the power of {@code places}. */
    public void addDecimal(long digits, int places) {
        if (places == 0) {
            add(digits);
        } else if (places > SHORT_PLACES || digits >> SHORT_BITS != digits >> Long.SIZE - 1) {
            add(Exact.of(BigDecimal.valueOf(digits, places)));
        } else {
            int twos = Math.min(places, Long.numberOfTrailingZeros(digits));
            int numerator = (int) digits >> twos;
            int denominator = POWERS_OF_FIVE[places] << places - twos;
            while (numerator % 5 == 0 && denominator % 5 == 0) {
                numerator /= 5;
                denominator /= 5;
            }
            addShort(numerator, denominator);
        }
    }

    private void addShort(int numerator, int denominator) {
        if (denominator > 1) {
            markNextIndirect();
        }
        add(
                denominator == 1
                        ? numerator
                        : Long.MIN_VALUE | (long) denominator << Integer.SIZE | Integer.toUnsignedLong(numerator));
    }

    public void addAll(NumberList other) {
        requireWritable();
        if (other.isAllLong() && size + other.size <= slots.length) {
            System.arraycopy(other.slots, 0, slots, size, other.size);
            size += other.size;
        } else {
            for (int index = 0; index < other.size; index++) {
                addFrom(other, index);
            }
        }
    }

    /** Compares two of its numbers. */
    public int compare(int index, int other) {
        return isAllLong()
                ? Long.compare(slots[index], slots[other])
                : requireNonNull(get(index)).compareTo(requireNonNull(get(other)));
    }

    public void addFrom(NumberList other, int index) {
        if (other.isLong(index)) {
            add(other.slots[index]);
        } else if (other.slots[index] < 0) {
            markNextIndirect();
            add(other.slots[index]);
        } else {
            add(other.numerator(index), other.denominator(index));
        }
    }

    private void add(BigInteger numerator, BigInteger denominator) {
        if (denominator.equals(BigInteger.ONE) && numerator.bitLength() < Long.SIZE) {
            add(numerator.longValue());
            return;
        }
        if (numerator.bitLength() <= SHORT_BITS && denominator.bitLength() <= SHORT_BITS) {
            addShort(numerator.intValue(), denominator.intValue());
            return;
        }
        markNextIndirect();
        add(spilled);
        byte[] top = numerator.toByteArray();
        byte[] bottom = denominator.toByteArray();
        int end = spilled + 2 * Character.BYTES + top.length + bottom.length;
        if (end > spill.length) {
            spill = Arrays.copyOf(spill, end + end / 8);
        }
        ByteBuffer.wrap(spill)
                .position(spilled)
                .putChar((char) top.length)
                .putChar((char) bottom.length)
                .put(top)
                .put(bottom);
        spilled = end;
    }

    private void markNextIndirect() {
        requireWritable();
        indirect = isAllLong() ? new BitSet() : indirect;
        indirect.set(size);
    }

    public boolean isBlank(int index) {
        return !isLong(index) && slots[index] == BLANK;
    }

    public boolean isLong(int index) {
        return isAllLong() || !indirect.get(index);
    }

    public boolean isAllLong() {
        return indirect == ALL_LONG;
    }

    /** The first cell from {@code index} on that is not a 64-bit integer, or -1. */
    public int nextNotLong(int index) {
        return indirect.nextSetBit(index);
    }

    /** How many of its numbers are not 64-bit integers. */
    public long countNotLong() {
        int count = 0;
        for (int k = nextNotLong(0); k >= 0; k = nextNotLong(k + 1)) {
            count += slots[k] == BLANK ? 0 : 1;
        }
        return count;
    }

    /** A cell that {@link #isLong}. */
    public long longAt(int index) {
        return slots[index];
    }

    /** The backing array, or a copy of it if the list is a grid's row. Only the cells that are {@link #isLong} mean anything. */
    public long[] longs() {
        return readOnly ? slots.clone() : slots;
    }

    public @Nullable BigFraction get(int index) {
        if (isLong(index)) {
            return Exact.of(slots[index]);
        }
        return isBlank(index) ? null : BigFraction.of(numerator(index), denominator(index));
    }

    public BigInteger numerator(int index) {
        if (isLong(index)) {
            return BigInteger.valueOf(slots[index]);
        }
        int at = (int) slots[index];
        return isShort(index) ? BigInteger.valueOf(at) : new BigInteger(spill, at + 2 * Character.BYTES, lengthAt(at));
    }

    public BigInteger denominator(int index) {
        if (isLong(index)) {
            return BigInteger.ONE;
        }
        if (isShort(index)) {
            return BigInteger.valueOf(shortDenominator(index));
        }
        int at = (int) slots[index];
        return new BigInteger(spill, at + 2 * Character.BYTES + lengthAt(at), lengthAt(at + Character.BYTES));
    }

    private boolean isShort(int index) {
        return slots[index] < BLANK;
    }

    private int shortDenominator(int index) {
        return (int) (slots[index] >> Integer.SIZE) & Integer.MAX_VALUE;
    }

    /** The nearest double or close to it, and NaN for a blank. */
    public double approximately(int index) {
        if (isLong(index)) {
            return slots[index];
        }
        if (isShort(index)) {
            return (double) (int) slots[index] / shortDenominator(index);
        }
        if (isBlank(index)) {
            return Double.NaN;
        }
        int at = (int) slots[index];
        int top = lengthAt(at);
        int bottom = lengthAt(at + Character.BYTES);
        int digits = at + 2 * Character.BYTES;
        return Math.scalb(leading(digits, top) / leading(digits + top, bottom), Byte.SIZE * (top - bottom));
    }

    /** A spilled integer's first few bytes, with the point after the first. */
    private double leading(int offset, int length) {
        double value = 0;
        for (int k = Math.min(length, Long.BYTES) - 1; k > 0; k--) {
            value = (value + Byte.toUnsignedInt(spill[offset + k])) / 256;
        }
        return spill[offset] + value;
    }

    /**
     * Its numbers times their common denominator, and after them that denominator. Null unless they are all short enough
     * for none of those to pass 60 bits, or if there is a blank.
     */
    public long @Nullable [] overOneDenominator() {
        long common = 1;
        for (int k = nextNotLong(0); k >= 0; k = nextNotLong(k + 1)) {
            if (!isShort(k) || common >> SHORT_BITS != 0) {
                return null;
            }
            int own = shortDenominator(k);
            common = (int) common % own == 0 ? common : common / LongMath.gcd(common, own) * own;
        }
        long[] scaled = new long[size + 1];
        scaled[size] = common;
        for (int k = 0; k < size; k++) {
            long numerator = isLong(k) ? slots[k] : (int) slots[k];
            if (common >> SHORT_BITS != 0 || numerator >> SHORT_BITS != numerator >> Long.SIZE - 1) {
                return null;
            }
            scaled[k] = numerator * (isLong(k) ? common : (int) common / shortDenominator(k));
        }
        return scaled;
    }

    /** Whether it has this number. Its cells are compared as they are stored, which spares reducing each again. */
    public boolean contains(BigFraction value) {
        return IntStream.range(0, size)
                .anyMatch(k -> !isBlank(k)
                        && numerator(k).equals(Exact.numerator(value))
                        && denominator(k).equals(Exact.denominator(value)));
    }

    /** A view, with null for a blank. */
    public List<@Nullable BigFraction> asList() {
        return new AbstractList<>() {
            @Override
            public @Nullable BigFraction get(int index) {
                return NumberList.this.get(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NumberList list
                && (isAllLong() && list.isAllLong()
                        ? Arrays.equals(slots, 0, size, list.slots, 0, list.size)
                        : asList().equals(list.asList()));
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int k = 0; k < size; k++) {
            hash = hash * HASH_MULTIPLIER + (isLong(k) ? Long.hashCode(slots[k]) : Objects.hashCode(get(k)));
        }
        return hash;
    }

    private int lengthAt(int offset) {
        return ByteBuffer.wrap(spill).getChar(offset);
    }
}
