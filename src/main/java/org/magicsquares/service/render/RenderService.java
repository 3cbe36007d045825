package org.magicsquares.service.render;

import java.io.IOException;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.read.Reading;
import org.magicsquares.format.read.row.Blanks;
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
    public TextGrid layOut(Upload upload, boolean totals, boolean forPdf, Admission admission) throws IOException {
        try (Reading reading = reader.read(upload, Blanks.USUAL, admission)) {
            if (!(reading instanceof Reading.Held held) || held.grid().order() > LARGEST_ORDER) {
                throw new Refusal(
                        Refusal.Kind.TOO_MANY_CELLS,
                        "A grid is printed up to order %d, and this one is larger.",
                        LARGEST_ORDER);
            }
            TextGrid grid = totals
                    ? TextGrid.withTotals(held.grid(), held.lettered(), held.notation())
                    : TextGrid.of(held.grid(), held.lettered(), held.notation());
            if (forPdf) {
                Typeface.requirePrintable(String.join("", grid.cells()), Option.NUMBERS);
                admission.compute(false);
            }
            return grid;
        }
    }
}
