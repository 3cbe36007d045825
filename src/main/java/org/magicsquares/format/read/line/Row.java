package org.magicsquares.format.read.line;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/**
 * A line with cells in it. Its widths differ where it has empty fields or a label: "top,,8,,6," has a {@link #fieldCount} of
 * 6, a {@link #width} of 5, a {@link Cells#span} of 3 from its first cell to its last, and 2 cells {@link #filled}.
 *
 * @param typed how it was written, for messages and titles; null if it is only its numbers
 * @param fault what is wrong with the first field among the cells that is no cell; a row with one is unreadable
 * @param cellsBeforeWideGap how many cells come before a gap that is wider than theirs, as between squares side by side; else 0
 */
public record Row(
        Place place,
        @Nullable String typed,
        Cells cells,
        @Nullable Label label,
        @Nullable String fault,
        Set<Trait> traits,
        int cellsBeforeWideGap)
        implements Line {
    public static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

    /** The smallest magic square that is more than one cell has this many rows. */
    public static final int LEAST_ORDER = 3;

    /** The {@link #pattern} of three or more numbers with the same text between each and the next: "0 kg,0 kg,0 kg". */
    private static final Pattern EVENLY_SPACED = Pattern.compile("[^0]*+0([^0]++0)\\1++[^0]*+");

    private static final int NUMBERS_QUOTED = 40;

    /**
     * The words beside the cells.
     *
     * @param indent how many fields it takes before them
     * @param fields the row with its words in their places, in case they are mistyped cells; null for a name such as "A ="
     */
    public record Label(String text, int indent, @Nullable Cells fields) {
        /** "A" for "A =". */
        public static String bareName(String name) {
            return CharMatcher.anyOf(" :=<-").trimTrailingFrom(name);
        }

        public boolean hasNumber() {
            return DIGIT.matchesAnyOf(text);
        }

        /** Labels that count, such as "r1" and "r2", are alike, and so are all labels with no number. */
        public boolean isLike(Label other) {
            return !hasNumber() && !other.hasNumber() || pattern(text).equals(pattern(other.text));
        }
    }

    /** What a source saw of a row, besides its cells. */
    public enum Trait {
        /** It has too few cells for its words, as in "Order 3, total 15". */
        PROSE,
        /** A comma at its end may carry a list on to the next row. */
        CONTINUED,
        SEMICOLONS,
        BARS,
        /** Its source keeps the cells apart, as JSON and a sheet do, so no space in its text was taken for a separator. */
        SEPARATE_CELLS,
        /** Its cells are inside the borders that a sheet draws round a square. */
        BORDERED,
        /** It belongs to a list that fills its square column by column, as R's does. */
        BY_COLUMNS
    }

    public Row(Place place, Cells cells) {
        this(place, null, cells, null, null, Set.of(), 0);
    }

    public Row with(Cells other) {
        return other == cells ? this : new Row(place, typed, other, label, fault, traits, cellsBeforeWideGap);
    }

    public Row slice(int from, int to) {
        return with(cells.slice(from, to));
    }

    public Row with(Trait trait) {
        return new Row(place, typed, cells, label, fault, Sets.union(traits, Set.of(trait)), cellsBeforeWideGap);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public Row withoutLabel() {
        return new Row(place, typed, cells, null, fault, traits, cellsBeforeWideGap);
    }

    /** With its label taken as a mistyped cell, if it could be one. */
    public Row withLabelAsCell() {
        if (label == null || label.fields == null) {
            return this;
        }
        String typo = RowBuilder.notANumber(label.text, quoted());
        return new Row(place, typed, label.fields, null, typo, traits, cellsBeforeWideGap);
    }

    public int width() {
        return cells.width();
    }

    public int filled() {
        return cells.filled();
    }

    /** Its width with the words of its label. */
    public int fieldCount() {
        return label == null || label.fields == null ? width() : label.fields.width();
    }

    /** Whether it could as well be a gap as a row of blanks, as ",," and "- - -" could. */
    public boolean isSpacer() {
        return label == null && (filled() == 0 || filled() > 1 && cells.hasOnly(CellType.DASH));
    }

    /** One cell and nothing else; or a number and its unit, as in "0.25 s"; or a size, as in "4 x 4". */
    public boolean isLone() {
        if (filled() == 0 || filled() > 3 || hasWords()) {
            return false;
        }
        if (filled() == 1) {
            return true;
        }
        boolean isNumberAndUnit = filled() == 2 && cells.isNumber(cells.start()) && cells.has(CellType.LETTER);
        return isNumberAndUnit || givesOrder(cells.numbers().longAt(cells.start()));
    }

    /** Whether it has a label or a typo. */
    public boolean hasWords() {
        return label != null || fault != null;
    }

    /** "3", "3 3" or "3 x 3", for order 3. */
    public boolean givesOrder(long order) {
        if (hasWords() || !cells.holds(cells.start(), order)) {
            return false;
        }
        if (cells.span() == 1) {
            return true;
        }
        boolean isPair = cells.span() == 2 || cells.span() == 3 && cells.type(cells.start() + 1) == CellType.LETTER;
        return isPair && order >= LEAST_ORDER && cells.holds(cells.end() - 1, order);
    }

    /** Whether it is several cells and nothing else, as most squares' rows are. */
    public boolean isBare() {
        return !hasWords() && !isLone() && !cells.hasOnly(CellType.LETTER);
    }

    /** Whether two rows are written alike. One with a mistyped cell is like any that has as many fields. */
    public boolean isLike(Row other) {
        if (fault != null && other.fault != null) {
            return true;
        }
        if (fault != null || other.fault != null) {
            return !is(Trait.PROSE) && !other.is(Trait.PROSE) && fieldCount() == other.fieldCount();
        }
        if (label != null || other.label != null) {
            return label != null && other.label != null && label.isLike(other.label);
        }
        return isLone() == other.isLone() && isBare() == other.isBare();
    }

    /** Whether it has a label and then as many boxes as the row under it, as in "b) |   | 5 |   |". */
    public boolean startsBoxAbove(@Nullable Row below) {
        if (label == null || below == null) {
            return false;
        }
        return is(Trait.BARS) && below.is(Trait.BARS) && below.width() == width();
    }

    /** Whether it has three or more numbers with the same text between them, as "2 kg,7 kg,6 kg" has. */
    public boolean hasEvenlySpacedNumbers() {
        return EVENLY_SPACED.matcher(pattern(text())).matches();
    }

    /** Whether both have evenly spaced numbers, and all else in them is the same. */
    public boolean differsOnlyInNumbersFrom(@Nullable Line line) {
        return line instanceof Row other
                && hasEvenlySpacedNumbers()
                && pattern(text()).equals(pattern(other.text()));
    }

    /** A text with 0 in place of each number: "r0" for "r12". */
    public static String pattern(String text) {
        return DIGIT.collapseFrom(text, '0');
    }

    public String text() {
        if (typed != null) {
            return typed;
        }
        return cells.numbers().asList().stream()
                .limit(NUMBERS_QUOTED)
                .map(number -> number == null ? "?" : Exact.text(number))
                .collect(Collectors.joining(" "));
    }

    public String quoted() {
        return Words.quote(text());
    }

    @Override
    public long bytes() {
        long fieldBytes = label == null || label.fields == null ? 0 : label.fields.bytes();
        return cells.bytes() + fieldBytes + OVERHEAD_BYTES;
    }
}
