package org.magicsquares.algorithm.square;

import static java.util.Objects.requireNonNull;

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
    /** Large, because with the usual 31 many arrangements of the same small numbers share a hash. */
    private static final int HASH_MULTIPLIER = 0x9E3779B1;

    /** A cell's value or, where {@link #indirect} is set, {@link #BLANK} or its offset in {@link #spill}. */
    private long[] slots;

    private BitSet indirect = ALL_LONG;
    private byte[] spill = NONE;
    private int spilled;
    private int size;

    public NumberList(int capacity) {
        slots = new long[capacity];
    }

    /** Takes over the first {@code size} integers of the array, without copying them. */
    public NumberList(long[] integers, int size) {
        this.slots = integers;
        this.size = size;
    }

    public int size() {
        return size;
    }

    /** Roughly the memory that it takes. */
    public long bytes() {
        return (long) Long.BYTES * slots.length + spill.length;
    }

    public void add(long integer) {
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

    public void addAll(NumberList other) {
        if (other.isAllLong() && size + other.size <= slots.length) {
            System.arraycopy(other.slots, 0, slots, size, other.size);
            size += other.size;
        } else {
            IntStream.range(0, other.size).forEach(index -> addFrom(other, index));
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
        } else if (other.isBlank(index)) {
            add(null);
        } else {
            add(other.numerator(index), other.denominator(index));
        }
    }

    private void add(BigInteger numerator, BigInteger denominator) {
        if (denominator.equals(BigInteger.ONE) && numerator.bitLength() < Long.SIZE) {
            add(numerator.longValue());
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
        return isAllLong() ? 0 : indirect.stream().filter(k -> !isBlank(k)).count();
    }

    /** The backing array. Only the cells that are {@link #isLong} mean anything. */
    public long[] longs() {
        return slots;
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
        return new BigInteger(spill, at + 2 * Character.BYTES, lengthAt(at));
    }

    public BigInteger denominator(int index) {
        if (isLong(index)) {
            return BigInteger.ONE;
        }
        int at = (int) slots[index];
        return new BigInteger(spill, at + 2 * Character.BYTES + lengthAt(at), lengthAt(at + Character.BYTES));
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
