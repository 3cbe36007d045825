package org.magicsquares.format.read.lookahead;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.table.Table;

/** A view of the rows that are still to come, counted from 0. Nothing can be consumed through it. */
public final class RowsAhead {

    /** So many rows show how wide a square is, if one of them is wrong. */
    private static final int VOTERS = 3;

    private final RowBuffer buffer;

    public RowsAhead(RowBuffer buffer) {
        this.buffer = buffer;
    }

    public boolean has(int k) {
        return buffer.has(k);
    }

    /** A row that is known to be there, from {@link #has}, {@link #span} or a gap that is not the end. */
    public Row get(int k) {
        return buffer.get(k);
    }

    /** Past the last row, these are the lines under it. */
    public LinesBetween linesAbove(int k) {
        return buffer.linesAbove(k);
    }

    public Gap gapAbove(int k) {
        return linesAbove(k).gap();
    }

    /** The name of the next row's sheet, in a workbook. */
    public @Nullable String sheet() {
        return buffer.sheet();
    }

    /** How many cells a row has, from its first to its last. Past the end it is 0. */
    public int span(int k) {
        return has(k) ? get(k).cells().span() : 0;
    }

    /** A row's span, unless the next two agree on another, so that one typo does not decide it. */
    public int usualSpan(int start) {
        boolean outvoted =
                runLength(start, VOTERS) == VOTERS && span(start + 1) > 1 && span(start + 1) == span(start + 2);
        return span(outvoted ? start + 1 : start);
    }

    /**
     * The gap between the rows that start here, such as an empty line if they are double-spaced. It is the lesser of the
     * next two gaps, as a heading may have a rule under it. It never reaches to another sheet.
     */
    public Gap spacing(int start) {
        Gap lesser = Comparators.min(gapAbove(start + 1), gapAbove(start + 2));
        return lesser.isAtLeast(Gap.Kind.END) ? Gap.widest(Gap.Kind.WORDS) : lesser;
    }

    /** How many rows from here, up to some number, follow each other at their {@link #spacing} or closer. */
    public int runLength(int start, int most) {
        return runLength(start, most, row -> true);
    }

    /** The same, when each row after the first must also pass a test. */
    public int runLength(int start, int most, Predicate<Row> test) {
        Gap spacing = spacing(start);
        int length = 1;
        while (length < most && !gapAbove(start + length).isWiderThan(spacing) && test.test(get(start + length))) {
            length++;
        }
        return length;
    }

    /** The next rows, which must be known to be there. */
    public Table first(int count) {
        List<Row> rows = new ArrayList<>(count);
        for (int k = 0; k < count; k++) {
            rows.add(get(k));
        }
        return new Table(rows);
    }

    /** Some of the rows, with the spacers among them and at their edges, which may be a puzzle's blank rows. */
    public Table withSpacers(int start, int count) {
        List<Row> rows = new ArrayList<>(count);
        for (int k = start; k < start + count; k++) {
            LinesBetween above = linesAbove(k);
            rows.addAll(k == start ? above.spacersOfRowBelow() : above.spacers());
            rows.add(get(k));
        }
        rows.addAll(linesAbove(start + count).spacersOfRowAbove());
        return new Table(rows);
    }
}
