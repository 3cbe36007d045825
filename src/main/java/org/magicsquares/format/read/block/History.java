package org.magicsquares.format.read.block;

import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.layout.Cursor;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Table;

/** What {@link Blocks} remembers of the lines that it has passed. */
final class History implements Cursor.Passed {

    private final RowsAhead rows;
    private final Findings findings;

    private @Nullable Row row;
    private @Nullable Row loneNumber;

    /** The words of the rows that have been skipped since the last square. */
    private @Nullable String skippedWords;

    private @Nullable Line likeliestRow;

    History(RowsAhead rows, Findings findings) {
        this.rows = rows;
        this.findings = findings;
    }

    void took(Row taken) {
        row = taken;
        loneNumber = null;
        skippedWords = null;
    }

    /** A skipped row is the words above the next, unless it is a lone number. Nothing carries over to another sheet. */
    void skipped(Row skipped, @Nullable String wordsAbove) {
        took(skipped);
        if (rows.gapAbove(0).isAtLeast(Gap.Kind.END)) {
            return;
        }
        boolean isNumber =
                skipped.isLone() && skipped.cells().isNumber(skipped.cells().start());
        skippedWords = isNumber ? wordsAbove : skipped.text();
        loneNumber = skipped.isLone() ? skipped : null;
    }

    /** The first line with cells is the likeliest row, or else the first line of words. */
    void sawSkipped(Line line) {
        if (likeliestRow == null || likeliestRow instanceof Line.Caption && line instanceof Row) {
            likeliestRow = line;
        }
    }

    @Override
    public int blocks() {
        return findings.count();
    }

    @Override
    public @Nullable Table square() {
        return findings.lastSquare();
    }

    @Override
    public @Nullable Row row() {
        return row;
    }

    @Override
    public @Nullable Row loneNumber() {
        return loneNumber;
    }

    @Override
    public @Nullable String words() {
        String nearest = rows.linesAbove(0).words();
        if (nearest != null) {
            return nearest;
        }
        return skippedWords != null ? skippedWords : rows.sheet();
    }

    @Override
    public @Nullable Line likeliestRow() {
        return likeliestRow;
    }
}
