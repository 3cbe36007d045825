package org.magicsquares.format.read.row;

import com.google.common.primitives.ImmutableIntArray;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/**
 * One row of a file, as typed cells and words. Rows never change: a stage that trims one makes another.
 *
 * @param text its beginning, for messages only
 * @param types each cell's {@link CellType} by ordinal, up to the last that is not a plain number
 * @param label the first of any words before the cells
 * @param word the first of any words among or after them
 * @param caption the whole line, if words share it with this row, as in "Dürer (1514)"
 */
public record Row(
        Place place,
        String text,
        Role role,
        NumberList cells,
        ImmutableIntArray types,
        int numbers,
        int words,
        @Nullable String label,
        @Nullable String word,
        @Nullable String caption) {
    private static final int TEXT_KEPT = 80;
    private static final int OVERHEAD_BYTES = 400;
    private static final CellType[] TYPES = CellType.values();

    /** @param unit what the source counts in: "line" or "row" */
    public record Place(String unit, long number) {
        @Override
        public String toString() {
            return unit + " " + number;
        }
    }

    /** What the source recognised the row as. */
    public enum Role {
        PLAIN,
        /** MATLAB, Octave and R print a wide matrix in bands of columns, each under a heading. */
        BAND_HEADING,
        /** Dashes between bars: Markdown's rule under a header, or else a row of blanks. */
        DASHES
    }

    public static Row of(Place place, String text, NumberList integers) {
        return new Row(place, text, Role.PLAIN, integers, ImmutableIntArray.of(), integers.size(), 0, null, null, null);
    }

    /** A row from the same place, with no cells yet. */
    public Builder emptyCopy(int capacity) {
        Builder copy = new Builder(place, text, capacity).role(role);
        copy.label = label;
        return copy;
    }

    public Row keeping(IntPredicate column) {
        return emptyCopy(width())
                .addFrom(this, IntStream.range(0, width()).filter(column))
                .build();
    }

    public Row captioned(String line) {
        return new Row(place, text, role, cells, types, numbers, words, label, word, shortened(line));
    }

    public boolean isCells() {
        return word == null && (label == null ? width() > 0 : numbers > 0 || width() > 1 && !isEmpty(width() - 1));
    }

    public CellType type(int column) {
        return column >= width()
                ? CellType.EMPTY
                : column < types.length() ? TYPES[types.get(column)] : CellType.NUMBER;
    }

    public boolean isEmpty(int column) {
        return type(column) == CellType.EMPTY;
    }

    public boolean isEmpty() {
        return words == 0 && filledWidth() == 0;
    }

    /** Whether the cells from {@code start} on are the integers {@code first}, {@code first + 1}, …. */
    public boolean counts(int start, long first) {
        return start < filledWidth()
                && IntStream.range(start, filledWidth()).allMatch(column -> holds(column, first + column - start));
    }

    public boolean holds(int column, long integer) {
        return column < width() && cells.isLong(column) && cells.longs()[column] == integer;
    }

    public int width() {
        return cells.size();
    }

    /** The width without the empty fields at its end. */
    public int filledWidth() {
        int end = width();
        while (end > 0 && isEmpty(end - 1)) {
            end--;
        }
        return end;
    }

    public long bytes() {
        return cells.bytes() + (long) Integer.BYTES * types.length() + OVERHEAD_BYTES;
    }

    public Refusal notANumber() {
        String culprit = word != null ? word : label != null ? label : text;
        return unreadable(
                place,
                "%s is not a number, in %s. Write cells like 12, -3, 0.5 or 7/3.",
                Words.quote(culprit),
                Words.quote(text));
    }

    public static Refusal unreadable(Place place, String template, Object... arguments) {
        return new Refusal(Refusal.Kind.UNREADABLE_GRID, Words.capitalised(place + ": ") + template, arguments);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), TEXT_KEPT));
    }

    /** Collects one row's cells and words, from left to right. */
    public static final class Builder {
        private final Place place;
        private final String text;
        private final NumberList cells;
        private final ImmutableIntArray.Builder types = ImmutableIntArray.builder();
        private Role role = Role.PLAIN;
        private int typed;
        private int numbers;
        private int words;
        private boolean begun;
        private @Nullable String label;
        private @Nullable String word;

        public Builder(Place place, String text, int capacity) {
            this.place = place;
            this.text = shortened(text);
            this.cells = new NumberList(capacity);
        }

        public Builder role(Role recognised) {
            role = recognised;
            return this;
        }

        public void add(long integer) {
            cells.add(integer);
            numbers++;
            begun = true;
        }

        /** @param value null for any kind of blank */
        public void add(@Nullable BigFraction value, CellType type) {
            for (; type != CellType.NUMBER && typed <= width(); typed++) {
                types.add((typed == width() ? type : CellType.NUMBER).ordinal());
            }
            cells.add(value);
            numbers += value == null ? 0 : 1;
            begun |= type != CellType.EMPTY;
        }

        public void addWord(String field) {
            words++;
            label = label == null && !begun ? field : label;
            word = word == null && begun ? field : word;
        }

        public Builder addFrom(Row other, IntStream columns) {
            columns.forEach(column -> add(column < other.width() ? other.cells.get(column) : null, other.type(column)));
            return this;
        }

        public Place place() {
            return place;
        }

        public int width() {
            return cells.size();
        }

        public boolean hasWords() {
            return words > 0;
        }

        public Row build() {
            return new Row(place, text, role, cells, types.build(), numbers, words, label, word, null);
        }
    }
}
