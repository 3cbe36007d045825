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

    private final List<Row> spacers = new ArrayList<>(0);

    /** The gap above each spacer. */
    private final List<Gap> earlierGaps = new ArrayList<>(0);

    /** The gap under the last spacer, or the whole gap if there is no spacer. */
    private Gap lastGap;

    private Gap widestEarlierGap = Gap.NONE;
    private boolean hasComment;
    private boolean hasBandHeading;
    private @Nullable String words;

    LinesBetween(Gap start) {
        this.lastGap = start;
    }

    void addDivider(Line.Divider divider) {
        lastGap = lastGap.plus(divider == Line.Divider.RULE ? Gap.Kind.RULE : Gap.Kind.EMPTY_LINE, 1);
    }

    void addWords(String text) {
        words = text;
        lastGap = lastGap.plus(Gap.Kind.WORDS, 0);
    }

    /** Comments may stand inside a square, so any number of them part two rows only as one rule does. */
    void addComment(String text) {
        words = text;
        lastGap = lastGap.plus(Gap.Kind.RULE, hasComment ? 0 : 1);
        hasComment = true;
    }

    void addBandHeading() {
        hasBandHeading = true;
        lastGap = lastGap.plus(Gap.Kind.WORDS, 0);
    }

    void addSpacer(Row spacer) {
        if (spacers.size() < MOST_SPACERS) {
            spacers.add(spacer);
            earlierGaps.add(lastGap);
            widestEarlierGap = Comparators.max(widestEarlierGap, lastGap);
            lastGap = Gap.NONE;
        }
    }

    /** Words at the foot of one sheet are no title on the next. */
    void addEnd() {
        words = null;
        lastGap = lastGap.plus(Gap.Kind.END, 0);
    }

    /** The widest of the gaps, with each spacer counted as one more rule. */
    public Gap gap() {
        return spacers.isEmpty()
                ? lastGap
                : Comparators.max(widestEarlierGap, lastGap).plus(Gap.Kind.RULE, spacers.size());
    }

    /** The last line of words, if there is one. */
    public @Nullable String words() {
        return words;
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
