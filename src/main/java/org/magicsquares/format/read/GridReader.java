package org.magicsquares.format.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.block.Blocks;
import org.magicsquares.format.read.block.Findings;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.block.LargeGrid;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.table.Faults;

/** Reads the squares of a body, in any supported format. One square and many are read by the same rules. A reader is for one body. */
public final class GridReader {
    private final ReadLimits limits;
    private final Expected expected;
    private final ReadMeter meter;
    private final Notes notes = new Notes();

    /** @param work is told what the cells take, which may be much however short the body is */
    public GridReader(ReadLimits limits, Expected expected, Meter work) {
        this.limits = limits;
        this.expected = expected;

        this.meter = new ReadMeter(limits, expected.isBatch(), work);
    }

    /**
     * Hands over each square or fault as soon as it is whole, and returns the notes.
     *
     * @param charset what text is in, unless it has a byte order mark
     */
    public List<String> readAll(InputStream in, Charset charset, IOConsumer<Found> receiver) throws IOException {
        ReadContext context = new ReadContext(expected, limits, meter, notes);
        Findings findings = new Findings(context, receiver);
        Body.read(in, charset, context, (lines, shape) -> new Blocks(lines, shape, context, findings).readAll());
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
        readAll(in, charset, next -> {
            if (next instanceof Found.Fault fault) {
                throw fault.why();
            }
            if (!found.isEmpty()) {
                throw severalSquares(found.get(0), next);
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
                found.get(0) instanceof Found.Square square ? ifHeld.apply(square) : streamed.get(0), notes.list());
    }

    private static Refusal severalSquares(Found first, Found second) {
        MessageCode wording =
                Layers.mayStartWith(first, second) ? MessageCode.SEND_AS_BATCH_OR_CUBE : MessageCode.SEND_AS_BATCH;
        return new Refusal(
                        Refusal.Kind.UNREADABLE_GRID,
                        "There seem to be several squares: one starts at %s, and another at %s.",
                        first.place(),
                        second.place())
                .suggest(wording, Option.BATCH.to());
    }

    /** Reads a body that must hold exactly one cube. */
    public Reading<Layers> readCube(InputStream in, Charset charset) throws IOException {
        Layers layers = new Layers(limits);
        try {
            readAll(in, charset, layers::add);
        } catch (Refusal refusal) {
            throw Faults.isNoGrid(refusal) ? Layers.noCube() : refusal;
        }
        layers.requireWhole();
        return new Reading<>(layers, notes.list());
    }

    /** What has been noted so far, even if the body was refused. */
    public Notes notes() {
        return notes;
    }

    public ReadMeter meter() {
        return meter;
    }
}
