package org.magicsquares.format.print;

import java.awt.Color;
import java.io.IOException;

/** The answers, from a new page. The sections run on from one another, a row of answers at a time. */
final class AnswerKey {
    static final Color SHADE = new Color(0xE0E0E0);
    static final String CLUES_ARE_SHADED = "The shaded numbers were given.";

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
    AnswerKey(PdfCanvas page, PageDesign design, boolean forTeacher, Section first) throws IOException {
        this.page = page;
        this.design = design;
        this.forTeacher = forTeacher;
        this.room = startPage(page, design, first, true);
    }

    private static Area startPage(PdfCanvas page, PageDesign design, Section section, boolean startsKey)
            throws IOException {
        page.turnPage();
        design.keyFooter(page, section);
        return design.keyHeading(page, startsKey);
    }

    /** A section's heading stays with its first row, and is repeated on each page that the section runs on to. */
    void add(PuzzleBlock block) throws IOException {
        Section section = block.section();
        Diagram diagram = block.diagram();
        int across = room.columnsOf(narrowestColumn(block), MOST_ACROSS);
        // An answer that stands alone in its row would grow to fill the page.
        boolean fillsItsColumn = forTeacher && across > 1;
        float largest = fillsItsColumn ? Float.MAX_VALUE : Math.max(LARGEST_BOOK_CELL, block.legibleCell());
        float cell = Math.min(largest, room.column(0, across).width() / diagram.columns());
        float rowHeight = LABEL_HEIGHT + cell * diagram.rows() + Area.GAP / 2;
        boolean needsHeading = true;
        for (int first = 0; first < block.count(); first += across) {
            Area forRow = needsHeading ? page.rehearse(scrap -> heading(scrap, section)) : room;
            if (rowHeight > forRow.height()) {
                room = startPage(page, design, section, false);
                needsHeading = true;
            }
            if (needsHeading) {
                room = heading(page, section);
                needsHeading = false;
            }
            for (int k = 0; k < across && first + k < block.count(); k++) {
                draw(section, first + k, room.column(k, across), cell);
            }
            room = room.below(room.top() + rowHeight);
        }
    }

    /** Wide enough for the diagram, and for the longest line above one. */
    private float narrowestColumn(PuzzleBlock block) throws IOException {
        float forMarking = Math.max(SMALLEST_TEACHERS_CELL, block.diagram().longestLine() * TEACHERS_DIGIT);
        float width = Math.max(block.legibleCell(), forTeacher ? forMarking : 0)
                * block.diagram().columns();
        int number = drawn;
        for (Section.Caption puzzle : block.section().puzzles()) {
            width = Math.max(width, page.width(LABEL_POINTS, label(puzzle, ++number)));
        }
        return width;
    }

    /** Returns the room under it. */
    private Area heading(PdfCanvas canvas, Section section) throws IOException {
        String stop = section.title().isEmpty() || endsInPunctuation(section.title()) ? " " : ". ";
        String title = (section.title() + stop).stripLeading();
        return room.below(
                canvas.paragraph(HEADING_POINTS, room, title + section.labels().legend()) + 6);
    }

    static boolean endsInPunctuation(String title) {
        return title.matches(".*\\p{Punct}");
    }

    private void draw(Section section, int puzzle, Area place, float cell) throws IOException {
        Diagram diagram = section.diagram();
        String label = label(section.puzzles().get(puzzle), ++drawn);
        float labelLeft =
                Math.min(place.left() + diagram.indent(cell), place.right() - page.width(LABEL_POINTS, label));
        page.text(LABEL_POINTS, labelLeft, place.top() + LABEL_HEIGHT - 6, label);
        diagram.drawAnswer(page, puzzle, place.left(), place.top() + LABEL_HEIGHT, cell);
    }

    /** Such as "Puzzle 7: x = 5, total 15". */
    private static String label(Section.Caption puzzle, int number) {
        return GridPainter.signed("Puzzle " + number + ": " + puzzle.answer());
    }
}
