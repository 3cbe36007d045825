package org.magicsquares.format.read.lookahead;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Row;

/**
 * What lies between two rows, or between the last row and the end of the file.
 *
 * <p>A spacer, such as ",," or "- - -", may be a gap or a row of a puzzle's blanks. So spacers are kept, and each goes with
 * the row that it is nearer to: the widest gap among them divides them. If the gaps are all alike they may go with either.
 */
public final class LinesBetween {

    /** Shared by all rows that touch the row above, and never changed. */
    static final LinesBetween NOTHING = new LinesBetween(Gap.NONE);

    /** No grid that is held has more blank rows. */
    private static final int MOST_SPACERS = 1_000;

    private static final int OVERHEAD_BYTES = 400;

    private final List<Row> spacers = new ArrayList<>(0);

    /** The gap above each spacer. */
    private final List<Gap> earlierGaps = new ArrayList<>(0);

    /** The gap under the last spacer, or the whole gap if there is no spacer. */
    private Gap lastGap;

    private Gap widestEarlierGap = Gap.NONE;
    private boolean hasComment;
    private boolean hasBandHeading;
    private boolean hasWordsBeforeEnd;
    private long bytes = OVERHEAD_BYTES;

    /** The last line of words, as it was when it came. */
    private @Nullable WordsBetween words;

    /** The gap since those words or, if there are none, since the row above. */
    private Gap sinceWords;

    LinesBetween(Gap start) {
        this.lastGap = start;
        this.sinceWords = start;
    }

    void addDivider(Line.Divider divider) {
        Gap.Kind kind = divider == Line.Divider.RULE ? Gap.Kind.RULE : Gap.Kind.EMPTY_LINE;
        lastGap = lastGap.plus(kind, 1);
        sinceWords = sinceWords.plus(kind, 1);
    }

    void addWords(String text, Line.Caption.Kind kind) {
        words = new WordsBetween(text, gapAboveNextWords(), Gap.NONE, kind == Line.Caption.Kind.NAME);
        sinceWords = Gap.NONE;
        if (kind != Line.Caption.Kind.COMMENT) {
            lastGap = lastGap.plus(Gap.Kind.WORDS, 0);
        } else if (!hasComment) {
            // Comments may stand inside a square, so any number of them part two rows only as one rule does.
            lastGap = lastGap.plus(Gap.Kind.RULE, 1);
            hasComment = true;
        }
    }

    /** How far from the row above a line of words would be, if it came next. It joins any words that it touches. */
    public Gap gapAboveNextWords() {
        if (words == null) {
            return sinceWords;
        }
        return sinceWords.isNone() ? words.gapAbove() : sinceWords.plus(Gap.Kind.WORDS, 0);
    }

    void addBandHeading() {
        hasBandHeading = true;
        lastGap = lastGap.plus(Gap.Kind.WORDS, 0);
    }

    void addSpacer(Row spacer) {
        sinceWords = sinceWords.plus(Gap.Kind.RULE, 1);
        if (spacers.size() < MOST_SPACERS) {
            bytes += spacer.bytes();
            spacers.add(spacer);
            earlierGaps.add(lastGap);
            widestEarlierGap = Comparators.max(widestEarlierGap, lastGap);
            lastGap = Gap.NONE;
        }
    }

    /** Words at the foot of one sheet are no title on the next. */
    void addEnd() {
        hasWordsBeforeEnd |= words != null;
        words = null;
        lastGap = lastGap.plus(Gap.Kind.END, 0);
        sinceWords = lastGap;
    }

    /** Roughly the memory that they take. */
    long bytes() {
        return this == NOTHING ? 0 : bytes;
    }

    /** The widest of the gaps, with each spacer counted as one more rule. */
    public Gap gap() {
        return spacers.isEmpty()
                ? lastGap
                : Comparators.max(widestEarlierGap, lastGap).plus(Gap.Kind.RULE, spacers.size());
    }

    /** The last line of words, if there is one. */
    public @Nullable WordsBetween words() {
        return words == null ? null : new WordsBetween(words.text(), words.gapAbove(), sinceWords, words.isName());
    }

    public boolean hasWords() {
        return words != null || hasWordsBeforeEnd;
    }

    public boolean hasBandHeading() {
        return hasBandHeading;
    }

    public List<Row> spacers() {
        return spacers;
    }

    List<Row> spacersOfRowAbove() {
        if (spacers.isEmpty() || areEvenlySpaced()) {
            return spacers;
        }
        return spacers.subList(0, dividingGaps().min().orElseThrow());
    }

    List<Row> spacersOfRowBelow() {
        if (spacers.isEmpty() || areEvenlySpaced()) {
            return spacers;
        }
        return spacers.subList(dividingGaps().max().orElseThrow(), spacers.size());
    }

    private boolean areEvenlySpaced() {
        return !lastGap.isAtLeast(Gap.Kind.WORDS) && earlierGaps.stream().allMatch(lastGap::equals);
    }

    /** The gaps that have words in them or, if none has, the widest. Each is given by how many spacers are above it. */
    private IntStream dividingGaps() {
        Gap widest = Comparators.max(widestEarlierGap, lastGap);
        return IntStream.rangeClosed(0, spacers.size()).filter(k -> {
            Gap gap = k < spacers.size() ? earlierGaps.get(k) : lastGap;
            return gap.isAtLeast(Gap.Kind.WORDS) || gap.equals(widest);
        });
    }
}
