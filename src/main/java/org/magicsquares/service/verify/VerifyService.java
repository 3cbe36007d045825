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
import org.magicsquares.format.read.row.Blanks;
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
            Notation notation) {}

    private final UploadReader reader;

    private final MagicProperties limits;

    VerifyService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    /** @param followed the method that the grid was meant to follow, given its order; null for none */
    public Report verify(Upload upload, @Nullable IntFunction<MethodChoice> followed, Admission admission)
            throws IOException {
        try (Reading reading = reader.read(upload, Blanks.NONE, admission)) {
            if (reading instanceof Reading.Held held) {
                return verify(
                        held,
                        followed == null
                                ? null
                                : followed.apply(held.grid().order()).construction());
            }
            if (followed != null) {
                throw new Refusal(
                        Refusal.Kind.TOO_MANY_CELLS,
                        "A grid is compared with a method up to order %,d. A smaller one shows the same slip.",
                        limits.maxHeldOrder());
            }
            return verify((Reading.Streamed) reading);
        }
    }

    private Report verify(Reading.Held held, @Nullable Construction method) {
        Grid grid = held.grid();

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
                joined(held.notes(), verdict),
                held.notation());
    }

    private static Report verify(Reading.Streamed streamed) throws IOException {
        StreamVerifier verifier = new StreamVerifier(streamed.order());
        List<String> notes = streamed.forEachRow(verifier::add);
        Verdict verdict = verifier.verdict();
        return new Report(verdict, null, null, null, null, null, joined(notes, verdict), Notation.PLAIN);
    }

    private static List<String> joined(List<String> notes, Verdict verdict) {
        return Stream.concat(notes.stream(), verdict.notes().stream()).toList();
    }
}
