package org.magicsquares.format.read.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;

/** The rows still to come, of which as many are held as are looked at. Empty rows and comments only leave gaps. */
final class RowsAhead {
    /** The distance to a row on another sheet, or past the end. */
    static final long FAR = Long.MAX_VALUE;

    /** @param distance from the row before */
    private record Held(Row row, int span, long distance) {}

    private final RowSource source;
    private final Notes notes;
    private final ReadLimits limits;
    private Held[] held = new Held[64];
    private int first;
    private int end;
    private Row.Place reached = new Row.Place("", 0);
    private long bytes;
    private long idle;
    private boolean ended;

    RowsAhead(RowSource source, Notes notes, ReadLimits limits) {
        this.source = source;
        this.notes = notes;
        this.limits = limits;
    }

    boolean has(int k) throws IOException {
        return first + k < end || readTo(k);
    }

    private boolean readTo(int k) throws IOException {
        while (first + k >= end && !ended) {
            Row row = source.next();
            ended = row == null;
            if (row != null && (row.isEmpty() || row.role() == Row.Role.COMMENT)) {
                skipped(row);
            } else if (row != null) {
                hold(row);
            }
        }
        return first + k < end;
    }

    private void hold(Row row) {
        if (end == held.length) {
            held = Arrays.copyOfRange(held, first, end + Math.max(64, end - first));
            end -= first;
            first = 0;
        }
        int span = row.filledWidth() - row.firstFilled() + (row.fault() == null ? 0 : row.words());
        held[end++] = new Held(
                row,
                span,
                row.place().unit().equals(reached.unit()) ? row.place().number() - reached.number() : FAR);
        reached = row.place();
        bytes += row.bytes();
        ReadLimits.requireHeld(bytes, reached);
    }

    /** A row that {@link #has} has found. */
    Row get(int k) {
        return held[first + k].row;
    }

    /** How many fields a row has from its first cell to its last, with any spoilt ones; 0 past the end. */
    int span(int k) throws IOException {
        return has(k) ? held[first + k].span : 0;
    }

    /** How many lines down it is from a row to the next: 0 on the same line. */
    long distanceAfter(int k) throws IOException {
        return has(k + 1) ? held[first + k + 1].distance : FAR;
    }

    List<Row> take(int count) {
        List<Row> taken = new ArrayList<>(count);
        for (int k = 0; k < count; k++) {
            taken.add(get(k));
            bytes -= get(k).bytes();
        }
        Arrays.fill(held, first, first + count, null);
        first += count;
        return taken;
    }

    /** Sets the next row aside, with a note. */
    void skip() {
        skipped(take(1).get(0));
    }

    private void skipped(Row row) {
        limits.requireFewIdle(++idle);
        if (!row.isEmpty()) {
            notes.skipped(row);
        }
    }
}
