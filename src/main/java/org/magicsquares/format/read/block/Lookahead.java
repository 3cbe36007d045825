package org.magicsquares.format.read.block;

import com.google.common.math.LongMath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.Row;

/**
 * The rows still to come, of which as many are held as are looked at. All other lines only set them apart: each row knows
 * its distance from the one before, its title, and the idle rows round it, which may turn out to be a puzzle's blanks.
 */
final class Lookahead {
    /** Distances. A rule or an idle row counts 1, and each kind of gap outweighs any number of the kind before. */
    static final long EMPTY_LINE = 1L << 20;

    static final long WORDS = 1L << 45;
    /** To a row on another sheet, or past the end. */
    static final long FAR = Long.MAX_VALUE;

    private static final int MOST_IDLE_HELD = 1_000;

    /** What lies above a row, or above the end of the file. */
    private static final class Above {
        private final List<Row> idle = new ArrayList<>(0);
        private @Nullable String title;
        private @Nullable String sheet;
        private @Nullable Row lone;
        private boolean band;
        private long gap;
        private long widestGap = -1;
        /** The idle rows before the widest gap go with the row above, and those after it with the row below. */
        private int idleOfPrevious;

        private int firstOwnIdle;
        private boolean even = true;

        void endGap() {
            even &= gap < WORDS && (widestGap < 0 || gap == widestGap);
            idleOfPrevious = gap > widestGap && widestGap < WORDS ? idle.size() : idleOfPrevious;
            firstOwnIdle = gap >= Math.min(widestGap, WORDS) ? idle.size() : firstOwnIdle;
            widestGap = Math.max(widestGap, gap);
            gap = 0;
        }
    }

    private record Held(Row row, long distance, @Nullable Above above) {}

    private final LineSource source;
    private final boolean exact;
    private final ReadMeter meter;
    private final Notes notes;
    private Held[] held = new Held[16];
    private int first;
    private int end;
    private long bytes;
    private @Nullable Line peeked;
    private boolean exhausted;
    private boolean ended;
    private @Nullable Above above = new Above();
    private @Nullable Row previous;
    private @Nullable String sheet;
    private boolean inBand;
    private boolean reusing;
    private @Nullable Line likeliest;

    /** @param exact whether every line is a row, however empty */
    Lookahead(LineSource source, boolean exact, ReadMeter meter, Notes notes) {
        this.source = source;
        this.exact = exact;
        this.meter = meter;
        this.notes = notes;
        above().gap = exact ? 0 : WORDS;
    }

    /** Whether a row could as well be a gap as a row of blanks, as ",," and "- - -" could. */
    static boolean isIdle(Row row) {
        Cells cells = row.cells();
        return row.label() == null && (cells.filled() == 0 || cells.filled() > 1 && cells.hasOnly(CellType.DASH));
    }

    boolean has(int k) throws IOException {
        while (first + k >= end && !ended) {
            readRow();
        }
        return first + k < end;
    }

    /** A row that {@link #has} has found. */
    Row get(int k) {
        return held[first + k].row;
    }

    /** The next rows, which {@link #has} has found. */
    List<Row> first(int count) {
        List<Row> rows = new ArrayList<>(count);
        for (int k = 0; k < count; k++) {
            rows.add(get(k));
        }
        return rows;
    }

    /** How far a row is below the one before: 0 if nothing is between them. */
    long distance(int k) throws IOException {
        return has(k) ? held[first + k].distance : FAR;
    }

    boolean startsBand(int k) throws IOException {
        Above lines = has(k) ? held[first + k].above : null;
        return lines != null && lines.band;
    }

    /** The nearest words above the next row, or else its sheet's name. */
    @Nullable
    String title() {
        Above lines = held[first].above;
        return lines != null && lines.title != null ? lines.title : sheet;
    }

    /** The lone number that was skipped just before the next row. */
    @Nullable
    Row loneAbove() {
        Above lines = held[first].above;
        return lines == null ? null : lines.lone;
    }

    /** Some of the rows to come, with the idle rows among them and at their edges. */
    List<Row> block(int start, int count) throws IOException {
        List<Row> rows = new ArrayList<>(count);
        for (int k = start; k <= start + count; k++) {
            Above lines = has(k) ? held[first + k].above : above;
            if (lines != null && !lines.idle.isEmpty()) {
                int size = lines.idle.size();
                int from = k == start && !lines.even ? lines.firstOwnIdle : 0;
                rows.addAll(lines.idle.subList(from, k == start + count && !lines.even ? lines.idleOfPrevious : size));
            }
            if (k < start + count) {
                rows.add(get(k));
            }
        }
        return rows;
    }

    /** The idle rows of a file that has no others. */
    List<Row> idleRows() {
        return above().idle;
    }

    /** Of the lines of words, the one that is likeliest to have been meant as a row. */
    @Nullable
    Line likeliestRow() {
        return likeliest;
    }

    /** Moves past rows that belong to a square. */
    void take(int count) {
        for (int k = 0; k < count; k++) {
            meter.add(get(0));
            drop();
        }
    }

    /** Takes the next row, whose memory is used again for the one after; null at the end. */
    @Nullable
    Row takeOnce() throws IOException {
        reusing = true;
        Row row = has(0) ? get(0) : null;
        reusing = false;
        take(row == null ? 0 : 1);
        return row;
    }

    /** Sets the next row aside, with a note. It is the title of what follows, unless it is a lone number. */
    void skip() throws IOException {
        Row row = get(0);
        boolean lone = Runs.isLone(row);
        String title = lone && row.cells().isNumber(row.cells().start()) ? title() : row.text();
        meter.addIdleLine();
        notes.skipped(row);
        consider(row);
        drop();
        if (has(0) && distance(0) < FAR) {
            Above lines = Objects.requireNonNullElseGet(held[first].above, Above::new);
            lines.title = lines.title == null ? title : lines.title;
            lines.lone = lone ? row : null;
            held[first] = new Held(get(0), distance(0), lines);
        }
    }

    private void drop() {
        bytes -= get(0).bytes();
        held[first++] = null;
        enterSheet();
    }

    private void enterSheet() {
        Above lines = first < end ? held[first].above : null;
        sheet = lines != null && lines.sheet != null ? lines.sheet : sheet;
    }

    private void readRow() throws IOException {
        for (Line line = nextLine(); line != null; line = nextLine()) {
            if (line instanceof Row row && (exact || !isIdle(row) && !isTitle(row))) {
                hold(row);
                return;
            }
            meter.addIdleLine();
            setApart(line, above());
        }
        ended = true;
        above().gap = FAR;
        above().endGap();
    }

    private @Nullable Line nextLine() throws IOException {
        Line line = peeked != null || exhausted ? peeked : reusing ? source.nextReusingMemory() : source.next();
        peeked = null;
        return line;
    }

    /** Words with few cells are a title, unless the lines round them show them to be a row. */
    private boolean isTitle(Row row) throws IOException {
        if (!row.is(Row.Trait.PROSE)
                || inBand && row.label() != null && row.cells().filled() > 0) {
            return false;
        }
        Row over = above == null ? previous : null;
        if (over != null
                && over.label() == null
                && over.cells().filled() >= 3
                && over.cells().filled() == row.withLabelAsCell().cells().filled()) {
            return false;
        }
        peeked = source.next();
        exhausted = peeked == null;
        return !areLabelledAlike(row, previous)
                && !areLabelledAlike(row, peeked)
                && !Asides.haveOnePattern(row, over)
                && !Asides.haveOnePattern(row, peeked);
    }

    /** As "r1,,," and "r2,,5," are. */
    private static boolean areLabelledAlike(Row row, @Nullable Line line) {
        return line instanceof Row other
                && row.label() != null
                && other.label() != null
                && row.cells().width() >= 3
                && row.cells().width() == other.cells().width()
                && Labels.style(row.label()).equals(Labels.style(other.label()));
    }

    private void setApart(Line line, Above lines) {
        if (line instanceof Line.Gap gap) {
            lines.gap += lines.gap == FAR ? 0 : gap == Line.Gap.RULE ? 1 : EMPTY_LINE;
        } else if (line instanceof Row row && isIdle(row)) {
            if (lines.idle.size() < MOST_IDLE_HELD) {
                lines.endGap();
                lines.idle.add(row);
            }
        } else if (line instanceof Line.Sheet next) {
            lines.gap = FAR;
            lines.sheet = next.name();
            lines.title = null;
        } else if (line instanceof Line.BandHeading) {
            lines.gap |= WORDS;
            lines.band = true;
            inBand = true;
        } else {
            Line.Caption words = line instanceof Row row
                    ? new Line.Caption(row.place(), row.text(), Line.Caption.Kind.WHOLE_LINE)
                    : (Line.Caption) line;
            lines.gap |= words.kind() == Line.Caption.Kind.COMMENT ? 1 : WORDS;
            lines.title = words.kind() == Line.Caption.Kind.NAME ? Labels.bare(words.text()) : words.text();
            notes.skipped(words.place(), words.text(), words.kind() != Line.Caption.Kind.NAME);
            consider(line);
            inBand = false;
            previous = null;
        }
    }

    private void consider(Line words) {
        likeliest = likeliest == null || likeliest instanceof Line.Caption && words instanceof Row ? words : likeliest;
    }

    private Above above() {
        if (above == null) {
            above = new Above();
        }
        return above;
    }

    private void hold(Row row) {
        if (end == held.length) {
            held = Arrays.copyOfRange(held, first, end + Math.max(64, end - first));
            end -= first;
            first = 0;
        }
        long distance = 0;
        if (above != null) {
            above.endGap();
            distance = LongMath.saturatedAdd(above.widestGap, above.idle.size());
        }
        held[end++] = new Held(row, distance, above);
        above = null;
        previous = row;
        enterSheet();
        bytes += row.bytes();
        ReadLimits.requireHeld(bytes, row.place());
    }
}
