package org.magicsquares.format.write;

import com.google.common.math.LongMath;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.RoundingMode;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.magicsquares.algorithm.square.Square;

/**
 * Writes integers as ASCII at the speed of the socket. A first pass turns a stretch of numbers into digits, eight to
 * a long, by arithmetic that the JIT vectorises. A second stores eight bytes at once; each store may run past its
 * number, and the next one writes over the excess.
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

    private final OutputStream out;
    private final byte[] buffer;
    private final long[] digits;
    private final int flushAt;
    private int length;

    /** @param cells how many numbers are coming, so that a small answer takes a small buffer */
    NumberWriter(OutputStream out, long cells) {
        this.out = out;
        this.digits = new long[(int) Math.min(cells, Sheet.STRETCH)];
        this.flushAt = (int) Math.min(FLUSH_AT, cells * LONGEST_CELL);
        this.buffer = new byte[flushAt + (int) Math.min(cells, Sheet.STRETCH) * LONGEST_CELL + SLACK];
    }

    /** Writes each number followed by a comma. */
    void separated(long[] cells, int count) throws IOException {
        makeRoom();
        if (areShort(cells, count)) {
            length = separatedDigits(count);
            return;
        }
        for (int k = 0; k < count; k++) {
            length = put(buffer, length, cells[k]);
            buffer[length++] = ',';
        }
    }

    /** Writes each number at the right of a field, followed by a space. */
    void aligned(long[] cells, int count, int width) throws IOException {
        makeRoom();
        if (width <= Long.BYTES + 1 && areShort(cells, count)) {
            length = alignedDigits(count, width);
            return;
        }
        for (int k = 0; k < count; k++) {
            putAligned(buffer, length, cells[k], width);
            length += width;
            buffer[length++] = ' ';
        }
    }

    /** Whether there are many numbers, and each is from 0 to 10⁸ − 1. If so, their digits are left in {@link #digits}. */
    private boolean areShort(long[] cells, int count) {
        if (count < Square.WORTH_VECTORISING) {
            return false;
        }
        long outside = 0;
        for (int k = 0; k < count; k++) {
            outside |= cells[k] | EIGHT_DIGITS - 1 - cells[k];
        }
        // Three loops, since the JIT vectorises only a short one.
        long[] lanes = digits;
        for (int k = 0; k < count; k++) {
            lanes[k] = inFours(cells[k]);
        }
        for (int k = 0; k < count; k++) {
            lanes[k] = inTwos(lanes[k]);
        }
        for (int k = 0; k < count; k++) {
            lanes[k] = inOnes(lanes[k]);
        }
        return outside >= 0;
    }

    private int separatedDigits(int count) {
        byte[] bytes = buffer;
        long[] lanes = digits;
        int at = length;
        for (int k = 0; k < count; k++) {
            at = putDigits(bytes, at, lanes[k]);
            bytes[at++] = ',';
        }
        return at;
    }

    private int alignedDigits(int count, int width) {
        byte[] bytes = buffer;
        long[] lanes = digits;
        int indent = Math.max(0, width - Long.BYTES);
        int unusedBits = Long.BYTES + indent - width << 3;
        int at = length;
        for (int k = 0; k < count; k++, at += width + 1) {
            // Every digit from the first that is not 0 turns its space into ASCII.
            long shown = -1L << leadingZeroBits(lanes[k]);
            bytes[at] = ' ';
            LONGS.set(bytes, at + indent, (lanes[k] | SPACES | ZEROS & shown) >>> unusedBits);
            bytes[at + width] = ' ';
        }
        return at;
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

    private static int put(byte[] bytes, int start, long value) {
        int at = start;
        if (value < 0) {
            bytes[at++] = '-';
        }
        long high = Math.abs(value / EIGHT_DIGITS);
        long low = inOnes(inTwos(inFours(Math.abs(value % EIGHT_DIGITS))));
        if (high == 0) {
            return putDigits(bytes, at, low);
        }
        at = put(bytes, at, high);
        LONGS.set(bytes, at, low | ZEROS);
        return at + Long.BYTES;
    }

    private static int putDigits(byte[] bytes, int at, long eight) {
        int skipped = leadingZeroBits(eight);
        LONGS.set(bytes, at, (eight | ZEROS) >>> skipped);
        return at + (Long.SIZE - skipped >> 3);
    }

    /** The last digit is always shown, even if it is 0. */
    private static int leadingZeroBits(long eight) {
        return Long.numberOfTrailingZeros(eight | 1L << 56) & 56;
    }

    // Each of these halves every lane of a long, dividing by multiplication. The first digits go in the low half.

    private static long inFours(long value) {
        long high = value * 109_951_163L >>> 40;
        return (value << 32) - high * ((10_000L << 32) - 1);
    }

    private static long inTwos(long fours) {
        long high = fours * 10_486 >>> 20 & 0x0000_007F_0000_007FL;
        return (fours << 16) - high * ((100L << 16) - 1);
    }

    private static long inOnes(long twos) {
        long high = twos * 103 >>> 10 & 0x000F_000F_000F_000FL;
        return (twos << 8) - high * ((10L << 8) - 1);
    }
}
