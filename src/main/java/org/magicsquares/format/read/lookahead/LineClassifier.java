package org.magicsquares.format.read.lookahead;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.Row;

/** Sorts a source's lines into rows, which may belong to a square, and the lines between them, which only set them apart. */
public final class LineClassifier {

    /**
     * A row, and what lies above it.
     *
     * @param row null at the end of the file
     * @param sheet the name of its sheet, in a workbook
     */
    record Entry(
            @Nullable Row row, LinesBetween above, @Nullable String sheet) {}

    private final LineSource source;
    private final boolean everyLineIsARow;
    private final ReadMeter meter;
    private final Consumer<Line> skippedWords;

    /** Lines that have been read to judge an earlier one. */
    private final Deque<Line> peeked = new ArrayDeque<>(1);

    private boolean sourceHasEnded;
    private LinesBetween between;

    /** The last row, unless words have come since. */
    private @Nullable Row lastRow;

    private @Nullable String sheet;
    private boolean underBandHeading;

    /** @param skippedWords is told of each line of words that is no row */
    public LineClassifier(LineSource source, Shape shape, ReadContext context, Consumer<Line> skippedWords) {
        this.source = source;
        this.everyLineIsARow = shape.isExact();
        this.meter = context.meter();
        this.skippedWords = skippedWords;
        this.between = everyLineIsARow ? LinesBetween.NOTHING : new LinesBetween(new Gap(Gap.Kind.WORDS, 0));
    }

    /** @param reusingMemory whether the caller has finished with the last row, so that its memory may be used again */
    Entry next(boolean reusingMemory) throws IOException {
        for (Line line = nextLine(reusingMemory); line != null; line = nextLine(reusingMemory)) {
            if (line instanceof Row row && isRow(row)) {
                Entry entry = new Entry(row, between, sheet);
                between = LinesBetween.NOTHING;
                lastRow = row;
                return entry;
            }
            meter.addLineWithoutNumbers();
            addBetween(line);
        }
        openBetween().addEnd();
        return new Entry(null, between, sheet);
    }

    private boolean isRow(Row row) throws IOException {
        if (everyLineIsARow) {
            return true;
        }
        if (row.isSpacer()) {
            return false;
        }
        return !row.is(Row.Trait.PROSE) || isRowDespiteItsWords(row);
    }

    /** Words with few cells are a title, unless the lines round them show them to be a row. */
    private boolean isRowDespiteItsWords(Row row) throws IOException {
        boolean isLabelledRowOfABand = underBandHeading && row.label() != null && row.filled() > 0;
        Row touchingAbove = between == LinesBetween.NOTHING ? lastRow : null;
        if (isLabelledRowOfABand || hasAsManyFields(row, touchingAbove)) {
            return true;
        }
        Line below = peek();
        return areLabelledAlike(row, lastRow)
                || areLabelledAlike(row, below)
                || row.differsOnlyInNumbersFrom(touchingAbove)
                || row.differsOnlyInNumbersFrom(below);
    }

    /** As "four 9 two" has under "3 5 7". */
    private static boolean hasAsManyFields(Row row, @Nullable Row above) {
        if (above == null || above.label() != null) {
            return false;
        }
        return above.filled() >= Row.LEAST_ORDER
                && above.filled() == row.withLabelAsCell().filled();
    }

    /** As "r1,,," and "r2,,5," are. */
    private static boolean areLabelledAlike(Row row, @Nullable Line line) {
        if (!(line instanceof Row other) || row.label() == null || other.label() == null) {
            return false;
        }
        return row.width() >= Row.LEAST_ORDER && row.width() == other.width() && row.isLike(other);
    }

    private void addBetween(Line line) {
        if (line instanceof Line.Divider divider) {
            openBetween().addDivider(divider);
        } else if (line instanceof Line.Sheet next) {
            openBetween().addEnd();
            sheet = next.name();
        } else if (line instanceof Line.BandHeading) {
            openBetween().addBandHeading();
            underBandHeading = true;
        } else if (line instanceof Row spacer && spacer.isSpacer()) {
            openBetween().addSpacer(spacer);
        } else {
            addWords(line);
        }
    }

    private void addWords(Line line) {
        if (line instanceof Line.Caption caption) {
            switch (caption.kind()) {
                case COMMENT -> openBetween().addComment(caption.text());
                case NAME -> openBetween().addWords(Row.Label.bareName(caption.text()));
                case WHOLE_LINE -> openBetween().addWords(caption.text());
            }
        } else {
            openBetween().addWords(((Row) line).text());
        }
        underBandHeading = false;
        lastRow = null;
        skippedWords.accept(line);
    }

    /** The lines since the last row, ready to be added to. */
    private LinesBetween openBetween() {
        if (between == LinesBetween.NOTHING) {
            between = new LinesBetween(Gap.NONE);
        }
        return between;
    }

    private @Nullable Line nextLine(boolean reusingMemory) throws IOException {
        return peeked.isEmpty() ? read(reusingMemory) : peeked.remove();
    }

    /** The next line, which is left to be read again. */
    private @Nullable Line peek() throws IOException {
        if (peeked.isEmpty()) {
            Optional.ofNullable(read(false)).ifPresent(peeked::add);
        }
        return peeked.peek();
    }

    private @Nullable Line read(boolean reusingMemory) throws IOException {
        if (sourceHasEnded) {
            return null;
        }
        Line line = reusingMemory ? source.nextReusingMemory() : source.next();
        sourceHasEnded = line == null;
        return line;
    }
}
