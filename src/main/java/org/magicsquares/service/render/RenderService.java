package org.magicsquares.service.render;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.transform.Transform;
import org.magicsquares.algorithm.transform.Transformer;
import org.magicsquares.format.print.TexWriter;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.upload.Upload;
import org.magicsquares.service.upload.UploadReader;
import org.springframework.stereotype.Service;

/** Lays out an uploaded grid for printing, whether or not it is magic or full. */
@Service
public class RenderService {
    private static final int LARGEST_ORDER = 40;

    /**
     * @param order the order that the grid must have; null for any
     * @param inFractions whether the transform was typed with a fraction
     */
    public record Request(
            @Nullable Integer order, Transform transform, boolean inFractions, boolean totals, Format format) {}

    private final UploadReader reader;
    private final MagicProperties limits;

    RenderService(UploadReader reader, MagicProperties limits) {
        this.reader = reader;
        this.limits = limits;
    }

    /** Letters are printed as they were typed. */
    public TextGrid layOut(Upload upload, Request request, Admission admission) throws IOException {
        Format format = request.format();
        Refusal tooLarge = new Refusal(
                Refusal.Kind.TOO_MANY_CELLS,
                "A grid is printed up to order %d, and this one is larger.",
                LARGEST_ORDER);
        Expected expected = new Expected(Expected.Kind.PUZZLE, request.order());
        Found.Square square = reader.readPuzzle(upload, expected, LARGEST_ORDER, tooLarge, admission)
                .value();
        Transformer changed = new Transformer(square.cells(), square.hasUnknowns(), limits.maxDigits(), admission);
        if (request.totals() || !request.transform().changes().isEmpty()) {
            changed.markBlankZeros();
        }
        for (Consumer<Transformer> change : request.transform().changes()) {
            admission.work(square.grid().size());
            change.accept(changed);
        }
        // A grid of whole numbers has no notation of its own, so it takes the transform's.
        boolean whole = square.notation().equals(Notation.PLAIN)
                && square.grid().clues().stream().allMatch(Exact::isInteger);
        Notation own = whole && request.inFractions()
                ? Notation.FRACTIONS
                : square.notation().suiting(changed.grid().clues());
        // A space inside a cell would split it when the text is read again.
        Notation notation = format == Format.CSV || format == Format.TXT ? own.improper() : own;
        TextGrid grid = TextGrid.of(changed.cells(), notation);
        if (request.totals()) {
            LetteredGrid added =
                    square.hasUnknowns() ? changed.cells() : changed.cells().withoutLetters();
            grid = new TextGrid(
                    changed.grid().order(),
                    grid.cells(),
                    TextGrid.withTotals(added, notation).totals());
        }
        admission.work((long) grid.cells().size() * grid.longestText());
        if (format == Format.PDF) {
            Typeface.requirePrintable(String.join("", grid.cells()), Option.NUMBERS);
        } else if (format == Format.TEX) {
            TexWriter.requirePrintable(grid);
        }
        return grid;
    }
}
