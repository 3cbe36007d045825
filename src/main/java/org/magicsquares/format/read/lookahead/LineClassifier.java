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
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.Row;

/** Sorts a source's lines into rows, which may belong to a square, and the lines between them, which only set them apart. */
public final class LineClassifier {

    /**
     * A row, and what lies above it.
     *
     * @param row null at the end of the file
     * @param sheet the name of its sheet, in a workbook
     * @param bytes roughly the memory that it takes
     */
    record Entry(
            @Nullable Row row, LinesBetween above, @Nullable String sheet, long bytes) {}

    /** The row under a line is looked for past so many rules and empty lines. */
    private static final int MOST_PEEKED = 4;

    private final LineSource source;
    private final boolean everyLineIsARow;
    private final ReadMeter meter;
    private final ReadLimits limits;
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
        this.limits = context.limits();
        this.skippedWords = skippedWords;
        this.between = everyLineIsARow ? LinesBetween.NOTHING : new LinesBetween(new Gap(Gap.Kind.WORDS, 0));
    }

    /**
     * @param reusingMemory whether the caller has finished with the last row, so that its memory may be used again
     * @param bytesHeld how much the caller holds already, to which the lines above the next row will be added
     */
    Entry next(boolean reusingMemory, long bytesHeld) throws IOException {
        for (Line read = nextLine(reusingMemory); read != null; read = nextLine(reusingMemory)) {
            Line line = read instanceof Line.TwoReadings readings ? choose(readings) : read;
            if (line instanceof Row row && isRow(row)) {
                Entry entry = new Entry(row, between, sheet, row.bytes() + between.bytes());
                between = LinesBetween.NOTHING;
                lastRow = row;
                return entry;
            }
            meter.addLineWithoutNumbers();
            addBetween(line);
            if (line instanceof Row spacer) {
                ReadLimits.requireHeld(bytesHeld + between.bytes(), spacer.place());
            }
        }
        openBetween().addEnd();
        return new Entry(null, between, sheet, between.bytes());
    }

    /** A line has a lead-in if that makes it as wide as the row under it, and as written it fits neither neighbour. */
    private Line choose(Line.TwoReadings readings) throws IOException {
        Row below = peekRow();
        if (below == null || below.label() != null) {
            return readings.asWritten();
        }
        boolean fitsAsWritten = fits(readings.asWritten(), below) || fits(readings.asWritten(), touchingAbove());
        boolean fitsAfterLeadIn = readings.afterLeadIn().width() == below.width();
        return fitsAfterLeadIn && !fitsAsWritten ? readings.afterLeadIn() : readings.asWritten();
    }

    private static boolean fits(Line line, @Nullable Row neighbour) {
        if (neighbour == null || !(line instanceof Row row)) {
            return false;
        }
        return row.fault() == null && row.width() == neighbour.width();
    }

    /** The last row, if no line has come since. */
    private @Nullable Row touchingAbove() {
        return between == LinesBetween.NOTHING ? lastRow : null;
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
        Row touchingAbove = touchingAbove();
        if (isLabelledRowOfABand || hasAsManyFields(row, touchingAbove)) {
            return true;
        }
        Line below = peek();
        boolean isLabelledLikeANeighbour = areLabelledAlike(row, lastRow) || areLabelledAlike(row, below);
        boolean isWrittenLikeANeighbour =
                row.differsOnlyInNumbersFrom(touchingAbove) || row.differsOnlyInNumbersFrom(below);
        return isLabelledLikeANeighbour || isWrittenLikeANeighbour || row.startsBoxAbove(peekRow());
    }

    /** As "four 9 two" has under "3 5 7". */
    private static boolean hasAsManyFields(Row row, @Nullable Row above) {
        if (above == null || above.label() != null || row.filled() == 0) {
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
            openBetween().addSpacer(narrowed(spacer));
        } else {
            addWords(line);
        }
    }

    /** A spreadsheet may write thousands of empty fields on each line, and no grid that is held could use them. */
    private Row narrowed(Row spacer) {
        int needed = Math.max(spacer.cells().end(), limits.widestHeldRow());
        return spacer.slice(0, Math.min(spacer.width(), needed));
    }

    private void addWords(Line line) {
        if (line instanceof Line.Caption caption) {
            boolean isName = caption.kind() == Line.Caption.Kind.NAME;
            openBetween().addWords(isName ? Row.Label.bareName(caption.text()) : caption.text(), caption.kind());
        } else {
            openBetween().addWords(((Row) line).text(), Line.Caption.Kind.WHOLE_LINE);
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

    /** The next line, as it was written. It is left to be read again. */
    private @Nullable Line peek() throws IOException {
        if (peeked.isEmpty()) {
            Optional.ofNullable(read(false)).ifPresent(peeked::add);
        }
        return peeked.peek() instanceof Line.TwoReadings readings ? readings.asWritten() : peeked.peek();
    }

    /** The next line that is no rule and is not empty, if that is a row. It is left to be read again. */
    private @Nullable Row peekRow() throws IOException {
        while (!sourceHasEnded
                && peeked.size() < MOST_PEEKED
                && peeked.stream().allMatch(Line.Divider.class::isInstance)) {
            Optional.ofNullable(read(false)).ifPresent(peeked::add);
        }
        return peeked.peekLast() instanceof Row row ? row : null;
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
