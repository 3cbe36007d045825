package org.magicsquares.format.print;

import com.google.common.primitives.Floats;
import java.io.IOException;

/** How each puzzle of a section is printed: a line with its number and its total, its diagram, and any missing numbers. */
final class PuzzleBlock {
    /** The height of the line above the grid. */
    private static final float QUESTION_HEIGHT = 36;

    private static final float QUESTION_POINTS = 11;
    private static final float LARGEST_TOTAL = 17;
    private static final float TOTAL_BOX_WIDTH = 42;
    /** Between the puzzle's number and the word "Total", at the least. */
    private static final float WORD_GAP = 10;

    private final PdfCanvas page;
    private final Section section;
    private final Diagram diagram;
    private final float legibleCell;
    private final Bank bank;

    PuzzleBlock(PdfCanvas page, Section section) throws IOException {
        this.page = page;
        this.section = section;
        this.diagram = section.diagram();
        this.legibleCell = diagram.legibleCell(page);
        this.bank = new Bank(page, section);
    }

    Section section() {
        return section;
    }

    Diagram diagram() {
        return diagram;
    }

    int count() {
        return section.puzzles().size();
    }

    /** See {@link Diagram#legibleCell}. */
    float legibleCell() {
        return legibleCell;
    }

    /** @param width that of its place on the page, over which the missing numbers spread */
    float height(float cell, float width) {
        return QUESTION_HEIGHT + cell * diagram.rows() + bank.height(width);
    }

    /** The largest cell with which it fits in a place. */
    float cellFor(Area place) {
        return Math.min(
                place.width() / diagram.columns(), (place.height() - height(0, place.width())) / diagram.rows());
    }

    /**
     * Draws a puzzle at the top of its place, in the middle.
     *
     * @param puzzle its place in the section, from 0
     * @param number as it is printed, counted through all the sections
     */
    void draw(int puzzle, int number, Area place, float cell) throws IOException {
        Section.Caption caption = section.puzzles().get(puzzle);
        float width = cell * diagram.columns();
        float left = place.centre() - width / 2;
        float indent = diagram.indent(cell);
        Area overGrid = new Area(left + indent, place.top(), width - indent, QUESTION_HEIGHT);
        questionLine(caption, number, overGrid, place);
        diagram.drawPuzzle(page, puzzle, left, overGrid.bottom(), cell);
        bank.draw(caption.bank(), place.below(overGrid.bottom() + cell * diagram.rows()));
    }

    /** The total is large, at the right, and a hidden one has a box. The line is wider than the grid only if it must be. */
    private void questionLine(Section.Caption caption, int number, Area overGrid, Area place) throws IOException {
        String question = caption.prompt().isEmpty() ? "Puzzle " + number : number + caption.prompt();
        String total = caption.total();
        String label = section.labels().total();
        float totalLabel = page.width(QUESTION_POINTS, label + "  ");
        float words = page.width(QUESTION_POINTS, question) + WORD_GAP + totalLabel;
        float totalWidth = GridPainter.width(page, total);
        float preferred = Floats.constrainToRange(overGrid.width() / 3 / totalWidth, QUESTION_POINTS, LARGEST_TOTAL);
        float points = Math.min(preferred, (place.width() - words) / totalWidth);
        float totalRoom = caption.totalShown() ? points * totalWidth : TOTAL_BOX_WIDTH;

        float width = Math.max(overGrid.width(), words + totalRoom);
        float right = Math.min(overGrid.centre() + width / 2, place.right());
        float middle = overGrid.top() + QUESTION_HEIGHT / 2;
        page.text(QUESTION_POINTS, right - width, middle + 5, question);
        page.text(QUESTION_POINTS, right - totalRoom - totalLabel, middle + 5, label);
        if (caption.totalShown()) {
            // Small type stands on the baseline of the words beside it.
            float lowered = (LARGEST_TOTAL - points) * 0.35f;
            GridPainter.writeAt(page, total, right - totalRoom / 2, middle - 1 + lowered, points);
        } else {
            page.box(right - totalRoom, middle - 15, totalRoom, 27);
        }
    }
}
