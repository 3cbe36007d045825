package org.magicsquares.format.read.line;

import static org.magicsquares.format.read.line.Row.DIGIT;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Words;

/** Collects a line's fields from left to right, and tells from where its words stand what kind of line it is. */
public final class RowBuilder {
    public static final String NOT_LINEAR =
            "Write cells like 12, 7/3 or 2x+1: a product or a power of letters is not linear.";

    /** How many characters of a row are kept, for messages and titles. */
    public static final int TEXT_KEPT = 120;

    /** What a decoder puts in place of bytes that are no character. */
    public static final String UNDECODED = "\uFFFD";

    /** Two letters that may be a product, as in "xy" or "2xy+1". */
    private static final Pattern TWO_LETTERS = Pattern.compile("\\P{L}*+\\p{L}{2}(?:\\P{L}.*+)?");

    /** "Size 4 x 4". */
    private static final Pattern SIZE = Pattern.compile("\\p{L}\\D*+(\\d++) [xX] \\1\\D*+");

    private static final Set<Row.Trait> EXACT = Set.of(Row.Trait.SEPARATE_CELLS);

    private final Place place;
    private final String text;
    private final Cells cells;
    private final Set<Row.Trait> traits = EnumSet.noneOf(Row.Trait.class);
    private int words;
    /** The words before the first cell, and the fields up to the last of them. */
    private String before = "";

    private int indent;
    /** The first words that come after a cell, their column, and how many cells come before them. */
    private String after = "";

    private int afterStart;
    private int cellsBeforeWords;
    /** The first word alone, and its column from 0. */
    private String firstWord = "";

    private int firstWordColumn;
    private @Nullable String fault;
    private int cellsBeforeWideGap;

    public RowBuilder(Place place, String text, int capacity) {
        this.place = place;
        this.text = shortened(text);
        this.cells = new Cells(capacity);
    }

    /** Cut between two characters, and never inside one. */
    public static String shortened(String text) {
        return text.length() <= TEXT_KEPT
                ? text
                : text.substring(0, TEXT_KEPT - (Character.isHighSurrogate(text.charAt(TEXT_KEPT - 1)) ? 1 : 0));
    }

    public static String notANumber(String word, String where) {
        if (word.contains(UNDECODED)) {
            return Words.format(
                    "%s has bytes that do not decode as UTF-8, in %s. Save the file as UTF-8.",
                    Words.quote(word), where);
        }
        return Words.format(
                "%s is not a number, in %s. %s",
                Words.quote(word),
                where,
                TWO_LETTERS.matcher(word).matches() ? NOT_LINEAR : "Write cells like 12, -3, 0.5 or 7/3.");
    }

    public Place place() {
        return place;
    }

    /** For adding cells to. */
    public Cells cells() {
        return cells;
    }

    public RowBuilder mark(Row.Trait trait, boolean holds) {
        if (holds) {
            traits.add(trait);
        }
        return this;
    }

    public void wideGapAfter(int count) {
        cellsBeforeWideGap = count;
    }

    public void addWord(String word) {
        if (words == 0) {
            firstWord = shortened(word);
            firstWordColumn = cells.width();
        }
        if (cells.filled() == words) {
            // A word with a digit ends the label, as in "Row 1", so that a message names one mistyped cell.
            if (DIGIT.matchesNoneOf(before)) {
                before = joined(before, word);
            }
            indent = cells.width() + 1;
        } else if (after.isEmpty()) {
            after = shortened(word);
            afterStart = cells.width();
            cellsBeforeWords = cells.filled() - words;
        } else if (DIGIT.matchesNoneOf(after) && !hasCellAfterWords()) {
            after = joined(after, word);
        }
        words++;
        cells.add(null, CellForm.of(CellType.WORD));
    }

    /** A cell that cannot be read, wherever it stands: the reason and the advice, in sentences. */
    public void addFault(String template, Object... arguments) {
        if (fault == null) {
            fault = Words.format(template, arguments);
        }
        cells.add(null, CellForm.of(CellType.WORD));
    }

    /**
     * Where no label or title can stand, as in JSON: any word spoils the row.
     *
     * @param typed how the row was written; null if its source is not text
     */
    public Row buildExact(@Nullable String typed) {
        String why = words == 0 ? fault : notANumber(firstWord, "column " + (firstWordColumn + 1));
        return new Row(place, typed, cells, null, why, EXACT, 0);
    }

    /** @param name what stood before the fields and is known to be no cell, such as "Row 1:"; empty for nothing */
    public Line build(String name) {
        int others = cells.filled() - words;
        boolean hasRoomForBlanks = cells.width() - indent >= Row.LEAST_ORDER;
        boolean hasNoCells = others == 0 && words > 0 && !hasRoomForBlanks;
        boolean onlyWords = hasNoCells && DIGIT.matchesNoneOf(text);
        if (onlyWords || cells.has(CellType.LETTER) && SIZE.matcher(text).matches()) {
            return new Line.Caption(place, text, Line.Caption.Kind.WHOLE_LINE);
        }
        if (fault != null || DIGIT.matchesAnyOf(after) || hasCellAfterWords()) {
            int allWords = words + (name.isEmpty() ? 0 : 1);
            mark(Row.Trait.PROSE, allWords > 0 && others - cells.count(CellType.LETTER) < 2 * allWords);
            String why = Objects.requireNonNullElseGet(fault, () -> notANumber(after, Words.quote(text)));
            return new Row(place, text, cells, null, why, traits, 0);
        }
        if (words == 0 && name.isEmpty()) {
            return new Row(place, text, cells, null, null, traits, cellsBeforeWideGap);
        }
        Cells inner = cells.slice(indent, after.isEmpty() ? cells.width() : afterStart);
        // As in "Total: 15" and "Made in 0.25 s".
        mark(
                Row.Trait.PROSE,
                inner.filled() < 2 || inner.filled() == 2 && inner.type(inner.start() + 1) == CellType.LETTER);
        Row.Label label = new Row.Label(
                joined(joined(name, before), after), name.isEmpty() ? indent : indent + 1, words == 0 ? null : cells);
        return new Row(place, text, inner, label, null, traits, 0);
    }

    private boolean hasCellAfterWords() {
        return !after.isEmpty() && cells.filled() - words > cellsBeforeWords;
    }

    private static String joined(String first, String second) {
        return shortened((first + " " + second).strip());
    }
}
