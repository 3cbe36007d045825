package org.magicsquares.service.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.PackedGrid;
import org.magicsquares.algorithm.verify.Tally;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.format.read.BatchReader;
import org.magicsquares.format.read.row.Row;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.Upload;
import org.magicsquares.service.capacity.UploadReader;
import org.springframework.stereotype.Service;

/** Checks a file of many squares. */
@Service
public class BatchService {
    /** The most memory that the squares to be shown may take. */
    private static final long HELD_BYTES = 48L << 20;

    /** What the records of one shown square take, besides its cells. */
    private static final int ENTRY_BYTES = 150;

    /** Which squares get a verdict of their own. One that cannot be read counts as failing. */
    public enum Show {
        ALL,
        FAILING,
        NONE
    }

    /** A square of the file, counted from 1. */
    public sealed interface Entry {
        int index();

        Row.Place place();
    }

    /** It is kept packed, and judged in full only when its turn comes to be written. */
    public record Read(int index, Row.Place place, PackedGrid packed, Notation notation) implements Entry {}

    public record Unread(int index, Row.Place place, String error) implements Entry {}

    /** @param square null if it is too large to repeat */
    public record Judged(Verdict verdict, @Nullable Grid square) {}

    /** @param notation fractions if any square is written in them */
    public record Report(
            int count,
            int magic,
            int different,
            int differentUpToSymmetry,
            List<String> notes,
            List<Entry> shown,
            Notation notation) {}

    private final UploadReader reader;
    private final MagicProperties limits;

    BatchService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    public Report verify(Upload upload, Show show, Admission admission) throws IOException {
        Collector squares = new Collector(show);
        List<String> notes = reader.readAll(upload, squares, admission);
        Tally tally = squares.tally;
        return new Report(
                squares.count,
                tally.magic(),
                tally.different(),
                tally.differentUpToSymmetry(),
                notes,
                squares.shown,
                squares.fractions ? Notation.FRACTIONS : Notation.PLAIN);
    }

    public static Judged judge(Read square) {
        Grid grid = square.packed.unpacked();
        return new Judged(
                Verifier.verify(grid, square.notation), grid.order() <= VerifyService.ECHOED_ORDER ? grid : null);
    }

    private final class Collector implements BatchReader.Receiver {
        private final Show show;
        private final Tally tally = new Tally();
        private final List<Entry> shown = new ArrayList<>();
        private int count;
        private long bytes;
        private boolean fractions;

        Collector(Show show) {
            this.show = show;
        }

        @Override
        public void square(Row.Place place, Grid grid, Notation notation) {
            boolean magic;
            try {
                requireHeld(grid.order());
                magic = tally.add(grid);
            } catch (Refusal refusal) {
                unreadable(place, refusal);
                return;
            }
            count++;
            fractions |= notation.fractions();
            if (show == Show.ALL || show == Show.FAILING && !magic) {
                PackedGrid packed = new PackedGrid(grid);
                keep(new Read(count, place, packed, notation), packed.size());
            }
        }

        @Override
        public void unreadable(Row.Place place, Refusal why) {
            count++;
            if (show != Show.NONE) {
                keep(new Unread(count, place, why.detail()), 2 * why.detail().length());
            }
        }

        private void requireHeld(int order) {
            if (order > limits.maxHeldOrder()) {
                throw new Refusal(
                        Refusal.Kind.TOO_MANY_CELLS,
                        "The grid is of order %,d, and among others the largest is %,d. Check it alone.",
                        order,
                        limits.maxHeldOrder());
            }
        }

        private void keep(Entry entry, int size) {
            shown.add(entry);
            bytes += ENTRY_BYTES + size;
            if (bytes > HELD_BYTES) {
                throw new Refusal(
                                Refusal.Kind.BODY_TOO_LARGE,
                                "By %s the squares to be shown take more than %,d bytes to hold, which is the limit.",
                                entry.place(),
                                HELD_BYTES)
                        .suggest(show == Show.ALL ? Option.SHOW.to("failing", "none") : Option.SHOW.to("none"));
            }
        }
    }
}
