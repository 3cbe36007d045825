package org.magicsquares.service.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.UploadReader;
import org.magicsquares.service.capacity.UploadedFiles;
import org.magicsquares.service.verify.Assignment.Mark;
import org.springframework.stereotype.Service;

/** Checks and marks many squares, in one file or several. */
@Service
public class BatchService {
    /** The most memory that the squares to be shown may take. */
    private static final long HELD_BYTES = 48L << 20;

    /** Tests of primes get only a share of the time, since the other checks need theirs. */
    private static final long MOST_PRIME_NODES = Primes.MOST_NODES / 3;

    /** What the records of one shown square take, besides its cells. */
    private static final int ENTRY_BYTES = 180;

    /** What a row of a grid that is not packed takes, besides its cells. */
    private static final int ROW_BYTES = 50;

    /** What a cell of a grid with letters takes, with its share of the verdict. */
    private static final int EXPRESSION_BYTES = 1000;

    /** Which squares get a verdict of their own. All that do not pass are failing, even if they cannot be read. */
    public enum Show {
        ALL,
        FAILING,
        NONE
    }

    /**
     * @param index which square of the request it is, from 1
     * @param file null for a raw body
     * @param report null if it cannot be read. A square is kept packed, and checked in full only when this is called.
     * @param error why it cannot be read; else null
     * @param cells with an error, those of a small enough square, with a blank for each that is no number
     */
    public record Entry(
            int index,
            @Nullable String file,
            Place place,
            @Nullable String title,
            Mark mark,
            @Nullable Supplier<VerifyService.Report> report,
            @Nullable String error,
            @Nullable Grid cells) {}

    public record Report(
            int count,
            int magic,
            int different,
            int differentUpToSymmetry,
            int passed,
            List<String> notes,
            List<Entry> shown) {}

    private final UploadReader reader;
    private final MagicProperties limits;

    BatchService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    public Report verify(UploadedFiles files, Assignment assignment, Show show, Admission admission)
            throws IOException {
        Collector squares = new Collector(assignment, show, admission);
        List<String> notes =
                reader.readAll(files, new Expected(Expected.Kind.BATCH, assignment.order()), squares::add, admission);
        Tally tally = squares.tally;
        return new Report(
                squares.count,
                tally.magic(),
                tally.different(),
                tally.differentUpToSymmetry(),
                squares.passed,
                notes,
                squares.shown);
    }

    private final class Collector {
        private final Assignment assignment;
        private final Show show;
        private final Meter meter;
        private final Tally tally = new Tally();
        private final List<Entry> shown = new ArrayList<>();
        private int count;
        private int passed;
        private long bytes;
        private long primeNodes;

        Collector(Assignment assignment, Show show, Meter meter) {
            this.assignment = assignment;
            this.meter = meter;
            this.show = show;
        }

        void add(@Nullable String file, Found found) {
            count++;
            meter.work(1);
            if (found instanceof Found.Fault fault) {
                addUnread(file, fault);
            } else if (found instanceof Found.Square square) {
                addSquare(file, square);
            }
        }

        private void addSquare(@Nullable String file, Found.Square square) {
            AlgebraVerdict algebra;
            boolean magic;
            try {
                algebra = square.hasUnknowns()
                        ? AlgebraVerifier.verify(square.grid(), square.lettered(), square.notation(), meter)
                        : null;
                magic = algebra == null ? tally.add(square.grid()) : tally.add(algebra);
            } catch (Refusal refusal) {
                addUnread(file, new Found.Fault(square.place(), square.title(), refusal, square.grid()));
                return;
            }
            Mark mark = algebra == null
                    ? assignment.markNumbers(square.grid(), magic, square.notation(), limits.maxStepsOrder(), meter)
                    : assignment.markLetters(magic);
            passed += mark.passes() ? 1 : 0;
            if (show == Show.NONE || show == Show.FAILING && mark.passes()) {
                return;
            }
            Notation notation = square.notation();
            Supplier<VerifyService.Report> report;
            long size;
            if (algebra == null) {
                primeNodes += Primes.cost(square.grid());
                PackedGrid packed = new PackedGrid(square.grid());
                report = () -> check(packed.unpacked(), notation);
                size = packed.size();
            } else {
                report = () -> new VerifyService.AlgebraReport(algebra, List.of(), notation);
                size = (long) EXPRESSION_BYTES * square.grid().size();
            }
            keep(new Entry(count, file, square.place(), square.title(), mark, report, null, null), size);
        }

        private VerifyService.Report check(Grid grid, Notation notation) {
            return VerifyService.NumberReport.brief(Verifier.verify(grid, notation, meter), grid, notation);
        }

        /** Refuses now a batch whose primes would take too long to test. They are tested as the answer is sent, which is too late. */
        private void requireTestable(Place reached) {
            if (primeNodes > MOST_PRIME_NODES) {
                throw new Refusal(
                                Refusal.Kind.NUMBERS_TOO_LARGE,
                                "By %s the squares to be shown have more long primes than can be tested in time.",
                                reached)
                        .suggest(Option.SHOW.to("none"));
            }
        }

        private void addUnread(@Nullable String file, Found.Fault fault) {
            if (show != Show.NONE) {
                Grid cells = VerifyService.echoed(fault.cells());
                long size = cells == null
                        ? 0
                        : cells.rows().stream()
                                .mapToLong(row -> ROW_BYTES + row.bytes())
                                .sum();
                String error = fault.why().detail();
                keep(
                        new Entry(count, file, fault.place(), fault.title(), Mark.FAIL, null, error, cells),
                        size + error.length());
            }
        }

        private void keep(Entry entry, long size) {
            requireTestable(entry.place());
            shown.add(entry);
            String title = entry.title();
            bytes += ENTRY_BYTES + size + (title == null ? 0 : 2L * title.length());
            for (String miss : entry.mark().misses()) {
                bytes += ENTRY_BYTES + 2L * miss.length();
            }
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
