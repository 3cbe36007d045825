package org.magicsquares.service.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.AlgebraVerdict;
import org.magicsquares.algorithm.verify.AlgebraVerifier;
import org.magicsquares.algorithm.verify.PackedGrid;
import org.magicsquares.algorithm.verify.Primes;
import org.magicsquares.algorithm.verify.Tally;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.Upload;
import org.magicsquares.service.capacity.UploadReader;
import org.springframework.stereotype.Service;

/** Checks a file of many squares. */
@Service
public class BatchService {
    /** The most memory that the squares to be shown may take. */
    private static final long HELD_BYTES = 48L << 20;

    /** Tests of primes get only a share of the time, since the other checks need theirs. */
    private static final long MOST_PRIME_NODES = Primes.MOST_NODES / 3;

    /** What the records of one shown square take, besides its cells. */
    private static final int ENTRY_BYTES = 150;

    /** What a row of a grid that is not packed takes, besides its cells. */
    private static final int ROW_BYTES = 50;

    /** What a cell of a grid with letters takes, with its share of the verdict. */
    private static final int EXPRESSION_BYTES = 1000;

    /** Which squares get a verdict of their own. One that cannot be read counts as failing. */
    public enum Show {
        ALL,
        FAILING,
        NONE
    }

    /** A square of the file, counted from 1. */
    public sealed interface Entry {
        int index();

        Place place();

        @Nullable
        String title();
    }

    /** It is kept packed, and judged in full only when its turn comes to be written. */
    public record Read(int index, Place place, @Nullable String title, PackedGrid packed, Notation notation)
            implements Entry {}

    /** A square with letters. */
    public record Lettered(int index, Place place, @Nullable String title, AlgebraVerdict verdict, Notation notation)
            implements Entry {}

    /** @param cells with a blank for each that is no number; null unless their shape is square, and small enough to repeat */
    public record Unread(
            int index,
            Place place,
            @Nullable String title,
            String error,
            @Nullable Grid cells) implements Entry {}

    /** @param square null if it is too large to repeat */
    public record Judged(Verdict verdict, @Nullable Grid square) {}

    public record Report(
            int count, int magic, int different, int differentUpToSymmetry, List<String> notes, List<Entry> shown) {}

    private final UploadReader reader;

    BatchService(UploadReader reader) {
        this.reader = reader;
    }

    /** @param order the order that every square must have; null for any */
    public Report verify(Upload upload, @Nullable Integer order, Show show, Admission admission) throws IOException {
        Collector squares = new Collector(show, admission);
        List<String> notes = reader.readAll(upload, new Expected(Expected.Kind.BATCH, order), squares::add, admission);
        Tally tally = squares.tally;
        return new Report(
                squares.count, tally.magic(), tally.different(), tally.differentUpToSymmetry(), notes, squares.shown);
    }

    public static Judged judge(Read square, Meter meter) {
        Grid grid = square.packed.unpacked();
        return new Judged(
                Verifier.verify(grid, square.notation, meter),
                grid.order() <= VerifyService.ECHOED_ORDER ? grid : null);
    }

    private static final class Collector {
        private final Show show;
        private final Meter meter;
        private final Tally tally = new Tally();
        private final List<Entry> shown = new ArrayList<>();
        private int count;
        private long bytes;
        private long primeNodes;

        Collector(Show show, Meter meter) {
            this.meter = meter;
            this.show = show;
        }

        void add(Found found) {
            count++;
            meter.work(1);
            if (found instanceof Found.Fault fault) {
                addUnread(fault);
            } else if (found instanceof Found.Square square) {
                addSquare(square);
            }
        }

        private void addSquare(Found.Square square) {
            AlgebraVerdict algebra;
            boolean magic;
            try {
                algebra = square.hasUnknowns()
                        ? AlgebraVerifier.verify(square.grid(), square.lettered(), square.notation(), meter)
                        : null;
                magic = algebra == null ? tally.add(square.grid()) : tally.add(algebra);
            } catch (Refusal refusal) {
                addUnread(new Found.Fault(square.place(), square.title(), refusal, square.grid()));
                return;
            }
            if (show == Show.NONE || show == Show.FAILING && magic) {
                return;
            }
            if (algebra == null) {
                requireTestable(square);
                PackedGrid packed = new PackedGrid(square.grid());
                keep(new Read(count, square.place(), square.title(), packed, square.notation()), packed.size());
            } else {
                keep(
                        new Lettered(count, square.place(), square.title(), algebra, square.notation()),
                        (long) EXPRESSION_BYTES * square.grid().size());
            }
        }

        /** Verdicts are made as they are sent, when it is too late to refuse. */
        private void requireTestable(Found.Square square) {
            primeNodes += Primes.cost(square.grid());
            if (primeNodes > MOST_PRIME_NODES) {
                throw new Refusal(
                                Refusal.Kind.NUMBERS_TOO_LARGE,
                                "By %s the squares to be shown have more long primes than can be tested in time.",
                                square.place())
                        .suggest(Option.SHOW.to("none"));
            }
        }

        private void addUnread(Found.Fault fault) {
            if (show != Show.NONE) {
                Grid cells = fault.cells() == null || fault.cells().order() > VerifyService.ECHOED_ORDER
                        ? null
                        : fault.cells();
                long size = cells == null
                        ? 0
                        : cells.rows().stream()
                                .mapToLong(row -> ROW_BYTES + row.bytes())
                                .sum();
                String error = fault.why().detail();
                keep(new Unread(count, fault.place(), fault.title(), error, cells), size + error.length());
            }
        }

        private void keep(Entry entry, long size) {
            shown.add(entry);
            String title = entry.title();
            bytes += ENTRY_BYTES + size + (title == null ? 0 : 2L * title.length());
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
