package org.magicsquares.format.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.ReadLimits;

/** Cuts bytes into lines at any line end, without decoding them. A very long line is cut after a row's end. */
public final class LineSplitter {

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final int FIRST_BUFFER = 4096;
    private static final int USUAL_BUFFER = 256 * 1024;

    /** Bytes kept spare after the last one read, so that eight can always be loaded at once. */
    private static final int SLACK = 2 * Long.BYTES;

    private final InputStream in;
    private byte[] bytes = new byte[FIRST_BUFFER + SLACK];
    private int start;
    private int end;
    private int next;
    private int filled;
    private long number;
    private boolean ended;
    private boolean cut;
    private boolean continued;
    private boolean afterReturn;

    public LineSplitter(InputStream in) {
        this.in = in;
    }

    /** Moves to the next line, and says whether there is one. */
    public boolean advance() throws IOException {
        continued = cut;
        cut = false;
        start = next;
        if (afterReturn && (start < filled || fill()) && bytes[start] == '\n') {
            start++;
        }
        number += continued ? 0 : 1;
        int scanned = 0;
        while ((end = lineEnd(start + scanned)) == filled) {
            scanned = filled - start;
            if (scanned >= ReadLimits.LINE_BYTES) {
                return cutAfterRow();
            }
            if (!fill()) {
                next = filled;
                end = filled;
                afterReturn = false;
                return scanned > 0;
            }
        }
        afterReturn = bytes[end] == '\r';
        next = end + 1;
        return true;
    }

    /** Whether this line must hold many rows, since it was cut for its length or is the only line of the text. */
    public boolean holdsManyRows() throws IOException {
        if (cut || continued) {
            return true;
        }
        if (number > 1) {
            return false;
        }
        int at = next;
        while (true) {
            while (at < filled && bytes[at] >= 0 && bytes[at] <= ' ') {
                at++;
            }
            // The first line starts the buffer, so filling moves nothing.
            if (at < filled || filled >= ReadLimits.LINE_BYTES) {
                return false;
            }
            if (!fill()) {
                return true;
            }
        }
    }

    /** The line, with U+FFFD in place of bytes that are not UTF-8. No text has a zero byte. */
    public String text() {
        String text = new String(bytes, start, end - start, UTF_8);
        if (text.indexOf(0) >= 0) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "Line %d has bytes that do not decode as UTF-8 text: %s. Save the file as UTF-8, xlsx or npy.",
                    number,
                    Words.quote(text));
        }
        return text;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public long number() {
        return number;
    }

    private int lineEnd(int from) {
        int at = from;
        while (at < filled) {
            long low = controls(at);
            if (low == 0) {
                at = afterPlainBlocks(at + Long.BYTES);
                continue;
            }
            at += Long.numberOfTrailingZeros(low) >> 3;
            if (bytes[at] == '\n' || bytes[at] == '\r') {
                break;
            }
            at++;
        }
        return Math.min(at, filled);
    }

    private int afterPlainBlocks(int from) {
        int at = from;
        while (at < filled - 32 && (controls(at) | controls(at + 8) | controls(at + 16) | controls(at + 24)) == 0) {
            at += 32;
        }
        return at;
    }

    /** Flags the first of eight bytes that is below 14, which takes in both line ends and little else. */
    private long controls(int at) {
        long word = (long) LONGS.get(bytes, at);
        return (word - 14 * ONES) & ~word & ONES << 7;
    }

    private boolean cutAfterRow() {
        for (end = filled; end > start; end--) {
            byte last = bytes[end - 1];
            if (last == ']' || last == '}' || last == ';') {
                next = end;
                afterReturn = false;
                cut = true;
                return true;
            }
        }
        throw new Refusal(
                Refusal.Kind.BODY_TOO_LARGE,
                "Line %d is longer than %,d bytes, the limit for one row. Put each row on a line of its own.",
                number,
                ReadLimits.LINE_BYTES);
    }

    private boolean fill() throws IOException {
        if (ended) {
            return false;
        }
        int capacity = bytes.length - SLACK;
        if (filled == capacity) {
            boolean grow = capacity < USUAL_BUFFER || (start < capacity / 2 && capacity < ReadLimits.LINE_BYTES);
            byte[] target = grow ? new byte[2 * capacity + SLACK] : bytes;
            System.arraycopy(bytes, start, target, 0, filled - start);
            bytes = target;
            filled -= start;
            start = 0;
        }
        int read = in.read(bytes, filled, bytes.length - SLACK - filled);
        ended = read < 0;
        filled += Math.max(0, read);
        return !ended;
    }
}
