package org.magicsquares.format.read.lookahead;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;

/**
 * Holds the rows that have been looked at and not yet consumed, counted from 0. It reads no further than it is asked to. It
 * counts every byte that it holds, with the lines between the rows, and refuses a file that would make it hold too much. A failure to read is an {@link UncheckedIOException}.
 */
public final class RowBuffer {

    private static final int SPARE_PLACES = 64;

    private final LineClassifier lines;

    /** The rows are from {@code first} up to {@code end}. */
    private LineClassifier.Entry[] held = new LineClassifier.Entry[16];

    private int first;
    private int end;
    private long bytes;

    /** What lies under the last row. Null until the end of the file has been reached. */
    private @Nullable LinesBetween lastLines;

    public RowBuffer(LineClassifier lines) {
        this.lines = lines;
    }

    boolean has(int k) {
        while (first + k >= end && lastLines == null) {
            readRow(false);
        }
        return first + k < end;
    }

    Row get(int k) {
        return requireNonNull(held[first + k].row());
    }

    LinesBetween linesAbove(int k) {
        return has(k) ? held[first + k].above() : requireNonNull(lastLines);
    }

    @Nullable
    String sheet() {
        return held[first].sheet();
    }

    /** Moves past the next row, which must have been looked at. */
    public Row remove() {
        Row row = get(0);
        bytes -= held[first].bytes();
        held[first++] = null;
        return row;
    }

    /** Moves past the next row, whose memory may be used again for the one after. Null at the end. */
    public @Nullable Row removeReusingMemory() {
        if (first == end && lastLines == null) {
            readRow(true);
        }
        return first < end ? remove() : null;
    }

    private void readRow(boolean reusingMemory) {
        LineClassifier.Entry entry;
        try {
            entry = lines.next(reusingMemory, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Row row = entry.row();
        if (row == null) {
            lastLines = entry.above();
            return;
        }
        if (end == held.length) {
            makeRoom();
        }
        held[end++] = entry;
        bytes += entry.bytes();
        ReadLimits.requireHeld(bytes, row.place());
    }

    private void makeRoom() {
        int count = end - first;
        held = Arrays.copyOfRange(held, first, end + Math.max(SPARE_PLACES, count));
        first = 0;
        end = count;
    }
}
