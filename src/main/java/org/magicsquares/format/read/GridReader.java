package org.magicsquares.format.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.block.Blocks;
import org.magicsquares.format.read.block.Findings;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.block.LargeGrid;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.LineSource;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.source.JsonGrids;
import org.magicsquares.format.read.source.JsonInput;
import org.magicsquares.format.read.source.NpyRows;
import org.magicsquares.format.read.source.TextLines;
import org.magicsquares.format.read.source.XlsxLines;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.LineParser;
import org.magicsquares.format.read.text.NumberCost;

/** Reads the squares of a body, in any supported format. One square and many are read by the same rules, and the limits
 * count over all the bodies that one reader is given. */
public final class GridReader {
    private final ReadLimits limits;
    private final Expected expected;
    private final Meter work;
    private final ReadMeter meter;
    private final NumberCost cost;

    /** @param work is told what the cells take, which may be much however short the body is */
    public GridReader(ReadLimits limits, Expected expected, Meter work) {
        this.limits = limits;
        this.expected = expected;
        this.work = work;
        this.meter = new ReadMeter(limits, expected.isBatch(), work);
        this.cost = new NumberCost(work);
    }

    /**
     * Hands over each square or fault as soon as it is whole, and returns the notes.
     *
     * @param charset what text is in, unless it has a byte order mark
     */
    public List<String> readAll(InputStream in, Charset charset, IOConsumer<Found> receiver) throws IOException {
        Notes notes = new Notes();
        Findings findings = new Findings(expected, limits, meter, notes, found -> {
            cost.endGrid();
            receiver.accept(found);
        });
        IOBiConsumer<LineSource, Shape> blocks =
                (lines, shape) -> new Blocks(lines, shape, expected, limits, meter, notes, findings).readAll();
        Body.read(in, charset, body -> read(body, notes, blocks));
        return notes.list();
    }

    /**
     * Reads a body that must hold exactly one square.
     *
     * @param ifHeld is given the square once the body has ended
     * @param ifLarge is given a grid too large to hold while its rows are still to come
     */
    public <T> Reading<T> readOne(
            InputStream in, Charset charset, Function<Found.Square, T> ifHeld, IOFunction<LargeGrid, T> ifLarge)
            throws IOException {
        List<Found> found = new ArrayList<>();
        List<T> streamed = new ArrayList<>();
        List<String> notes = readAll(in, charset, next -> {
            if (next instanceof Found.Fault fault) {
                throw fault.why();
            }
            if (!found.isEmpty()) {
                throw new Refusal(
                                Refusal.Kind.UNREADABLE_GRID,
                                "There seem to be several squares: one starts at %s, and another at %s.",
                                found.get(0).place(),
                                next.place())
                        .suggest(Option.BATCH.to());
            }
            found.add(next);
            if (next instanceof LargeGrid large) {
                streamed.add(ifLarge.apply(large));
            }
        });
        if (found.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.UNREADABLE_GRID,
                    "The body holds no numbers. Send a grid, such as 8 1 6; 3 5 7; 4 9 2.");
        }
        return new Reading<>(
                found.get(0) instanceof Found.Square square ? ifHeld.apply(square) : streamed.get(0), notes);
    }

    /** How many squares and faults it has handed over. */
    int found() {
        return meter.squares();
    }

    /** Makes ready for another body after a refusal, or refuses again if all that has been read is past a limit. */
    void recover(Place reached) {
        cost.endGrid();
        cost.requireWithinLimits(reached);
        meter.requireWithinLimits();
    }

    private void read(Body body, Notes notes, IOBiConsumer<LineSource, Shape> blocks) throws IOException {
        CellReader cellReader = new CellReader(limits.digits(), expected.blankWord(), cost);
        InputStream bytes = body.bytes();
        switch (body.kind()) {
            case NPY -> NpyRows.open(bytes, cellReader, limits, meter, notes).readAll(blocks);
            case JSON -> new JsonGrids(new JsonInput(bytes, cellReader), expected.isBatch(), blocks).readAll();
            case XLSX -> {
                work.input(limits.xlsxBytes());
                try (XlsxLines lines = new XlsxLines(bytes, cellReader, limits, notes)) {
                    blocks.accept(lines, Shape.SHEET);
                }
            }
            default -> blocks.accept(new TextLines(bytes, new LineParser(cellReader, notes), meter), Shape.TEXT);
        }
    }
}
