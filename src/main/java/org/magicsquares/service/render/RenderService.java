package org.magicsquares.service.render;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.transform.Transform;
import org.magicsquares.algorithm.transform.Transformer;
import org.magicsquares.format.print.TexWriter;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.read.BesideGrid;
import org.magicsquares.format.read.BesideGrid.Typed;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadReader;
import org.magicsquares.service.verify.ProductRules;
import org.springframework.stereotype.Service;

/** Lays out an uploaded grid for printing, whether or not it is magic or full. */
@Service
public class RenderService {
    private static final int LARGEST_ORDER = 40;
    private static final Set<Format> READ_BY_VERIFY = Set.of(Format.CSV, Format.TXT, Format.TEX);
    private static final Typed<Transform> NO_CHANGE = new Typed<>(new Transform(List.of()), Notation.PLAIN, List.of());

    /**
     * @param order the order that the grid must have; null for any
     * @param transform null to change nothing
     * @param notation how to write its numbers; null for the way that they were typed
     */
    public record Request(
            @Nullable Integer order,
            @Nullable BesideGrid<Transform> transform,
            @Nullable Notation notation,
            boolean totals,
            Operation operation,
            Format format) {}

    private final UploadReader reader;
    private final MagicProperties limits;

    RenderService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    /** Letters are printed as they were typed. */
    public TextGrid layOut(Upload upload, Request request, Admission admission) throws IOException {
        Found.Square square = read(upload, request, admission);
        Typed<Transform> transform =
                request.transform() == null ? NO_CHANGE : request.transform().read(square);
        Transformer changed = transformed(square, transform.value(), request, admission);
        Notation notation = notation(square, transform.notation(), changed.grid(), request);
        TextGrid grid = TextGrid.of(changed.cells(), notation);
        if (request.totals()) {
            LetteredGrid added =
                    square.hasUnknowns() ? changed.cells() : changed.cells().withoutLetters();
            ProductRules.requireSuits(request.operation(), added, limits.maxDigits(), admission);
            List<String> totals =
                    TextGrid.withTotals(added, request.operation(), notation).totals();
            grid = new TextGrid(grid.columns(), grid.cells(), totals);
        }
        admission.work((long) grid.cells().size() * grid.longestText());
        requirePrintable(grid, request.format());
        return grid;
    }

    private Found.Square read(Upload upload, Request request, Admission admission) throws IOException {
        Refusal tooLarge = new Refusal(
                Refusal.Kind.TOO_MANY_CELLS,
                "A grid is printed up to order %d, and this one is larger.",
                LARGEST_ORDER);
        Expected expected = new Expected(Expected.Kind.PUZZLE, request.order()).with(request.operation());
        Found.Square square = reader.readPuzzle(upload, expected, LARGEST_ORDER, tooLarge, admission)
                .value();
        request.operation().requireSuits(square.cells());
        return square;
    }

    private Transformer transformed(Found.Square square, Transform transform, Request request, Admission admission) {
        Transformer changed = new Transformer(
                square.cells(), square.hasUnknowns(), request.operation(), limits.maxDigits(), admission);
        if (request.totals() || !transform.changes().isEmpty()) {
            changed.markBlankZeros();
        }
        for (Consumer<Transformer> change : transform.changes()) {
            admission.work(square.grid().size());
            change.accept(changed);
        }
        // A negative factor, for one, makes cells that cannot be multiplied.
        request.operation().requireSuits(changed.cells());
        return changed;
    }

    private static Notation notation(Found.Square square, Notation ofTransform, Grid changed, Request request) {
        Notation notation = Objects.requireNonNullElseGet(
                request.notation(), () -> asTyped(square, ofTransform).suiting(changed.clues()));
        // A lone cell has no separator beside it, so verify would read "4 1/2" as two cells.
        return changed.order() == 1 && READ_BY_VERIFY.contains(request.format()) ? notation.improper() : notation;
    }

    private static void requirePrintable(TextGrid grid, Format format) {
        if (format == Format.PDF) {
            Typeface.requirePrintable(String.join("", grid.cells()), Option.NUMBERS);
        } else if (format == Format.TEX) {
            TexWriter.requirePrintable(grid);
        }
    }

    /** A grid of whole numbers has no notation of its own, so it takes the transform's. */
    private static Notation asTyped(Found.Square square, Notation ofTransform) {
        List<BigFraction> clues = square.grid().clues();
        boolean isWhole =
                square.notation().equals(Notation.PLAIN) && clues.stream().allMatch(Exact::isInteger);
        return isWhole ? square.notation().beside(ofTransform, clues) : square.notation();
    }
}
