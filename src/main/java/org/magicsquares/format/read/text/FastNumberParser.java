package org.magicsquares.format.read.text;

import static java.util.Objects.requireNonNullElse;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.ReadLimits;

/**
 * The fast path for text: a line of plain integers and short decimals with one kind of separator, parsed eight bytes at a
 * time. It gives up on anything else, and the general rules then read that line.
 */
public final class FastNumberParser {

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ZEROS = 0x3030_3030_3030_3030L;
    private static final int LONG_DIGITS = 18;

    private static final long HIGH_NIBBLES = 0xF0F0_F0F0_F0F0_F0F0L;
    private static final long SIXES = 0x0606_0606_0606_0606L;

    /** Over fewer bytes than this, guessing the cells' lengths does not pay. */
    private static final int LONG_LINE = 64;

    /** A decimal of this many digits has a numerator and a denominator that fit an int, and so costs little to check. */
    private static final int DECIMAL_DIGITS = 9;

    private static final CellForm[] DECIMALS = IntStream.range(0, DECIMAL_DIGITS)
            .mapToObj(places -> CellForm.of(CellType.DECIMAL_POINT, places))
            .toArray(CellForm[]::new);
    private static final CellForm DOUBTFUL = CellForm.of(CellType.POINT_OR_THOUSANDS, 3);

    /** A longer line is not looked at for squares side by side. */
    private static final int GROUPED_LINE = 1_000;

    private long[] cells = new long[16];
    /** The form of each decimal, whose digits are in {@link #cells}. Null while the line has none. */
    private @Nullable CellForm @Nullable [] decimals;

    private int count;
    private byte separator;
    private boolean padded;

    /**
     * The line's numbers, or null. The array must have eight spare bytes after {@code end}.
     *
     * @param kept whether they must outlast the next call
     */
    public @Nullable Cells parse(byte[] bytes, int start, int end, boolean kept) {
        int at = afterSpaces(bytes, start, end);
        separator = separator(bytes, at, end);
        if (separator != ',' && separator != ' ' && separator != '\t' && separator != ';') {
            return null;
        }
        if (cells.length <= (end - at) / 2) {
            cells = new long[(end - at) / 2 + 1];
        }
        count = 0;
        decimals = null;
        padded = end - at >= LONG_LINE;
        while (at >= 0 && at < end) {
            at = cell(bytes, end - at < LONG_LINE ? at : afterSpaces(bytes, shortCells(bytes, at, end), end), end);
        }
        if (at < 0 || count > ReadLimits.ROW_CELLS) {
            return null;
        }
        if (decimals == null) {
            return new Cells(kept ? Arrays.copyOf(cells, count) : cells, count);
        }
        Cells row = new Cells(count);
        for (int k = 0; k < count; k++) {
            row.addDecimal(cells[k], requireNonNullElse(decimals[k], CellForm.INTEGER));
        }
        return row;
    }

    /** Whether the last line may have more than one separator between two cells. */
    public boolean mayBePadded() {
        return padded;
    }

    public boolean sawSemicolons() {
        return separator == ';';
    }

    /** Takes one number, and returns where the next starts or the line ends; or -1 at anything else. */
    private int cell(byte[] bytes, int start, int end) {
        int first = bytes[start] == '-' ? start + 1 : start;
        long word = (long) LONGS.get(bytes, first) ^ ZEROS;
        int digits = Math.min(Long.numberOfTrailingZeros((word | word + SIXES) & HIGH_NIBBLES) >> 3, end - first);
        if (digits <= 0) {
            return -1;
        }
        long value = eightDigits(word << (Long.BYTES - digits << 3));
        int point = -1;
        int at = first + digits;
        for (; at < end && (isDigit(bytes[at]) || bytes[at] == '.' && point < 0); at++) {
            point = bytes[at] == '.' ? at : point;
            value = at == point ? value : value * 10 + bytes[at] - '0';
        }
        if (at - first > (point < 0 ? LONG_DIGITS : DECIMAL_DIGITS + 1)) {
            return -1;
        }
        if (point == at - 1 && count == 0) {
            return -1; // "2. " may number a question.
        }
        if (point >= 0) {
            decimals = decimals == null ? new CellForm[count + 1 + (end - at) / 2] : decimals;
            decimals[count] = form(bytes, first, point, at);
        }
        cells[count++] = first > start ? -value : value;
        return afterSeparator(bytes, at, end);
    }

    /** "1.234" may be a number of thousands, but not "0.234", "1.23" or "1234.567". */
    private static CellForm form(byte[] bytes, int first, int point, int end) {
        int places = end - point - 1;
        return places == 3 && point - first <= 3 && bytes[first] != '0' ? DOUBTFUL : DECIMALS[places];
    }

    /** Where the next cell starts or the line ends, or -1 if the wrong separator comes, or one ends the line. */
    private int afterSeparator(byte[] bytes, int at, int end) {
        if (at == end) {
            return end;
        }
        int next = afterSpaces(bytes, at + 1, end);
        padded |= next > at + 1;
        return bytes[at] != separator || next == end && separator != ' ' ? -1 : next;
    }

    /** How many cells, if three or more, come before a gap that is clearly wider than theirs: 3 in "8 1 6    2 7 6". */
    public static int cellsBeforeWideGap(byte[] bytes, int start, int end) {
        int seen = 0;
        int gap = 0;
        int widest = 0;
        for (int at = start; at < end && end - start < GROUPED_LINE; at++) {
            byte c = bytes[at];
            if (c <= ' ' || c == ',' || c == ';' || c == '|') {
                gap += c == '\t' || c == '|' ? 4 : 1;
            } else if (gap > 0 || seen == 0) {
                if (seen >= 3 && gap >= widest + 2) {
                    return seen;
                }
                widest = seen++ == 0 ? 0 : Math.max(widest, gap);
                gap = 0;
            }
        }
        return 0;
    }

    /**
     * Takes cells of one to seven digits that have the separator straight after, and returns where they end. Each is
     * first taken to be as long as the last, so that the processor can start on it without waiting for that one.
     * Their digits are joined afterwards, in a loop that the JIT can vectorise.
     */
    private int shortCells(byte[] bytes, int start, int end) {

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
        while (at < end && (isDigit(bytes[at]) || bytes[at] == '-' || bytes[at] == '.')) {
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
