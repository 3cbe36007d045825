package org.magicsquares.service.verify;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.Patterns;
import org.magicsquares.algorithm.verify.StreamVerifier;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.format.read.Reading;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.block.LargeGrid;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.Upload;
import org.magicsquares.service.capacity.UploadReader;
import org.magicsquares.service.square.MethodChoice;
import org.springframework.stereotype.Service;

/** Checks and classifies an uploaded grid. */
@Service
public class VerifyService {

    /** The largest grid that an answer repeats. */
    static final int ECHOED_ORDER = 100;

    /** A null is something that does not apply, or that cannot be known of a grid too large to hold. */
    public record Report(
            Verdict verdict,
            @Nullable List<Recogniser.Match> matches,
            @Nullable Patterns patterns,
            @Nullable Divergence divergence,
            @Nullable Grid standardForm,
            @Nullable Grid square,
            List<String> notes,
            Notation notation) {
        private Report afterNotes(List<String> first) {
            List<String> all = Stream.concat(first.stream(), notes.stream()).toList();
            return new Report(verdict, matches, patterns, divergence, standardForm, square, all, notation);
        }
    }

    private final UploadReader reader;

    private final MagicProperties limits;

    VerifyService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    /**
     * @param order the order that the grid must have; null for any
     * @param followed the method that the grid was meant to follow, given its order; null for none
     */
    public Report verify(
            Upload upload, @Nullable Integer order, @Nullable IntFunction<MethodChoice> followed, Admission admission)
            throws IOException {
        Reading<Report> reading = reader.readOne(
                upload,
                new Expected(Expected.Kind.SQUARE, order),
                held -> verify(
                        held,
                        followed == null
                                ? null
                                : followed.apply(held.grid().order()).construction()),
                large -> verify(large, followed != null),
                admission);
        return reading.value().afterNotes(reading.notes());
    }

    private Report verify(Found.Square held, @Nullable Construction method) {
        Grid grid = held.numbers();
        Verdict verdict = Verifier.verify(grid, held.notation());
        boolean magic = Boolean.TRUE.equals(verdict.magic());
        boolean echoed = grid.order() <= ECHOED_ORDER;
        return new Report(
                verdict,
                magic ? Recogniser.matches(grid) : List.of(),
                grid.order() == 4 && verdict.sums().allEqual() ? Patterns.of(grid) : null,
                method == null
                        ? null
                        : Divergence.of(
                                        grid,
                                        method,
                                        () -> grid.order() <= limits.maxStepsOrder()
                                                ? method.steps(grid.order())
                                                : List.of(),
                                        Boolean.TRUE.equals(verdict.distinct()),
                                        held.notation())
                                .orElse(null),
                magic && echoed ? Verifier.standardForm(grid) : null,
                echoed ? grid : null,
                verdict.notes(),
                held.notation());
    }

    private Report verify(LargeGrid grid, boolean withMethod) throws IOException {
        if (withMethod) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "A grid is compared with a method up to order %,d. A smaller one shows the same slip.",
                    limits.maxHeldOrder());
        }
        StreamVerifier verifier = new StreamVerifier(grid.order());
        grid.forEachRow(verifier::add);
        Verdict verdict = verifier.verdict();
        return new Report(verdict, null, null, null, null, null, verdict.notes(), Notation.PLAIN);
    }
}
