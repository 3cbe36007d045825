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
 * Writes integers as ASCII at the speed of the socket. Digits come from a table of four-digit groups, and are stored
 * eight bytes at once. Each store may run past its number, and the next one writes over the excess.
 */
final class NumberWriter {

    private static final int FLUSH_AT = 128 * 1024;
    /** A separator, a sign and nineteen digits. */
    private static final int LONGEST_CELL = 21;

    private static final int SLACK = 64;
    private static final long EIGHT_DIGITS = 100_000_000;
    private static final long ZEROS = 0x3030_3030_3030_3030L;
    private static final long SPACES = 0x2020_2020_2020_2020L;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The digits of 0 to 9,999, a byte each and the first lowest. Its length lets a mask stand for the bounds check. */
    private static final int[] FOURS = IntStream.range(0, 1 << 14)
            .map(k -> (int) ZEROS | k / 1000 | k / 100 % 10 << 8 | k / 10 % 10 << 16 | k % 10 << 24)
            .toArray();

    /** What stands after a row's last number, which depends on what else ends there. */
    record Endings(String row, String layer, String array) {
        /** A line for each row, and an empty line between layers. */
        static final Endings LINES = new Endings("\n", "\n\n", "\n");

        private String of(IntegerArray.Ends ends) {
            return switch (ends) {
                case NOTHING -> "";
                case ROW -> row;
                case LAYER -> layer;
                case ARRAY -> array;
            };
        }
    }

    private final OutputStream out;
    private final byte[] buffer;
    private final int flushAt;
    private int length;

    /** @param cells how many numbers are coming, so that a small answer takes a small buffer */
    NumberWriter(OutputStream out, long cells) {
        this.out = out;
        this.flushAt = (int) Math.min(FLUSH_AT, cells * LONGEST_CELL);
        this.buffer = new byte[flushAt + (int) Math.min(cells, IntegerArray.STRETCH) * LONGEST_CELL + SLACK];
    }

    /** The rows, with commas between their numbers. */
    static void writeSeparated(IntegerArray array, Endings endings, OutputStream out) throws IOException {
        NumberWriter numbers = new NumberWriter(out, array.cells());
        array.forEachStretch((cells, count, ends) -> {
            numbers.separated(cells, count);
            numbers.endWith(endings.of(ends));
        });
        numbers.finish();
    }

    /** The rows as lines, in columns of one width. */
    static void writeAligned(IntegerArray array, OutputStream out) throws IOException {
        NumberWriter numbers = new NumberWriter(out, array.cells());
        int width = array.widestNumber();
        array.forEachStretch((cells, count, ends) -> {
            numbers.aligned(cells, count, width);
            numbers.endWith(Endings.LINES.of(ends));
        });
        numbers.finish();
    }

    /** Writes each number followed by a comma. */
    void separated(long[] cells, int count) throws IOException {
        makeRoom();
        byte[] bytes = buffer;
        int at = length;
        for (int k = 0; k < count; k++) {
            // A branch for each usual length is predicted, and so costs less than measuring the number.
            long value = cells[k];
            if (value >= 1_000_000 && value < 10_000_000) {
                at = putWithComma(bytes, at, value, 7);
            } else if (value >= 10_000_000 && value < EIGHT_DIGITS) {
                LONGS.set(bytes, at, eightDigits(value));
                bytes[at + 8] = ',';
                at += 9;
            } else if (value >= 100_000 && value < 1_000_000) {
                at = putWithComma(bytes, at, value, 6);
            } else if (value >= 0 && value < 100_000) {
                at = putDigits(bytes, at, eightDigits(value));
                bytes[at++] = ',';
            } else {
                at = put(bytes, at, value);
                bytes[at++] = ',';
            }
        }
        length = at;
    }

    /** Writes each number at the right of a field, followed by a space. */
    void aligned(long[] cells, int count, int width) throws IOException {
        makeRoom();
        byte[] bytes = buffer;
        int indent = Math.max(0, width - Long.BYTES);
        int unusedBits = Long.BYTES + indent - width << 3;
        long shortLimit = indent <= 1 ? EIGHT_DIGITS : 0;
        int at = length;
        for (int k = 0; k < count; k++, at += width + 1) {
            long value = cells[k];
            if (value < 0 || value >= shortLimit) {
                putAligned(bytes, at, value, width);
            } else {
                // A leading zero differs from a space by one bit.
                long digits = eightDigits(value);
                bytes[at] = ' ';
                LONGS.set(bytes, at + indent, (digits & (SPACES | -1L << leadingZeroBits(digits))) >>> unusedBits);
            }
            bytes[at + width] = ' ';
        }
        length = at;
    }

    /** Puts a few ASCII characters, if there are any, in place of the last separator. */
    private void endWith(String ending) {
        if (ending.isEmpty()) {
            return;
        }
        length--;
        for (int k = 0; k < ending.length(); k++) {
            buffer[length++] = (byte) ending.charAt(k);
        }
    }

    /** Sends all that is held. */
    void finish() throws IOException {
        out.write(buffer, 0, length);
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
        long low = eightDigits(Math.abs(value % EIGHT_DIGITS));
        if (high == 0) {
            return putDigits(bytes, at, low);
        }
        at = put(bytes, at, high);
        LONGS.set(bytes, at, low);
        return at + Long.BYTES;
    }

    private static int putDigits(byte[] bytes, int at, long eight) {
        int skipped = leadingZeroBits(eight);
        LONGS.set(bytes, at, eight >>> skipped);
        return at + (Long.SIZE - skipped >> 3);
    }

    /** The last digit is always shown, even if it is 0. */
    private static int leadingZeroBits(long eight) {
        return Long.numberOfTrailingZeros(eight ^ ZEROS | 1L << 56) & 56;
    }

    private static int putWithComma(byte[] bytes, int at, long value, int digits) {
        int skipped = Long.BYTES - digits << 3;
        LONGS.set(bytes, at, eightDigits(value) >>> skipped | (long) ',' << (digits << 3));
        return at + digits + 1;
    }

    /** A number below 10⁸ as eight ASCII digits. The multiplication divides it by 10,000. */
    private static long eightDigits(long value) {
        int high = (int) (value * 109_951_163L >>> 40);
        int low = (int) value - high * 10_000;
        return FOURS[high & FOURS.length - 1] | (long) FOURS[low & FOURS.length - 1] << 32;
    }
}
