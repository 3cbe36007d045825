package org.magicsquares.format.print;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.util.stream.Collectors;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Words;

/** How each puzzle of a section is printed: a line with its number and its total, its grid, and any missing numbers. */
final class PuzzleFigure {
    /** The height of the line above the grid. */
    private static final float QUESTION_HEIGHT = 36;

    private static final float QUESTION_POINTS = 11;
    private static final float LARGEST_TOTAL = 17;
    private static final float TOTAL_BOX_WIDTH = 42;
    /** Between the puzzle's number and the word "Total", at the least. */
    private static final float WORD_GAP = 10;

    private final PdfCanvas page;
    private final Worksheet sheet;
    private final FigureGrid grid;
    private final Bank bank;

    PuzzleFigure(PdfCanvas page, Worksheet sheet) throws IOException {
        this.page = page;
        this.sheet = sheet;
        this.grid = new FigureGrid(page, sheet);
        this.bank = new Bank(page, sheet);
    }

    Worksheet sheet() {
        return sheet;
    }

    FigureGrid grid() {
        return grid;
    }

    /** @param width that of its place on the page, over which the missing numbers spread */
    float height(float cell, float width) {
        return QUESTION_HEIGHT + cell * grid.rows() + bank.height(width);
    }

    /** The largest cell with which it fits in a place. */
    float cellFor(Area place) {
        return Math.min(place.width() / grid.columns(), (place.height() - height(0, place.width())) / grid.rows());
    }

    /** Draws a puzzle at the top of its place, in the middle. */
    void draw(Exercise puzzle, int number, Area place, float cell) throws IOException {
        float width = cell * grid.columns();
        float left = place.centre() - width / 2;
        Area overGrid = new Area(left + grid.indent(cell), place.top(), width - grid.indent(cell), QUESTION_HEIGHT);
        questionLine(puzzle, number, overGrid, place);
        grid.drawPuzzle(puzzle, left, overGrid.bottom(), cell);
        bank.draw(puzzle, place.below(overGrid.bottom() + cell * grid.rows()));
    }

    /** The total is large, at the right, and a hidden one has a box. The line is wider than the grid only if it must be. */
    private void questionLine(Exercise puzzle, int number, Area overGrid, Area place) throws IOException {
        String question = question(puzzle, number);
        String total = sheet.total(puzzle);
        String label = Words.capitalised(sheet.operation().result());
        float totalLabel = page.width(QUESTION_POINTS, label + "  ");
        float words = page.width(QUESTION_POINTS, question) + WORD_GAP + totalLabel;
        float totalWidth = GridPainter.width(page, total);
        float preferred = Floats.constrainToRange(overGrid.width() / 3 / totalWidth, QUESTION_POINTS, LARGEST_TOTAL);
        float points = Math.min(preferred, (place.width() - words) / totalWidth);
        float totalRoom = sheet.totalsShown() ? points * totalWidth : TOTAL_BOX_WIDTH;

        float width = Math.max(overGrid.width(), words + totalRoom);
        float right = Math.min(overGrid.centre() + width / 2, place.right());
        float middle = overGrid.top() + QUESTION_HEIGHT / 2;
        page.text(QUESTION_POINTS, right - width, middle + 5, question);
        page.text(QUESTION_POINTS, right - totalRoom - totalLabel, middle + 5, label);
        if (sheet.totalsShown()) {
            // Small type stands on the baseline of the words beside it.
            float lowered = (LARGEST_TOTAL - points) * 0.35f;
            GridPainter.writeAt(page, total, right - totalRoom / 2, middle - 1 + lowered, points);
        } else {
            page.box(right - totalRoom, middle - 15, totalRoom, 27);
        }
    }

    private String question(Exercise puzzle, int number) {
        if (sheet.isChecking()) {
            return number + ".  yes / no";
        }
        String letters = sheet.letters(puzzle).keySet().stream()
                .map(letter -> ".  " + letter + " = ___")
                .collect(Collectors.joining());
        return letters.isEmpty() ? "Puzzle " + number : number + letters;
    }
}
