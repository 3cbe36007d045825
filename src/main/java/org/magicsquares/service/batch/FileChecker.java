package org.magicsquares.service.batch;

import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.AlgebraVerdict;
import org.magicsquares.algorithm.verify.AlgebraVerifier;
import org.magicsquares.algorithm.verify.PackedGrid;
import org.magicsquares.algorithm.verify.Tally;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.format.read.batch.FilePath;
import org.magicsquares.format.read.batch.FileReceiver;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.table.Faults;
import org.magicsquares.service.verify.ProductRules;
import org.magicsquares.service.verify.VerifyService;

/** Checks and marks the squares of one file as they are read. They count in the batch only once the file has ended. */
final class FileChecker implements FileReceiver {

    private static final String NO_SQUARES = "The file holds no squares.";

    /** What a row of a grid that is not packed takes, besides its cells. */
    private static final int ROW_BYTES = 50;

    /** What a cell of a grid with letters takes, with its share of the verdict. */
    private static final int EXPRESSION_BYTES = 1000;

    /** What a verdict takes for each row of its square: two sums, and a share of its faults. */
    private static final int VERDICT_ROW_BYTES = 1000;

    private final Batch batch;
    private final FilePath path;
    private final Place place;
    private final Assignment assignment;
    private final ShownEntries shown;
    private final Meter meter;

    private Tally tally = new Tally();
    private Attempts attempts;
    private int entries;
    private int passed;

    FileChecker(Batch batch, FilePath path, Place place) {
        this.batch = batch;
        this.path = path;
        this.place = place;
        this.assignment = batch.assignment();
        this.shown = batch.shown();
        this.meter = batch.meter();
        this.attempts = new Attempts(assignment.orders());
        // A file that turned out to be damaged as it was unpacked has not ended, and its squares must not stand.
        shown.dropFile();
    }

    @Override
    public void add(Found found) {
        entries++;
        meter.work(1);
        if (found instanceof Found.Fault fault) {
            addFault(fault, Mark.FAIL);
        } else if (found instanceof Found.Square square) {
            addSquare(square.writtenIn(batch.notation()));
        }
    }

    private int lastIndex() {
        return batch.count() + entries;
    }

    private void addSquare(Found.Square square) {
        Grid grid = square.grid();
        if (isEchoedNumber(grid)) {
            String why = "The file holds no squares, but only the number %s.";
            Refusal echo = new Refusal(Refusal.Kind.UNREADABLE_GRID, why, grid.number(0));
            addFault(new Found.Fault(square.place(), square.title(), echo, null, false), Mark.FAIL);
            return;
        }
        AlgebraVerdict algebra;
        boolean magic;
        try {
            ProductRules.requireSuits(assignment.operation(), square.cells(), batch.maxDigits(), meter);
            algebra = square.hasUnknowns() ? AlgebraVerifier.verify(square.cells(), square.notation(), meter) : null;
            magic = algebra == null ? tally.add(grid, assignment.operation(), meter) : tally.add(algebra);
        } catch (Refusal refusal) {
            addUnchecked(square, refusal);
            return;
        }
        if (algebra == null) {
            addNumbers(square, magic);
        } else {
            addLetters(square, algebra);
        }
    }

    /** A program that only repeats its input, such as 5, has not made a square of order 1. */
    private boolean isEchoedNumber(Grid grid) {
        if (grid.order() > 1 || !path.isNamed() || assignment.orders().contains(1)) {
            return false;
        }
        return !grid.isBlank(0) && !grid.number(0).equals(BigFraction.ONE);
    }

    private void addUnchecked(Found.Square square, Refusal why) {
        if (why.kind() == Refusal.Kind.BUSY) {
            throw why; // A busy service says nothing about the square.
        }
        Mark mark = why.kind() == Refusal.Kind.BLANK_CELLS
                ? assignment.markUnfinished(square.grid(), square.notation(), batch.maxStepsOrder(), meter)
                : Mark.FAIL;
        addFault(new Found.Fault(square.place(), square.title(), why, square.grid(), true), mark);
    }

    private void addNumbers(Found.Square square, boolean magic) {
        Grid grid = square.grid();
        Notation notation = square.notation();
        Mark mark = assignment.markNumbers(grid, magic, notation, batch.maxStepsOrder(), meter);
        boolean isEchoed = VerifyService.echoed(grid) != null;
        if (shown.wants(mark) && assignment.operation() == Operation.SUM) {
            shown.addPrimeTests(grid, square.place());
        }
        // A large square is not in the answer, so it is checked now and only its verdict is kept.
        boolean needsVerdict = shown.wants(mark) || !magic && batch.gathersSubmissions(path);
        Verdict early = !isEchoed && needsVerdict ? verdict(grid, notation) : null;
        if (shown.wants(mark) && early != null) {
            VerifyService.Report report = VerifyService.NumberReport.brief(early, null, notation);
            show(square, mark, () -> report, (long) VERDICT_ROW_BYTES * grid.order());
        } else if (shown.wants(mark)) {
            PackedGrid packed = new PackedGrid(grid);
            show(square, mark, () -> check(packed.unpacked(), notation), packed.size());
        }
        if (magic) {
            addMarked(square, mark, () -> "");
        } else if (early != null) {
            addMarked(square, mark, early::summary);
        } else {
            addMarked(square, mark, () -> verdict(grid, notation).summary());
        }
    }

    private Verdict verdict(Grid grid, Notation notation) {
        return Verifier.verify(grid, assignment.operation(), notation, meter);
    }

    private VerifyService.Report check(Grid grid, Notation notation) {
        return VerifyService.NumberReport.brief(verdict(grid, notation), grid, notation);
    }

    private void addLetters(Found.Square square, AlgebraVerdict verdict) {
        Mark mark = assignment.markLetters(square.grid().order(), verdict.magic());
        if (shown.wants(mark)) {
            VerifyService.Report report = new VerifyService.AlgebraReport(verdict, List.of(), square.notation());
            show(
                    square,
                    mark,
                    () -> report,
                    (long) EXPRESSION_BYTES * square.grid().size());
        }
        String faults = verdict.magic() ? "" : verdict.summary();
        addMarked(square, mark, () -> faults);
    }

    private void show(Found.Square square, Mark mark, Supplier<VerifyService.Report> report, long bytes) {
        shown.add(
                new Entry(lastIndex(), path.shown(), square.place(), square.title(), mark, report, null, null), bytes);
    }

    /** @param faults why it is not magic; empty if it is */
    private void addMarked(Found.Square square, Mark mark, Supplier<String> faults) {
        if (mark.passes()) {
            passed++;
        }
        int order = square.grid().order();
        boolean isLoneNumber = order == 1 && !assignment.orders().contains(1);
        if (batch.gathersSubmissions(path) && !isLoneNumber) {
            Supplier<String> why = () -> mark.after(faults.get()).strip();
            attempts.add(new Attempt(lastIndex(), square.place(), order, isFull(square.grid()), mark.passes(), why));
        }
    }

    /** A program leaves 0 in the cells that it has not reached. One 0 may be where it counts from. */
    private static boolean isFull(Grid grid) {
        int zeros = 0;
        for (NumberList row : grid.rows()) {
            for (int column = 0; column < row.size(); column++) {
                if (row.isLong(column) && row.longAt(column) == 0) {
                    zeros++;
                }
            }
        }
        return zeros <= 1;
    }

    private void addFault(Found.Fault fault, Mark mark) {
        String error = mark.after(fault.why().detail());
        if (shown.wants(mark)) {
            Grid cells = VerifyService.echoed(fault.cells());
            long bytes = cells == null
                    ? 0
                    : cells.rows().stream()
                            .mapToLong(row -> ROW_BYTES + row.bytes())
                            .sum();
            shown.add(
                    new Entry(lastIndex(), path.shown(), fault.place(), fault.title(), mark, null, error, cells),
                    bytes);
        }
        if (fault.wasMeantForASquare()) {
            Integer order =
                    fault.cells() == null ? null : Integer.valueOf(fault.cells().order());
            attempts.add(new Attempt(lastIndex(), fault.place(), order, false, false, () -> error));
        }
    }

    @Override
    public void end(Notes notes) {
        if (entries == 0 && path.isNamed()) {
            addFaultOfFile(NO_SQUARES);
        }
        finish(null, false, notes);
    }

    @Override
    public void endInFault(Refusal why, Notes notes) {
        if (!Faults.isNoGrid(why)) {
            addFaultOfFile(why.detail());
            finish(why.detail(), false, notes);
            return;
        }
        Notes.ErrorLine crash = notes.errorLine();
        addFaultOfFile(crash == null ? NO_SQUARES : NO_SQUARES + " " + crash.saidOf("It"));
        finish(null, false, notes);
    }

    @Override
    public void endTooLong(Refusal why) {
        if (shown.isFullOfEarlierFiles()) {
            throw why;
        }
        shown.dropFile();
        tally = new Tally();
        attempts = new Attempts(assignment.orders());
        entries = 0;
        passed = 0;
        String error = "The file is too long to check, as it would be after an endless loop. " + why.detail();
        addFaultOfFile(error);
        finish(error, true, new Notes());
    }

    private void addFaultOfFile(String error) {
        entries++;
        if (shown.wants(Mark.FAIL)) {
            shown.add(new Entry(lastIndex(), path.shown(), place, null, Mark.FAIL, null, error, null), 0);
        }
    }

    private void finish(@Nullable String fault, boolean isTooLong, Notes notes) {
        attempts.settle();
        CheckedFile file = new CheckedFile(
                path, batch.count() + 1, entries, attempts, fault, isTooLong, notes.errorLine(), notes.assumptions());
        batch.add(file, tally, passed, notes.list());
    }
}
