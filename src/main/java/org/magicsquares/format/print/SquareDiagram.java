package org.magicsquares.format.print;

import java.io.IOException;
import java.util.List;
import org.magicsquares.algorithm.puzzle.Exercise;

/** Draws the grids of a worksheet, as puzzles or as answers. A grid to check has a box for the sum of each line. */
record SquareDiagram(Worksheet sheet) implements Diagram {

    /** How much of a cell's side the box for a line's sum takes. */
    private static final float SUM_BOX = 0.76f;

    private static final int BANK_CHARACTERS_PER_COLUMN = 5;

    @Override
    public float legibleCell(PdfCanvas page) throws IOException {
        float side = 0;
        for (Exercise puzzle : sheet.puzzles()) {
            side = Math.max(
                    side, GridPainter.legibleSide(page, sheet.question(puzzle).cells()));
            side = Math.max(
                    side, GridPainter.legibleSide(page, sheet.answer(puzzle).cells()));
            if (sheet.isChecking()) {
                side = Math.max(side, GridPainter.legibleSide(page, sheet.sums(puzzle)) / SUM_BOX);
            }
        }
        return side;
    }

    /** Fractions are stacked, and so need no width. */
    @Override
    public int longestLine() {
        return sheet.notation().fractions() ? 0 : sheet.longestText();
    }

    /** A grid to check has its sums beside it, and a diagonal's at each lower corner. */
    @Override
    public float columns() {
        return sheet.order() + (sheet.isChecking() ? 2 : 0);
    }

    @Override
    public float rows() {
        return sheet.order() + (sheet.isChecking() ? 1 : 0);
    }

    @Override
    public int charactersInBankLine() {
        return BANK_CHARACTERS_PER_COLUMN * sheet.order();
    }

    @Override
    public float indent(float cell) {
        return sheet.isChecking() ? cell : 0;
    }

    @Override
    public void drawPuzzle(PdfCanvas page, int index, float left, float top, float cell) throws IOException {
        Exercise puzzle = sheet.puzzles().get(index);
        GridPainter grid = new GridPainter(page, left + indent(cell), top, cell);
        grid.draw(sheet.question(puzzle), each -> null);
        if (sheet.isChecking()) {
            sums(grid, puzzle, false);
        }
    }

    /** The clues are shaded or, in a grid to check, the sums that are not the total. */
    @Override
    public void drawAnswer(PdfCanvas page, int index, float left, float top, float cell) throws IOException {
        Exercise puzzle = sheet.puzzles().get(index);
        GridPainter grid = new GridPainter(page, left + indent(cell), top, cell);
        TextGrid question = sheet.question(puzzle);
        if (sheet.isChecking()) {
            grid.draw(question, each -> null);
            sums(grid, puzzle, true);
        } else {
            grid.draw(sheet.answer(puzzle), each -> question.cells().get(each).isEmpty() ? null : AnswerKey.SHADE);
        }
    }

    private void sums(GridPainter grid, Exercise puzzle, boolean filled) throws IOException {
        int n = sheet.order();
        PdfCanvas page = grid.page();
        List<String> sums = sheet.sums(puzzle);
        float side = SUM_BOX * grid.side();
        for (int line = 0; line < sums.size(); line++) {
            String sum = sums.get(line);
            int row = Math.min(line, n);
            int column = columnOfSum(line);
            float x = grid.x() + (column + 0.5f) * grid.side() - side / 2;
            float y = grid.y() + (row + 0.5f) * grid.side() - side / 2;
            if (filled && !sum.equals(sheet.total(puzzle))) {
                page.fill(AnswerKey.SHADE, x, y, side, side);
            }
            page.box(x, y, side, side);
            if (filled) {
                grid.write(sum, row, column, Math.min(side * 0.45f, side * 0.85f / GridPainter.width(page, sum)));
            }
        }
    }

    /** The lines are the rows, the columns, the diagonal from the top left, and the other diagonal. */
    private int columnOfSum(int line) {
        int n = sheet.order();
        if (line < n) {
            return n;
        }
        return line <= 2 * n ? line - n : -1;
    }
}
