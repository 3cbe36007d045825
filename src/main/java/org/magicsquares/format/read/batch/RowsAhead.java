package org.magicsquares.format.read.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.format.read.row.RowSource;

/** The rows still to come, of which as many are held as are looked at. Empty rows and comments only leave gaps. */
final class RowsAhead {
    /** The distance to a row on another sheet, or past the end. */
    static final long FAR = Long.MAX_VALUE;

    private final RowSource source;
    private final Notes notes;
    private final ReadLimits limits;
    private final List<Row> held = new ArrayList<>();
    private int first;
    private long bytes;
    private long idle;
    private boolean ended;

    RowsAhead(RowSource source, Notes notes, ReadLimits limits) {
        this.source = source;
        this.notes = notes;
        this.limits = limits;
    }

    boolean has(int k) throws IOException {
        while (first + k >= held.size() && !ended) {
            Row row = source.next();
            ended = row == null;
            if (row != null && (row.isEmpty() || row.role() == Row.Role.COMMENT)) {
                skipped(row);
            } else if (row != null) {
                held.add(row);
                bytes += row.bytes();
                ReadLimits.requireHeld(bytes, row.place());
            }
        }
        return first + k < held.size();
    }

    /** A row that {@link #has} has found. */
    Row get(int k) {
        return held.get(first + k);
    }

    /** How many fields a row has from its first cell to its last, with any spoilt ones; 0 past the end. */
    int span(int k) throws IOException {
        if (!has(k)) {
            return 0;
        }
        Row row = get(k);
        return row.isIntegers()
                ? row.width()
                : row.filledWidth() - row.firstFilled() + (row.fault() == null ? 0 : row.words());
    }

    /** How many lines down it is from a row to the next: 0 on the same line. */
    long distanceAfter(int k) throws IOException {
        return has(k + 1) && get(k).place().unit().equals(get(k + 1).place().unit())
                ? get(k + 1).place().number() - get(k).place().number()
                : FAR;
    }

    List<Row> take(int count) {
        List<Row> taken = new ArrayList<>(count);
        for (int k = 0; k < count; k++) {
            taken.add(get(k));
            bytes -= get(k).bytes();
        }
        first += count;
        if (2 * first >= held.size()) {
            held.subList(0, first).clear();
            first = 0;
        }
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
