package org.magicsquares.format.read.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.format.read.row.ReadLimits;

/**
 * The fast path for text: a line of plain integers with one kind of separator, parsed eight bytes at a time. It gives
 * up on anything else, and the general rules then read that line.
 */
public final class IntegerLine {

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ZEROS = 0x3030_3030_3030_3030L;
    private static final int LONG_DIGITS = 18;

    private static final long HIGH_NIBBLES = 0xF0F0_F0F0_F0F0_F0F0L;
    private static final long SIXES = 0x0606_0606_0606_0606L;

    /** Over fewer bytes than this, guessing the cells' lengths does not pay. */
    private static final int LONG_LINE = 64;

    private long[] cells = new long[16];
    private int count;

    /** The line's integers, good until the next call, or null. The array must have eight spare bytes after {@code end}. */
    public @Nullable NumberList parse(byte[] bytes, int start, int end) {
        int at = afterSpaces(bytes, start, end);
        byte separator = separator(bytes, at, end);
        if (separator != ',' && separator != ' ' && separator != '\t' && separator != ';') {
            return null;
        }
        if (cells.length <= (end - at) / 2) {
            cells = new long[(end - at) / 2 + 1];
        }
        count = 0;
        while (at < end) {
            at = afterSpaces(bytes, shortCells(bytes, at, end, separator), end);
            if (at == end) {
                return null; // A separator ends the line.
            }
            boolean negative = bytes[at] == '-';
            at += negative ? 1 : 0;
            long word = (long) LONGS.get(bytes, at) ^ ZEROS;
            int digits = Long.numberOfTrailingZeros((word | word + SIXES) & HIGH_NIBBLES) >> 3;
            digits = Math.min(digits, end - at);
            if (digits == 0) {
                return null;
            }
            long value = eightDigits(word << (Long.BYTES - digits << 3));
            at += digits;
            while (digits >= Long.BYTES && at < end && isDigit(bytes[at])) {
                if (++digits > LONG_DIGITS) {
                    return null;
                }
                value = value * 10 + bytes[at++] - '0';
            }
            cells[count++] = negative ? -value : value;
            if (at < end) {
                boolean separated = bytes[at] == separator;
                at = afterSpaces(bytes, at + 1, end);
                if (!separated || at == end && separator != ' ') {
                    return null;
                }
            }
        }
        return count > ReadLimits.ROW_CELLS ? null : new NumberList(cells, count);
    }

    /**
     * Takes cells of one to seven digits that have the separator straight after, and returns where they end. Each is
     * first taken to be as long as the last, so that the processor can start on it without waiting for that one.
     * Their digits are joined afterwards, in a loop that the JIT can vectorise.
     */
    private int shortCells(byte[] bytes, int start, int end, byte separator) {
        if (end - start < LONG_LINE) {
            return start;
        }
        long[] parsed = cells;
        int size = count;
        int at = start;
        int before = -1;
        while (at < end - Long.BYTES && at != before) {
            before = at;
            int bits = Long.numberOfTrailingZeros(~(long) LONGS.get(bytes, at) & 0x1010_1010_1010_1010L) & 56;
            long digitBytes = (1L << bits) - 1;
            long pattern = ZEROS & digitBytes | (long) separator << bits;
            long mustBeZero = HIGH_NIBBLES & digitBytes | 0xFFL << bits;
            long sixes = SIXES & digitBytes;
            int stride = (bits >> 3) + 1;
            int last = bits == 0 ? size : size + (end - Long.BYTES - at + stride - 1) / stride;
            for (; size < last; size++, at += stride) {
                long word = (long) LONGS.get(bytes, at) ^ pattern;
                if (((word | word + sixes) & mustBeZero) != 0) {
                    break;
                }
                parsed[size] = word << -bits;
            }
        }
        for (int k = count; k < size; k++) {
            parsed[k] = eightDigits(parsed[k]);
        }
        count = size;
        return at;
    }

    private static byte separator(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end && (isDigit(bytes[at]) || bytes[at] == '-')) {
            at++;
        }
        return at < end ? bytes[at] : (byte) ' ';
    }

    private static int afterSpaces(byte[] bytes, int start, int end) {
        int at = start;
        while (bytes[at] == ' ' && at < end) {
            at++;
        }
        return at;
    }

    /** Joins eight digits, a byte each and first digit lowest, in pairs, then fours, then all. */
    private static long eightDigits(long digits) {
        long pairs = digits * (1 + (10 << 8)) >>> 8 & 0x00FF_00FF_00FF_00FFL;
        long fours = pairs * (1 + (100 << 16)) >>> 16 & 0x0000_FFFF_0000_FFFFL;
        return fours * (1 + (10_000L << 32)) >>> 32;
    }

    private static boolean isDigit(byte c) {
        return c >= '0' && c <= '9';
    }
}
