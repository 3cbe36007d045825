package org.magicsquares.format.read;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** One line's worth of fields. It is a row of cells unless some field past its label is a word. */
final class Row {

    /** How a cell was written, where that matters later. */
    enum Mark {
        /** Nothing between two separators. */
        EMPTY,
        LETTER,
        /** 1,234: a thousand and more, or one and a bit. It is held as the latter until the file has shown which. */
        COMMA_OR_THOUSANDS,
        /** 1.234, likewise. */
        POINT_OR_THOUSANDS
    }

    private static final int TEXT_KEPT = 80;
    private static final int OVERHEAD_BYTES = 400;
    private static final Mark[] MARKS = Mark.values();

    private final String unit;
    private final long number;
    private final String text;
    private NumberList cells;
    private byte[] marks = {};
    private int numbers;
    private int words;
    private @Nullable String label;
    private @Nullable String word;
    private @Nullable String caption;
    private boolean openEnded;

    /** @param unit what the source counts in: "line" or "row" */
    Row(String unit, long number, String text, NumberList integers) {
        this.unit = unit;
        this.number = number;
        this.text = text.substring(0, Math.min(text.length(), TEXT_KEPT));
        this.cells = integers;
        this.numbers = integers.size();
    }

    void addNumber(long integer) {
        cells.add(integer);
        numbers++;
    }

    void add(@Nullable BigFraction value, @Nullable Mark mark) {
        if (mark != null) {
            if (marks.length <= width()) {
                marks = Arrays.copyOf(marks, 2 * width() + 4);
            }
            marks[width()] = (byte) (mark.ordinal() + 1);
        }
        cells.add(value);
        numbers += value == null ? 0 : 1;
    }

    /** Words before the first cell are the row's label. */
    void addWord(String field) {
        words++;
        if (numbers == 0 && word == null && IntStream.range(0, width()).allMatch(this::isEmpty)) {
            label = label == null ? field : label;
        } else if (word == null) {
            word = field;
        }
    }

    /** Adds some of another row's cells. */
    void addFrom(Row other, IntStream columns) {
        columns.forEach(column -> {
            if (other.mark(column) == null && !other.cells.isBlank(column)) {
                cells.addFrom(other.cells, column);
                numbers++;
            } else {
                add(other.cells.get(column), other.mark(column));
            }
        });
    }

    /** A row from the same place, with no cells yet. */
    Row emptyCopy(int capacity) {
        Row copy = new Row(unit, number, text, new NumberList(capacity));
        copy.label = label;
        return copy;
    }

    Row keeping(IntPredicate column) {
        Row kept = emptyCopy(width());
        kept.addFrom(this, IntStream.range(0, width()).filter(column));
        return kept;
    }

    /** Multiplies by a thousand each cell that bears this mark. */
    void readAsThousands(Mark mark) {
        NumberList read = new NumberList(width());
        for (int column = 0; column < width(); column++) {
            BigFraction value = cells.get(column);
            read.add(value != null && mark(column) == mark ? value.multiply(1000) : value);
        }
        cells = read;
    }

    /** Says that words share its line, as in "Dürer (1514)". */
    void caption(String line) {
        caption = line.substring(0, Math.min(line.length(), TEXT_KEPT));
    }

    /** Says that it comes from a sheet, where a row may stop short of its empty cells. */
    void leaveOpen() {
        openEnded = true;
    }

    boolean isCells() {
        return word == null && (label == null ? width() > 0 : numbers > 0 || width() > 1 && !isEmpty(width() - 1));
    }

    boolean isCaptioned() {
        return caption != null;
    }

    /** Its text, with whatever else is on its line. */
    String wholeLine() {
        return caption == null ? text : caption;
    }

    boolean isOpenEnded() {
        return openEnded;
    }

    boolean isEmpty(int column) {
        return column >= width() || mark(column) == Mark.EMPTY;
    }

    boolean isEmpty() {
        return words == 0 && filledWidth() == 0;
    }

    /** Whether the cells from {@code start} on are the integers {@code first}, {@code first + 1}, …. */
    boolean counts(int start, long first) {
        return start < filledWidth()
                && IntStream.range(start, filledWidth()).allMatch(column -> holds(column, first + column - start));
    }

    boolean holds(int column, long integer) {
        return column < width() && cells.isLong(column) && cells.longs()[column] == integer;
    }

    @Nullable
    Mark mark(int column) {
        return column < marks.length && marks[column] != 0 ? MARKS[marks[column] - 1] : null;
    }

    int width() {
        return cells.size();
    }

    /** The width without the empty fields at its end. */
    int filledWidth() {
        int end = width();
        while (end > 0 && isEmpty(end - 1)) {
            end--;
        }
        return end;
    }

    int numbers() {
        return numbers;
    }

    int words() {
        return words;
    }

    @Nullable
    String label() {
        return label;
    }

    NumberList cells() {
        return cells;
    }

    String text() {
        return text;
    }

    String place() {
        return unit + " " + number;
    }

    long bytes() {
        return cells.bytes() + marks.length + OVERHEAD_BYTES;
    }

    Refusal notANumber() {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "%s: %s is not a number, in %s. Write cells like 12, -3, 0.5 or 7/3.",
                Words.capitalised(place()),
                Words.quote(word != null ? word : label != null ? label : text),
                Words.quote(text));
    }
}
