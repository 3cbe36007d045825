package org.magicsquares.format.print;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Floats;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.List;

/** The numbers to cross off, under their label and under each grid of a section. They are spaced by the widest. */
final class Bank {
    static final String MISSING_NUMBERS = "Missing numbers";

    private static final float LABEL_POINTS = 9;
    /** From the grid down to the first row of numbers. */
    private static final float LABEL_HEIGHT = 17;

    private static final float LARGEST_TYPE = 14;

    private final PdfCanvas page;
    private final Section section;
    private final int mostNumbers;
    /** From one number to the next, and {@code rowHeight} from one row to the next, at a size of one point. */
    private final float pitch;

    private final float rowHeight;

    Bank(PdfCanvas page, Section section) throws IOException {
        this.page = page;
        this.section = section;
        List<List<String>> banks = Lists.transform(section.puzzles(), Section.Caption::bank);
        List<String> numbers = banks.stream().flatMap(List::stream).toList();
        this.mostNumbers = banks.stream().mapToInt(List::size).max().orElse(0);
        this.pitch = GridPainter.widest(page, numbers) + 1;
        this.rowHeight = numbers.stream().anyMatch(GridPainter::isStacked) ? 2.1f : 1.4f;
    }

    /** Of the section's tallest bank; 0 if it has none. */
    float height(float width) {
        int rows = IntMath.divide(mostNumbers, perRow(width), RoundingMode.CEILING);
        return rows == 0 ? 0 : LABEL_HEIGHT + rows * rowHeight * points(width);
    }

    private float points(float width) {
        return Floats.constrainToRange(
                width / section.diagram().charactersInBankLine(), GridPainter.LEGIBLE_TYPE, LARGEST_TYPE);
    }

    private int perRow(float width) {
        return Math.max(1, (int) (width / (pitch * points(width))));
    }

    /** @param room what there is under the grid */
    void draw(List<String> missing, Area room) throws IOException {
        if (mostNumbers == 0) {
            return;
        }
        page.centred(
                LABEL_POINTS,
                room.centre(),
                room.top() + LABEL_HEIGHT - 4,
                section.labels().bank());
        float points = points(room.width());
        float middle = room.top() + LABEL_HEIGHT + rowHeight * points / 2;
        for (List<String> row : evenRows(missing, perRow(room.width()))) {
            for (int k = 0; k < row.size(); k++) {
                float centre = room.centre() + (k - (row.size() - 1) / 2f) * pitch * points;
                GridPainter.writeAt(page, row.get(k), centre, middle, points);
            }
            middle += rowHeight * points;
        }
    }

    /** As few rows as will do, of about one length. */
    private static List<List<String>> evenRows(List<String> numbers, int perRow) {
        int rows = IntMath.divide(numbers.size(), perRow, RoundingMode.CEILING);
        return Lists.partition(numbers, IntMath.divide(numbers.size(), rows, RoundingMode.CEILING));
    }
}
