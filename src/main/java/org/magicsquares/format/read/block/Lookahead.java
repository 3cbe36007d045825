package org.magicsquares.format.read.block;

import com.google.common.math.LongMath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;

/**
 * The rows still to come, counted from 0, of which as many are held as are looked at. All other lines only set them apart:
 * each row knows its distance from the one before, its title, and the idle rows round it, which may be a puzzle's blanks.
 */
final class Lookahead {
    /** Distances. A rule or an idle row counts 1, and each kind of gap outweighs any number of the kind before. */
    static final long EMPTY_LINE = 1L << 20;

    static final long WORDS = 1L << 45;
    /** To a row on another sheet, or past the end. */
    static final long FAR = Long.MAX_VALUE;

    private static final int MOST_IDLE_HELD = 1_000;
    private static final Above NOTHING = new Above();

    /** What lies above a row, or above the end of the file: idle rows, with a gap before, between and after them. */
    private static final class Above {
        private final List<Row> idle = new ArrayList<>(0);
        private @Nullable String title;
        private boolean bandHeading;
        private long distance;
        private long gap;
        private long widestGap = -1;
        /** The idle rows before the widest gap go with the row above, and those after it with the row below. */
        private int idleOfPrevious;

        private int firstOwnIdle;
        /** If the gaps are all alike, the idle rows may go with either. */
        private boolean even = true;

        void endGap() {
            even &= gap < WORDS && (widestGap < 0 || gap == widestGap);
            idleOfPrevious = gap > widestGap && widestGap < WORDS ? idle.size() : idleOfPrevious;
            firstOwnIdle = gap >= Math.min(widestGap, WORDS) ? idle.size() : firstOwnIdle;
            widestGap = Math.max(widestGap, gap);
            distance = LongMath.saturatedAdd(widestGap, idle.size());
            gap = 0;
        }
    }

    private record Held(Row row, Above above, @Nullable String sheet) {}

    private final LineSource source;
    private final boolean exact;
    private final ReadContext context;
    private Held[] held = new Held[16];
    private int first;
    private int end;
    private long bytes;
    private @Nullable Line peeked;
    private boolean exhausted;
    private boolean ended;
    private boolean reusing;
    /** The lines since the last row that was read. */
    private Above between = new Above();
    /** That row, unless words have come since. */
    private @Nullable Row previous;

    private @Nullable String sheet;
    private boolean inBand;
    private @Nullable String skippedTitle;
    private @Nullable Row skippedLone;
    private @Nullable Line likeliest;

    /** @param exact whether every line is a row, however empty */
    Lookahead(LineSource source, boolean exact, ReadContext context) {
        this.source = source;
        this.exact = exact;
        this.context = context;
        between.gap = exact ? 0 : WORDS;
    }

    /** Reads as far as it must, and throws {@link UncheckedIOException} if it cannot. */
    boolean has(int k) {
        while (first + k >= end && !ended) {
            readRow();
        }
        return first + k < end;
    }

    /** A row that {@link #has} has found. */
    Row get(int k) {
        return held[first + k].row;
    }

    private Above above(int k) {
        return has(k) ? held[first + k].above : between;
    }

    /** How far a row is below the one before: 0 if nothing is between them. */
    long distance(int k) {
        return above(k).distance;
    }

    boolean startsBand(int k) {
        return has(k) && above(k).bandHeading;
    }

    /** How many cells a row has from its first to its last; 0 past the end. */
    int span(int k) {
        return has(k) ? get(k).cells().span() : 0;
    }

    /** The distance between the rows that start here. Under a heading it is that of the next two. */
    long spacing(int start) {
        return Math.min(Math.min(distance(start + 1), distance(start + 2)), FAR - 1);
    }

    /** A row's span, unless the next two agree on another, so that one slip does not decide it. */
    int usualSpan(int start) {
        boolean outvoted =
                runLength(start, 3, row -> true) == 3 && span(start + 1) > 1 && span(start + 1) == span(start + 2);
        return span(outvoted ? start + 1 : start);
    }

    /** How many rows from here, up to some number, have no wider gap than their spacing and, after the first, pass a test. */
    int runLength(int start, int most, Predicate<Row> test) {
        long spacing = spacing(start);
        int length = 1;
        while (length < most && distance(start + length) <= spacing && test.test(get(start + length))) {
            length++;
        }
        return length;
    }

    /** The nearest words above the next row, or else its sheet's name. */
    @Nullable
    String title() {
        return above(0).title != null ? above(0).title : skippedTitle != null ? skippedTitle : held[first].sheet;
    }

    /** The lone number that was skipped just before the next row. */
    @Nullable
    Row loneAbove() {
        return skippedLone;
    }

    boolean isUnderOrder(int order) {
        return skippedLone != null && skippedLone.givesOrder(order);
    }

    /** The next rows, which {@link #has} has found. */
    Table next(int count) {
        List<Row> rows = new ArrayList<>(count);
        for (int k = 0; k < count; k++) {
            rows.add(get(k));
        }
        return new Table(rows);
    }

    /** Some of the rows to come, with the idle rows among them and at their edges. */
    Table block(int start, int count) {
        List<Row> rows = new ArrayList<>(count);
        for (int k = start; k <= start + count; k++) {
            Above lines = above(k);
            if (!lines.idle.isEmpty()) {
                int from = k == start && !lines.even ? lines.firstOwnIdle : 0;
                int to = k == start + count && !lines.even ? lines.idleOfPrevious : lines.idle.size();
                rows.addAll(lines.idle.subList(from, to));
            }
            if (k < start + count) {
                rows.add(get(k));
            }
        }
        return new Table(rows);
    }

    /** The idle rows of a file that has no others. */
    Table idleRows() {
        return new Table(between.idle);
    }

    /** Of the lines of words, the one that is likeliest to have been meant as a row. */
    @Nullable
    Line likeliestRow() {
        return likeliest;
    }

    /** Moves past rows that belong to a square. */
    void take(int count) {
        for (int k = 0; k < count; k++) {
            context.meter().add(get(0));
            drop();
        }
    }

    /** Takes the next row, whose memory is used again for the one after; null at the end. */
    @Nullable
    Row takeOnce() {
        reusing = true;
        Row row = has(0) ? get(0) : null;
        reusing = false;
        take(row == null ? 0 : 1);
        return row;
    }

    /** Sets the next row aside, with a note. It is the title of what follows, unless it is a lone number. */
    void skip() {
        Row row = get(0);
        String title = row.isLone() && row.cells().isNumber(row.cells().start()) ? title() : row.text();
        context.meter().addIdleLine();
        noteSkipped(row, row.place(), row::text, true);
        drop();
        if (distance(0) < FAR) {
            skippedTitle = title;
            skippedLone = row.isLone() ? row : null;
        }
    }

    private void noteSkipped(Line line, Place place, Supplier<String> text, boolean wholeLine) {
        context.notes().skipped(place, text, wholeLine);
        likeliest = likeliest == null || likeliest instanceof Line.Caption && line instanceof Row ? line : likeliest;
    }

    private void drop() {
        bytes -= get(0).bytes();
        held[first++] = null;
        skippedTitle = null;
        skippedLone = null;
    }

    private void readRow() {
        for (Line line = nextLine(); line != null; line = nextLine()) {
            if (line instanceof Row row && (exact || !row.isIdle() && !isTitle(row))) {
                hold(row);
                return;
            }
            context.meter().addIdleLine();
            setApart(line);
        }
        ended = true;
        between = between == NOTHING ? new Above() : between;
        between.gap = FAR;
        between.endGap();
    }

    private @Nullable Line nextLine() {
        try {
            Line line = peeked != null || exhausted ? peeked : reusing ? source.nextReusingMemory() : source.next();
            peeked = null;
            exhausted = line == null;
            return line;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Words with few cells are a title, unless the lines round them show them to be a row. */
    private boolean isTitle(Row row) {
        if (!row.is(Row.Trait.PROSE) || inBand && row.label() != null && row.filled() > 0) {
            return false;
        }
        Row over = between == NOTHING ? previous : null;
        if (over != null
                && over.label() == null
                && over.filled() >= 3
                && over.filled() == row.withLabelAsCell().filled()) {
            return false;
        }
        peeked = nextLine();
        return !areLabelledAlike(row, previous)
                && !areLabelledAlike(row, peeked)
                && !Asides.haveOnePattern(row, over)
                && !Asides.haveOnePattern(row, peeked);
    }

    /** As "r1,,," and "r2,,5," are. */
    private static boolean areLabelledAlike(Row row, @Nullable Line line) {
        return line instanceof Row other
                && row.label() != null
                && row.width() >= 3
                && row.width() == other.width()
                && row.isLike(other)
                && other.label() != null;
    }

    private void setApart(Line line) {
        between = between == NOTHING ? new Above() : between;
        if (line instanceof Line.Gap gap) {
            between.gap = LongMath.saturatedAdd(between.gap, gap == Line.Gap.RULE ? 1 : EMPTY_LINE);
        } else if (line instanceof Line.Sheet next) {
            between.gap = FAR;
            between.title = null;
            sheet = next.name();
        } else if (line instanceof Line.BandHeading) {
            between.gap |= WORDS;
            between.bandHeading = true;
            inBand = true;
        } else if (line instanceof Line.Caption words) {
            boolean name = words.kind() == Line.Caption.Kind.NAME;
            addTitle(
                    name ? Headings.bareName(words.text()) : words.text(),
                    words.kind() == Line.Caption.Kind.COMMENT ? 1 : WORDS);
            noteSkipped(words, words.place(), words::text, !name);
        } else if (line instanceof Row words && !words.isIdle()) {
            addTitle(words.text(), WORDS);
            noteSkipped(words, words.place(), words::text, true);
        } else if (between.idle.size() < MOST_IDLE_HELD) {
            between.endGap();
            between.idle.add((Row) line);
        }
    }

    private void addTitle(String title, long gap) {
        between.title = title;
        between.gap |= gap;
        inBand = false;
        previous = null;
    }

    private void hold(Row row) {
        if (end == held.length) {
            held = Arrays.copyOfRange(held, first, end + Math.max(64, end - first));
            end -= first;
            first = 0;
        }
        if (between != NOTHING) {
            between.endGap();
        }
        held[end++] = new Held(row, between, sheet);
        between = NOTHING;
        previous = row;
        bytes += row.bytes();
        ReadLimits.requireHeld(bytes, row.place());
    }
}
