package org.magicsquares.format.read.lookahead;

import com.google.common.collect.Comparators;

/**
 * How far one row is below another. A gap of a stronger kind is wider than any gap of a weaker kind, so one empty line
 * parts two rows more than three rules do.
 *
 * @param kind the strongest kind of line that is in the gap
 * @param count how many rules and empty lines are in it
 */
public record Gap(Kind kind, int count) implements Comparable<Gap> {

    /** From the weakest. */
    public enum Kind {
        NONE,
        /** A drawn line, a comment, or a row such as ",," that holds nothing. */
        RULE,
        EMPTY_LINE,
        /** A title or a footer. The start of the file counts as one. */
        WORDS,
        /** The end of the file, or of a sheet. */
        END
    }

    public static final Gap NONE = new Gap(Kind.NONE, 0);

    /** The widest gap of a kind. */
    public static Gap widest(Kind kind) {
        return new Gap(kind, Integer.MAX_VALUE);
    }

    /** This gap with some more lines in it. */
    Gap plus(Kind more, int lines) {
        Kind strongest = Comparators.max(kind, more);
        return new Gap(strongest, strongest == Kind.END ? 0 : count + lines);
    }

    public boolean isNone() {
        return kind == Kind.NONE;
    }

    public boolean isAtLeast(Kind other) {
        return kind.compareTo(other) >= 0;
    }

    public boolean isWiderThan(Gap other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(Gap other) {
        return kind == other.kind ? Integer.compare(count, other.count) : kind.compareTo(other.kind);
    }
}
