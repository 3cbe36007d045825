package org.magicsquares.format.write;

import com.google.common.math.LongMath;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.RoundingMode;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Writes integers as ASCII at the speed of the socket. Digits come from a table of four-digit groups and are stored
 * eight bytes at once; each store may run past its number, and the next one writes over the excess.
 */
final class NumberWriter {

    private static final int FLUSH_AT = 64 * 1024;
    /** A separator, a sign and nineteen digits. */
    private static final int LONGEST_CELL = 21;

    private static final int SLACK = 64;
    private static final long EIGHT_DIGITS = 100_000_000;
    private static final long ZEROS = 0x3030_3030_3030_3030L;
    private static final long SPACES = 0x2020_2020_2020_2020L;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The digits of 0000 to 9999, a byte each, first digit lowest. The length is a power of two, to be masked. */
    private static final int[] GROUPS = IntStream.range(0, 1 << 14)
            .map(k -> k / 1000 % 10 | k / 100 % 10 << 8 | k / 10 % 10 << 16 | k % 10 << 24)
            .toArray();

    private final OutputStream out;
    private final byte[] buffer;
    private final int flushAt;
    private int length;

    /** @param cells how many numbers are coming, so that a small answer takes a small buffer */
    NumberWriter(OutputStream out, long cells) {
        this.out = out;
        this.flushAt = (int) Math.min(FLUSH_AT, cells * LONGEST_CELL);
        this.buffer = new byte[flushAt + (int) Math.min(cells, Sheet.STRETCH) * LONGEST_CELL + SLACK];
    }

    /** Writes each number followed by a comma. */
    void separated(long[] cells, int count) throws IOException {
        makeRoom();
        byte[] bytes = buffer;
        int at = length;
        for (int k = 0; k < count; k++) {
            at = put(bytes, at, cells[k]);
            bytes[at++] = ',';
        }
        length = at;
    }

    /** Writes each number at the right of a field, followed by a space. */
    void aligned(long[] cells, int count, int width) throws IOException {
        makeRoom();
        byte[] bytes = buffer;
        int at = length;
        for (int k = 0; k < count; k++) {
            long cell = cells[k];
            if (width <= Long.BYTES && cell >= 0) {
                long digits = digits(cell);
                // Every digit from the first that is not 0 turns its space into ASCII.
                long shown = -1L << (Long.numberOfTrailingZeros(digits | 1L << 56) & 56);
                LONGS.set(bytes, at, (digits | SPACES | ZEROS & shown) >>> (Long.BYTES - width << 3));
            } else {
                putAligned(bytes, at, cell, width);
            }
            at += width;
            bytes[at++] = ' ';
        }
        length = at;
    }

    /** Puts a few bytes in place of the last separator. */
    void endWith(byte[] ending) {
        System.arraycopy(ending, 0, buffer, length - 1, ending.length);
        length += ending.length - 1;
    }

    /** Sends all that is held but its last {@code unwanted} bytes. */
    void finish(int unwanted) throws IOException {
        out.write(buffer, 0, length - unwanted);
    }

    private void makeRoom() throws IOException {
        if (length >= flushAt) {
            out.write(buffer, 0, flushAt);
            length -= flushAt;
            System.arraycopy(buffer, flushAt, buffer, 0, length);
        }
    }

    private static void putAligned(byte[] bytes, int at, long value, int width) {
        int used = value == Long.MIN_VALUE
                ? LONGEST_CELL - 1
                : (value < 0 ? 2 : 1) + LongMath.log10(Math.abs(value) | 1, RoundingMode.DOWN);
        Arrays.fill(bytes, at, at + width - used, (byte) ' ');
        put(bytes, at + width - used, value);
    }

    private static int put(byte[] bytes, int at, long value) {
        if (value < 0 || value >= EIGHT_DIGITS) {
            return putLong(bytes, at, value);
        }
        long digits = digits(value);
        int leadingZeroBits = Long.numberOfTrailingZeros(digits | 1L << 56) & 56;
        LONGS.set(bytes, at, (digits | ZEROS) >>> leadingZeroBits);
        return at + Long.BYTES - (leadingZeroBits >> 3);
    }

    private static int putLong(byte[] bytes, int start, long value) {
        int at = start;
        if (value < 0) {
            bytes[at++] = '-';
        }
        long high = Math.abs(value / EIGHT_DIGITS);
        long low = Math.abs(value % EIGHT_DIGITS);
        if (high == 0) {
            return put(bytes, at, low);
        }
        at = put(bytes, at, high);
        LONGS.set(bytes, at, digits(low) | ZEROS);
        return at + Long.BYTES;
    }

    /** The eight digits of a number below 10⁸, leading zeros included. */
    private static long digits(long value) {
        int high = (int) (value * 109_951_163L >>> 40); // value / 10,000
        int low = (int) value - high * 10_000;
        return GROUPS[high & GROUPS.length - 1] | (long) GROUPS[low & GROUPS.length - 1] << 32;
    }
}
