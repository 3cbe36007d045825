package org.magicsquares.service.verify;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.compare.Comparison;
import org.magicsquares.algorithm.compare.Divergence;
import org.magicsquares.algorithm.compare.Recogniser;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.four.OrderFour;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.verify.AlgebraVerdict;
import org.magicsquares.algorithm.verify.AlgebraVerifier;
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
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadReader;
import org.springframework.stereotype.Service;

/** Checks and classifies an uploaded grid. */
@Service
public class VerifyService {

    /** The largest grid that an answer repeats. */
    private static final int ECHOED_ORDER = 100;

    /** The answer for a grid of numbers, or for one with letters. */
    public sealed interface Report {
        Notation notation();
    }

    /** A null is something that does not apply, or that cannot be known of a grid too large to hold. */
    public record NumberReport(
            Verdict verdict,
            @Nullable List<Recogniser.Match> matches,
            @Nullable Patterns patterns,
            @Nullable Divergence divergence,
            @Nullable Grid standardForm,
            OrderFour.@Nullable Entry amongOrderFour,
            @Nullable Grid square,
            Notation notation)
            implements Report {
        /** The verdict, the place of a square of order 4, and the grid if it is small enough to repeat. */
        public static NumberReport brief(Verdict verdict, @Nullable Grid grid, Notation notation) {
            OrderFour.Entry entry = grid == null ? null : OrderFour.find(grid, verdict);
            return new NumberReport(verdict, null, null, null, null, entry, echoed(grid), notation);
        }
    }

    public record AlgebraReport(AlgebraVerdict verdict, List<String> notes, Notation notation) implements Report {}

    /** @param notes what was skipped or assumed in reading */
    public record Checked(Report report, List<String> notes) {}

    private final UploadReader reader;

    private final MagicProperties limits;

    VerifyService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    /**
     * @param order the order that the grid must have; null for any
     * @param followed the method that the grid was meant to follow, given its order; null for none
     * @param notation how to write the answer; null for the way that the grid was typed
     */
    public Checked verify(
            Upload upload,
            @Nullable Integer order,
            Operation operation,
            @Nullable IntFunction<MethodChoice> followed,
            @Nullable Notation notation,
            Admission admission)
            throws IOException {
        ProductRules.requireNoMethod(operation, followed != null);
        Reading<Report> reading = reader.readOne(
                upload,
                new Expected(Expected.Kind.SQUARE, order).with(operation),
                held -> verify(held.writtenIn(notation), methodAt(held.grid().order(), followed), admission),
                large -> verify(large, operation, followed != null),
                admission);
        return new Checked(reading.value(), reading.notes());
    }

    private static @Nullable Construction methodAt(int order, @Nullable IntFunction<MethodChoice> followed) {
        return followed == null ? null : followed.apply(order).construction();
    }

    /** The grid, if it is small enough for an answer to repeat. */
    public static @Nullable Grid echoed(@Nullable Grid grid) {
        return grid == null || grid.order() > ECHOED_ORDER ? null : grid;
    }

    private Report verify(Found.Square held, @Nullable Construction method, Meter meter) {
        Grid grid = held.grid();
        Operation operation = held.operation();
        ProductRules.requireSuits(operation, held.cells(), limits.maxDigits(), meter);
        // A method writes numbers, so beside one a single letter is a cell that is still to be filled.
        if (method == null ? held.hasUnknowns() : held.hasExpressions()) {
            return new AlgebraReport(
                    AlgebraVerifier.verify(held.cells(), held.notation(), meter),
                    method == null ? List.of() : List.of("A grid with expressions is not compared with a method."),
                    held.notation());
        }
        Divergence divergence = method == null
                ? null
                : Comparison.of(grid, method, Comparison.Allowed.ANY_FORM, limits.maxStepsOrder(), held.notation())
                        .divergence();
        return classified(held, verdict(held, divergence, meter), divergence);
    }

    /** The refusal of an unfinished grid starts with its first wrong move, if it has one. */
    private static Verdict verdict(Found.Square held, @Nullable Divergence divergence, Meter meter) {
        try {
            return Verifier.verify(held.grid(), held.operation(), held.notation(), meter);
        } catch (Refusal refusal) {
            if (divergence != null && refusal.kind() == Refusal.Kind.BLANK_CELLS) {
                throw new Refusal(refusal.kind(), "%s %s", divergence.text(), refusal.detail()).suggest(refusal.code());
            }
            throw refusal;
        }
    }

    private static NumberReport classified(Found.Square held, Verdict verdict, @Nullable Divergence divergence) {
        Grid grid = held.grid();
        boolean magic = Boolean.TRUE.equals(verdict.magic());

        Grid standardForm = magic && grid.order() <= ECHOED_ORDER ? Verifier.standardForm(grid) : null;
        if (held.operation() == Operation.PRODUCT) {
            // Methods, patterns and the catalogue of order 4 are all of sums.
            return new NumberReport(verdict, null, null, null, standardForm, null, echoed(grid), held.notation());
        }
        return new NumberReport(
                verdict,
                magic ? Recogniser.matches(grid) : List.of(),
                grid.order() == 4 && verdict.sums().allEqual() ? Patterns.of(grid) : null,
                divergence,
                standardForm,
                OrderFour.find(grid, verdict),
                echoed(grid),
                held.notation());
    }

    private Report verify(LargeGrid grid, Operation operation, boolean withMethod) throws IOException {
        if (operation == Operation.PRODUCT) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "Products are checked up to order %,d, and this grid is of order %,d.",
                    limits.maxHeldOrder(),
                    grid.order());
        }
        if (withMethod) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "A grid is compared with a method up to order %,d. A smaller one shows the same slip.",
                    limits.maxHeldOrder());
        }
        StreamVerifier verifier = new StreamVerifier(grid.order());
        grid.forEachRow(verifier::add);
        return NumberReport.brief(verifier.verdict(), null, Notation.PLAIN);
    }
}
