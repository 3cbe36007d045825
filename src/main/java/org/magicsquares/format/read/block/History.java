package org.magicsquares.format.read.block;

import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.layout.Cursor;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.LinesBetween;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.lookahead.WordsBetween;
import org.magicsquares.format.read.table.Table;

/** What {@link Blocks} remembers of the lines that it has passed. */
final class History implements Cursor.Passed {

    private final RowsAhead rows;
    private final Findings findings;

    private @Nullable Row row;
    private @Nullable Row loneNumber;
    private boolean hasSkippedLoneNumbers;

    /** The words of the rows that have been skipped since the last square. */
    private @Nullable WordsBetween skippedWords;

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
    void skipped(Row skipped, LinesBetween above) {
        WordsBetween wordsAbove = wordsIn(above);
        Gap gapAbove = fromLastSquare(above.gapAboveNextWords());
        took(skipped);
        Gap gapBelow = rows.gapAbove(0);
        if (gapBelow.isAtLeast(Gap.Kind.END)) {
            return;
        }
        boolean isNumber =
                skipped.isLone() && skipped.cells().isNumber(skipped.cells().start());
        skippedWords = isNumber ? wordsAbove : new WordsBetween(skipped.text(), gapAbove, gapBelow, false);
        loneNumber = skipped.isLone() ? skipped : null;
        hasSkippedLoneNumbers |= isNumber;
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
    public boolean hasSkippedLoneNumbers() {
        return hasSkippedLoneNumbers;
    }

    @Override
    public @Nullable WordsBetween words() {
        return wordsIn(rows.linesAbove(0));
    }

    /** The last words among some lines, or else those of a row that was skipped before them. */
    private @Nullable WordsBetween wordsIn(LinesBetween lines) {
        WordsBetween words = lines.words();
        if (words == null) {
            return skippedWords;
        }
        return new WordsBetween(words.text(), fromLastSquare(words.gapAbove()), words.gapBelow(), words.isName());
    }

    /** Words that touch a skipped row are as far from the last square as that row is. */
    private Gap fromLastSquare(Gap fromLastRow) {
        return skippedWords != null && fromLastRow.isNone() ? skippedWords.gapAbove() : fromLastRow;
    }

    @Override
    public @Nullable Line likeliestRow() {
        return likeliestRow;
    }
}
