package org.magicsquares.format.print;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Operation;

/** The answers, from a new page. The sections run on from one another, a row of answers at a time. */
final class AnswerKey {
    private static final int MOST_ACROSS = 4;
    private static final float LABEL_POINTS = 9;
    private static final float LABEL_HEIGHT = 18;
    private static final float HEADING_POINTS = 11;
    /** A teacher marks from the key, so a classroom sheet's is larger than it need be to be read. */
    private static final float SMALLEST_TEACHERS_CELL = 24;

    private static final float TEACHERS_DIGIT = 6;
    /** Larger answers would only add pages, for which an author pays. */
    private static final float LARGEST_BOOK_CELL = 24;

    private final PdfCanvas page;
    private final PageDesign design;
    private final boolean forTeacher;
    /** What is left of the page. */
    private Area room;

    private int drawn;

    /** Starts the key's first page. */
    AnswerKey(PdfCanvas page, PageDesign design, boolean forTeacher, Worksheet first) throws IOException {
        this.page = page;
        this.design = design;
        this.forTeacher = forTeacher;
        this.room = startPage(page, design, first, true);
    }

    private static Area startPage(PdfCanvas page, PageDesign design, Worksheet sheet, boolean startsKey)
            throws IOException {
        page.turnPage();
        design.keyFooter(page, sheet);
        return design.keyHeading(page, startsKey);
    }

    /** A section's heading stays with its first row, and is repeated on each page that the section runs on to. */
    void add(Worksheet sheet, FigureGrid grid) throws IOException {
        int across = room.columnsOf(narrowestColumn(sheet, grid), MOST_ACROSS);
        // An answer that stands alone in its row would grow to fill the page.
        boolean fillsItsColumn = forTeacher && across > 1;
        float largest = fillsItsColumn ? Float.MAX_VALUE : Math.max(LARGEST_BOOK_CELL, grid.legibleCell());
        float cell = Math.min(largest, room.column(0, across).width() / grid.columns());
        float rowHeight = LABEL_HEIGHT + cell * grid.rows() + Area.GAP / 2;
        boolean needsHeading = true;
        for (List<Exercise> row : Lists.partition(sheet.puzzles(), across)) {
            Area forRow = needsHeading ? page.rehearse(scrap -> heading(scrap, sheet)) : room;
            if (rowHeight > forRow.height()) {
                room = startPage(page, design, sheet, false);
                needsHeading = true;
            }
            if (needsHeading) {
                room = heading(page, sheet);
                needsHeading = false;
            }
            for (int k = 0; k < row.size(); k++) {
                draw(sheet, grid, row.get(k), room.column(k, across), cell);
            }
            room = room.below(room.top() + rowHeight);
        }
    }

    /** Wide enough for the grid, and for the longest line above one. */
    private float narrowestColumn(Worksheet sheet, FigureGrid grid) throws IOException {
        float forMarking = Math.max(SMALLEST_TEACHERS_CELL, sheet.longestLine() * TEACHERS_DIGIT);
        float width = Math.max(grid.legibleCell(), forTeacher ? forMarking : 0) * grid.columns();
        int number = drawn;
        for (Exercise puzzle : sheet.puzzles()) {
            width = Math.max(width, page.width(LABEL_POINTS, label(sheet, puzzle, ++number)));
        }
        return width;
    }

    /** Returns the room under it. */
    private Area heading(PdfCanvas canvas, Worksheet sheet) throws IOException {
        String stop = sheet.title().isEmpty() || endsInPunctuation(sheet.title()) ? " " : ". ";
        String title = (sheet.title() + stop).stripLeading();
        String legend = sheet.isChecking()
                ? ". The shaded " + (sheet.operation() == Operation.SUM ? "sums" : "products") + " are those that fail."
                : ", " + sheet.difficulty() + ". The shaded numbers were given.";
        return room.below(canvas.paragraph(HEADING_POINTS, room, title + "Order " + sheet.order() + legend) + 6);
    }

    static boolean endsInPunctuation(String title) {
        return title.matches(".*\\p{Punct}");
    }

    private void draw(Worksheet sheet, FigureGrid grid, Exercise puzzle, Area place, float cell) throws IOException {
        String label = label(sheet, puzzle, ++drawn);
        float labelLeft = Math.min(place.left() + grid.indent(cell), place.right() - page.width(LABEL_POINTS, label));
        page.text(LABEL_POINTS, labelLeft, place.top() + LABEL_HEIGHT - 6, label);
        grid.drawAnswer(puzzle, place.left(), place.top() + LABEL_HEIGHT, cell);
    }

    /** Such as "Puzzle 7: x = 5, total 15". */
    private static String label(Worksheet sheet, Exercise puzzle, int number) {
        List<String> facts = new ArrayList<>();
        sheet.letters(puzzle).forEach((letter, value) -> facts.add(letter + " = " + value));
        if (Boolean.FALSE.equals(puzzle.magic())) {
            facts.add("not magic");
        } else {
            facts.add((sheet.isChecking() ? "magic, " : "") + sheet.operation().result() + " " + sheet.total(puzzle));
        }
        return GridPainter.signed("Puzzle " + number + ": " + String.join(", ", facts));
    }
}
