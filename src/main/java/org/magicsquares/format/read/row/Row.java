package org.magicsquares.format.read.row;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/**
 * One row of a file, as typed cells and words. Rows never change: a stage that trims one makes another.
 *
 * @param text its beginning, for messages only
 * @param types each cell's {@link CellType} by ordinal, up to the last that is not a plain number
 * @param expressions by column, the letters and expressions of a puzzle
 * @param label the words before the cells
 * @param fault what is wrong with the first field among or after them that is no cell
 * @param caption the whole line, if words share it with this row, as in "Dürer (1514)"
 */
public record Row(
        Place place,
        String text,
        Role role,
        NumberList cells,
        ImmutableIntArray types,
        Map<Integer, Linear> expressions,
        int numbers,
        int words,
        @Nullable String label,
        @Nullable String fault,
        @Nullable String caption) {
    private static final int TEXT_KEPT = 80;
    private static final int OVERHEAD_BYTES = 400;
    private static final Pattern NOT_LINEAR = Pattern.compile(
            "(?:.{0,30}[^\\p{L}])?\\p{L}(?:[*·×]?\\p{L}|(?:\\^|\\*\\*)\\d|[²³])(?:[^\\p{L}].{0,30})?|\\d{1,9}/\\p{L}");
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
        /** A comment or a line of markup, which is never part of the grid. */
        COMMENT,
        /** The heading of a band of columns, such as "Columns 1 through 13". */
        BAND_HEADING,
        /** Dashes between bars: Markdown's rule under a header, or else a row of blanks. */
        DASHES,
        /** A flat list, or a line of one that a comma carries on to the next. */
        LIST,
        /** A row of a sheet that has borders between its cells. */
        RULED,
        /** A row of cells that could not be read. Its fault is a whole refusal, with the place. */
        UNREAD
    }

    public static Row of(Place place, String text, NumberList integers) {
        return new Row(
                place,
                text,
                Role.PLAIN,
                integers,
                ImmutableIntArray.of(),
                Map.of(),
                integers.size(),
                0,
                null,
                null,
                null);
    }

    /** @param fields how many it has, all of which count as words */
    public static Row unread(Place place, String text, int fields, String refusal) {
        return new Row(
                place,
                shortened(text),
                Role.UNREAD,
                new NumberList(0),
                ImmutableIntArray.of(),
                Map.of(),
                0,
                fields,
                null,
                refusal,
                null);
    }

    /** A row from the same place, with no cells yet. */
    public Builder emptyCopy(int capacity) {
        Builder copy = new Builder(place, text, capacity).role(role);
        copy.label = label;
        return copy;
    }

    /** These columns of it. Those past its end are empty. */
    public Row slice(int from, int to) {
        if (from == 0 && to == width()) {
            return this;
        }
        return isIntegers() && from <= to && to <= width()
                ? new Row(
                        place,
                        text,
                        role,
                        new NumberList(Arrays.copyOfRange(cells.longs(), from, to), to - from),
                        types,
                        expressions,
                        to - from,
                        0,
                        null,
                        null,
                        null)
                : emptyCopy(Math.max(0, to - from)).addFrom(this, from, to).build();
    }

    /** Whether it holds 64-bit integers and nothing else. */
    public boolean isIntegers() {
        return words == 0 && types.isEmpty() && cells.isAllLong();
    }

    public Row labelled(String name) {
        return new Row(
                place,
                shortened(name + " " + text),
                role,
                cells,
                types,
                expressions,
                numbers,
                words + 1,
                label == null ? name : name + " " + label,
                fault,
                null);
    }

    public Row captioned(String line) {
        return new Row(place, text, role, cells, types, expressions, numbers, words, label, fault, shortened(line));
    }

    public boolean isCells() {
        return fault == null && (label == null ? width() > 0 : numbers > 0 || width() > 1 && !isEmpty(width() - 1));
    }

    /** Whether it has a number, or a word with digits in it. */
    public boolean holdsDigits() {
        return numbers > 0 || CharMatcher.inRange('0', '9').matchesAnyOf(text);
    }

    /** Whether it has blanks, and among them a word that is no cell. */
    public boolean isSpoiltPuzzleRow() {
        return fault != null && has(CellType.BLANK) && width() > 1;
    }

    public boolean has(CellType type) {
        return types.contains(type.ordinal());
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

    /** Whether the cells are the integers {@code first}, {@code first + 1}, …. */
    public boolean counts(long first) {
        return width() > 0 && IntStream.range(0, width()).allMatch(column -> holds(column, first + column));
    }

    public int firstFilled() {
        int first = 0;
        while (first < width() && isEmpty(first)) {
            first++;
        }
        return first;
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
        return role == Role.UNREAD
                ? new Refusal(Refusal.Kind.UNREADABLE_GRID, "%s", requireNonNull(fault))
                : unreadable(place, "%s", fault != null ? fault : wordFault(label != null ? label : text, text));
    }

    private static String wordFault(String word, String text) {
        return Words.quote(word) + " is not a number, in " + Words.quote(text) + ". " + advice(word);
    }

    /** What to do about a word among the cells. */
    public static String advice(String word) {
        return NOT_LINEAR.matcher(word).matches()
                ? "A product or a power of letters is not linear: write cells like 12, 7/3 or 2x+1."
                : "Write cells like 12, -3, 0.5 or 7/3.";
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
        private NumberList cells;
        private ImmutableIntArray.Builder types = ImmutableIntArray.builder();
        private final Map<Integer, Linear> expressions = new HashMap<>();
        private Role role = Role.PLAIN;
        private int typed;
        private int numbers;
        private int words;
        private boolean begun;
        private @Nullable String label;
        private @Nullable String fault;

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
            note(type, value != null);
            cells.add(value);
        }

        public void addExpression(Linear value, CellType type) {
            expressions.put(width(), value);
            add(null, type);
        }

        private void note(CellType type, boolean isNumber) {
            for (; type != CellType.NUMBER && typed <= width(); typed++) {
                types.add((typed == width() ? type : CellType.NUMBER).ordinal());
            }
            numbers += isNumber ? 1 : 0;
            begun |= type != CellType.EMPTY;
        }

        /** Words before the first cell are the label, and the row's cells start after them. */
        public void addWord(String field) {
            if (begun || fault != null) {
                addFault(fault != null ? fault : wordFault(field, text));
                return;
            }
            words++;
            // Only a word with no digits is carried on, as in "Row 1", so that a message names one spoilt cell.
            label = label == null ? shortened(field) : label.matches("\\D*+") ? shortened(label + " " + field) : label;
            cells = new NumberList(4);
            types = ImmutableIntArray.builder();
            typed = 0;
        }

        /** A cell that cannot be read, wherever it stands: the reason and the advice, in sentences. */
        public void addFault(String description) {
            words++;
            fault = fault == null ? description : fault;
        }

        public Builder addFrom(Row other, int from, int to) {
            for (int column = from; column < to; column++) {
                CellType type = other.type(column);
                if (column < other.width() && !other.cells.isBlank(column)) {
                    note(type, true);
                    cells.addFrom(other.cells, column);
                } else if (other.expressions.containsKey(column)) {
                    addExpression(requireNonNull(other.expressions.get(column)), type);
                } else {
                    add(null, type);
                }
            }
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
            return new Row(
                    place,
                    text,
                    role,
                    cells,
                    types.build(),
                    Map.copyOf(expressions),
                    numbers,
                    words,
                    label,
                    fault,
                    null);
        }
    }
}
