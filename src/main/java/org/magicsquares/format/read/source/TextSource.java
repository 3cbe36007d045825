package org.magicsquares.format.read.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.text.FastNumberParser;
import org.magicsquares.format.read.text.LineParser;
import org.magicsquares.format.read.text.LineSplitter;

/** The lines of any text. One of plain numbers takes the fast path, and any other the general rules. */
public final class TextSource implements LineSource {
    private static final Set<Row.Trait> SEMICOLONS = Set.of(Row.Trait.SEMICOLONS);

    /** What the general rules cost, in nodes: so much for a line, and one more for every two characters. */
    private static final int NODES_PER_LINE = 20;

    private final LineSplitter lines;
    private final LineParser parser;
    private final ReadMeter meter;
    private final FastNumberParser fastParser = new FastNumberParser();
    private final Deque<Line> ready = new ArrayDeque<>();

    public TextSource(InputStream in, ReadContext context) {
        this.lines = new LineSplitter(in);
        this.parser = new LineParser(context);
        this.meter = context.meter();
    }

    @Override
    public @Nullable Line next() throws IOException {
        return next(true);
    }

    @Override
    public @Nullable Line nextReusingMemory() throws IOException {
        return next(false);
    }

    private @Nullable Line next(boolean kept) throws IOException {
        while (ready.isEmpty()) {
            if (!lines.advance()) {
                parser.requireListsClosed();
                return null;
            }
            Cells cells = parser.isInList() ? null : fastParser.parse(lines.bytes(), lines.start(), lines.end(), kept);
            if (cells != null) {
                return cells.width() == 0 ? Line.Divider.EMPTY_LINE : row(cells);
            }
            String text = lines.text();
            // The rows of a large grid are as slow as its upload, and must not use up the time that a search is
            // allowed.
            if (kept) {
                meter.addWork(NODES_PER_LINE + text.length() / 2);
            }
            Place place = new Place("line", lines.number());
            ready.addAll(parser.parse(text, place, text.indexOf(';') >= 0 && lines.holdsManyRows()));
            if (ready.isEmpty()) {
                meter.addLineWithoutNumbers();
            }
        }
        return ready.poll();
    }

    private Row row(Cells cells) {
        Set<Row.Trait> traits = fastParser.sawSemicolons() ? SEMICOLONS : Set.of();
        int cellsBeforeWideGap = fastParser.mayBePadded()
                ? FastNumberParser.cellsBeforeWideGap(lines.bytes(), lines.start(), lines.end())
                : 0;
        return new Row(new Place("line", lines.number()), null, cells, null, null, traits, cellsBeforeWideGap);
    }
}
