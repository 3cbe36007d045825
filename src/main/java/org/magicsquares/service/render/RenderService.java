package org.magicsquares.service.render;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.print.TexWriter;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.Upload;
import org.magicsquares.service.capacity.UploadReader;
import org.springframework.stereotype.Service;

/** Lays out an uploaded grid for printing, whether or not it is magic or full. */
@Service
public class RenderService {
    private static final int LARGEST_ORDER = 40;

    private final UploadReader reader;

    RenderService(UploadReader reader) {
        this.reader = reader;
    }

    /** Letters are printed as they were typed. */
    public TextGrid layOut(Upload upload, @Nullable Integer order, boolean totals, Format format, Admission admission)
            throws IOException {
        Found.Square square = reader.readOne(
                        upload,
                        new Expected(Expected.Kind.PUZZLE, order),
                        held -> held,
                        large -> {
                            throw tooLarge();
                        },
                        admission)
                .value();
        if (square.grid().order() > LARGEST_ORDER) {
            throw tooLarge();
        }
        // A space inside a cell would split it when the text is read again.
        Notation notation =
                format == Format.CSV || format == Format.TXT ? square.notation().improper() : square.notation();
        TextGrid grid = totals
                ? TextGrid.withTotals(square.grid(), square.lettered(), notation)
                : TextGrid.of(square.grid(), square.lettered(), notation);
        admission.work((long) grid.cells().size() * grid.longestText());
        if (format == Format.PDF) {
            Typeface.requirePrintable(String.join("", grid.cells()), Option.NUMBERS);

        } else if (format == Format.TEX) {
            TexWriter.requirePrintable(grid);
        }
        return grid;
    }

    private static Refusal tooLarge() {
        return new Refusal(
                Refusal.Kind.TOO_MANY_CELLS,
                "A grid is printed up to order %d, and this one is larger.",
                LARGEST_ORDER);
    }
}
