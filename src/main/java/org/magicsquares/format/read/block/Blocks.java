package org.magicsquares.format.read.block;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.layout.Block;
import org.magicsquares.format.read.layout.ColumnBands;
import org.magicsquares.format.read.layout.Cursor;
import org.magicsquares.format.read.layout.ExactRows;
import org.magicsquares.format.read.layout.FaultyRows;
import org.magicsquares.format.read.layout.FewFlatLists;
import org.magicsquares.format.read.layout.FlatLists;
import org.magicsquares.format.read.layout.LargeSquare;
import org.magicsquares.format.read.layout.Layout;
import org.magicsquares.format.read.layout.Match;
import org.magicsquares.format.read.layout.OneCellPerLine;
import org.magicsquares.format.read.layout.PlainSquare;
import org.magicsquares.format.read.layout.ShortList;
import org.magicsquares.format.read.layout.SideBySide;
import org.magicsquares.format.read.layout.SquareWithMargins;
import org.magicsquares.format.read.layout.TitleLikeARow;
import org.magicsquares.format.read.layout.TitlesAndFooters;
import org.magicsquares.format.read.layout.WrappedList;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.LineClassifier;
import org.magicsquares.format.read.lookahead.LinesBetween;
import org.magicsquares.format.read.lookahead.RowBuffer;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.lookahead.WordsBetween;
import org.magicsquares.format.read.table.Faults;
import org.magicsquares.format.read.table.Headings;
import org.magicsquares.format.read.table.Table;

/**
 * Goes through the rows of a file. At each row it tries the layouts in order, consumes the rows of the first that matches,
 * and hands over what they hold. It alone consumes rows, so no layout can harm another.
 */
public final class Blocks {

    /** A layout that needs more evidence comes before one that could take the same rows with less. */
    private static final List<Layout> IN_TEXT_OR_SHEET = List.of(
            new ColumnBands(),
            new OneCellPerLine(),
            new SideBySide(),
            new FlatLists(),
            new LargeSquare(),
            new WrappedList(),
            new PlainSquare(),
            new TitleLikeARow(),
            new SquareWithMargins(),
            new ShortList(),
            new TitlesAndFooters(),
            new FewFlatLists(),
            new FaultyRows());

    private static final List<Layout> IN_TABLE = List.of(new FlatLists(), new LargeSquare(), new ExactRows());
    private static final List<Layout> IN_GRID = List.of(new LargeSquare(), new ExactRows());

    private final Shape shape;
    private final ReadContext context;
    private final Findings findings;
    private final RowBuffer buffer;
    private final RowsAhead rows;
    private final History history;
    private final Cursor cursor;
    private final Titles titles = new Titles();

    public Blocks(LineSource source, Shape shape, ReadContext context, Findings findings) {
        this.shape = shape;
        this.context = context;
        this.findings = findings;
        this.buffer = new RowBuffer(new LineClassifier(source, shape, context, this::noteSkipped));
        this.rows = new RowsAhead(buffer);
        this.history = new History(rows, findings);
        this.cursor = new Cursor(rows, history, context.expected(), context.limits(), shape);
    }

    /** Refuses text or a workbook that holds nothing like a square. */
    public void readAll() throws IOException {
        try {
            Layout sequel = null;
            while (rows.has(0)) {
                Match match = firstMatch(sequel);
                consume(match);
                sequel = match.sequel();
            }
            if (findings.count() == 0) {
                addBlankGrid();
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private Match firstMatch(@Nullable Layout sequel) {
        Optional<Match> match = sequel == null ? Optional.empty() : sequel.match(cursor);
        List<Layout> layouts = layouts();
        for (int k = 0; match.isEmpty(); k++) {
            match = layouts.get(k).match(cursor);
        }
        return match.get();
    }

    /** The last of each list always matches. */
    private List<Layout> layouts() {
        return switch (shape) {
            case TEXT, SHEET -> IN_TEXT_OR_SHEET;
            case TABLE -> IN_TABLE;
            case GRID -> IN_GRID;
        };
    }

    private void consume(Match match) {
        for (int k = 0; k < match.skipped(); k++) {
            skipRow();
        }
        List<Block> blocks = match.blocks();
        if (blocks.isEmpty()) {
            return;
        }
        String title = titleAbove(match.height());
        long filled = 0;
        for (int k = 0; k < match.height(); k++) {
            Row row = buffer.remove();
            filled += row.filled();
            take(row);
        }
        match.notes().forEach(context.notes()::add);
        for (int k = 0; k < blocks.size(); k++) {
            Block block = blocks.get(k);
            String ownTitle = block.name() != null ? block.name() : Titles.shareOf(title, k, blocks.size());
            handOver(block, ownTitle, match.height(), filled);
        }
    }

    /** The title above the next rows, or else the name of their sheet. */
    private @Nullable String titleAbove(int height) {
        WordsBetween words = history.words();
        boolean hasWordsUnder = words != null && rows.linesAbove(height).hasWords();
        String title = titles.ofNextSquare(words, hasWordsUnder);
        return title != null ? title : rows.sheet();
    }

    private void handOver(Block block, @Nullable String title, int height, long filled) {
        if (block instanceof Block.Square square) {
            findings.addSquare(square.place(), title, square.square());
        } else if (block instanceof Block.Fault fault) {
            findings.addFault(fault, title, height, filled);
        } else {
            handOverLarge(title);
        }
    }

    private void handOverLarge(@Nullable String title) {
        LargeGrid.Opening opening =
                LargeGrid.Opening.of(rows.first(LargeSquare.OPENING_ROWS), shape, context.expected());
        if (opening.hasColumnHeadings()) {
            skipRow();
        }
        if (opening.hasRowHeadings()) {
            context.notes().add(Headings.SKIPPED_FIRST_COLUMN);
        }
        findings.addLarge(new LargeGrid(opening, this::takeRowOfLargeGrid), title);
        if (context.expected().isBatch()) {
            // A batch has only a fault for it, and has read none of its rows.
            for (int k = 0; k < opening.order() && cursor.isTooWideToHold(0); k++) {
                take(buffer.remove());
            }
        }
    }

    private @Nullable Row takeRowOfLargeGrid() {
        Row row = buffer.removeReusingMemory();
        if (row != null) {
            take(row);
        }
        return row;
    }

    private void take(Row row) {
        context.meter().add(row);
        context.notes().sawRow(row.place());
        history.took(row);
    }

    private void skipRow() {
        LinesBetween above = rows.linesAbove(0);
        Row row = buffer.remove();
        context.meter().addLineWithoutNumbers();
        noteSkipped(row);
        history.skipped(row, above);
    }

    private void noteSkipped(Line line) {
        history.sawSkipped(line);
        if (line instanceof Line.Caption words) {
            context.notes().skipped(words.place(), words::text, words.kind() != Line.Caption.Kind.NAME);
        } else if (line instanceof Row row) {
            context.notes().skipped(row.place(), row::text, true);
        }
    }

    /** A file with no rows may still be a puzzle that is all blanks, such as three lines of "- - -". */
    private void addBlankGrid() {
        Table blanks = new Table(rows.linesAbove(0).spacers()).withoutEmptyRows();
        if (blanks.height() < Row.LEAST_ORDER) {
            throw Faults.noGrid(history.likeliestRow(), context.notes().errorLine());
        }
        handOver(Block.ofBareRows(blanks.place(), null, blanks, context.expected()), null, blanks.height(), 0);
    }
}
