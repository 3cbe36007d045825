package org.magicsquares.format.print;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.awt.Color;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.LetteredGrid;

/**
 * One puzzle as it is printed: a line with its number and its total, its grid, and any sums or missing numbers.
 *
 * @param key whether it is the answer
 */
record PuzzleFigure(Worksheet sheet, boolean key) {
    private static final Color SHADE = new Color(0xE0E0E0);
    /** 13 mm: room for a child's two or three digits. */
    private static final float SMALLEST_PUZZLE_CELL = 37;

    private static final float SMALLEST_KEY_CELL = 24;
    private static final float TOTAL_POINTS = 17;
    /** How much of a cell's side the box for a line's sum takes. */
    private static final float SUM_BOX = 0.76f;

    /** The height of the line above the grid. */
    float labelHeight() {
        return key ? 18 : 36;
    }

    /** In cells. A grid to check has its sums beside it, and a diagonal's at each lower corner. */
    int columns() {
        return sheet.order() + (sheet.isChecking() ? 2 : 0);
    }

    /** In cells, with what stands under the grid. */
    float rows() {
        int missing = hasBank()
                ? sheet.puzzles().stream()
                        .mapToInt(each -> each.missing().size())
                        .max()
                        .orElseThrow()
                : 0;
        return sheet.order()
                + (sheet.isChecking() ? 1 : 0)
                + IntMath.divide(missing, bankColumns(), RoundingMode.CEILING) * (float) sheet.order() / bankColumns();
    }

    float smallestCell() {
        float forDigits = sheet.notation().fractions() ? 0 : sheet.longestText() * (key ? 6f : 10f);
        return Math.max(forDigits, key ? SMALLEST_KEY_CELL : SMALLEST_PUZZLE_CELL);
    }

    private boolean hasBank() {
        return sheet.bank() && !key;
    }

    private int bankColumns() {
        return 2 * sheet.order();
    }

    void draw(PdfCanvas page, Exercise puzzle, int number, float x, float y, float cell) throws IOException {
        GridPainter grid = new GridPainter(page, x + (sheet.isChecking() ? cell : 0), y + labelHeight(), cell);
        if (key) {
            page.text(9, grid.x(), grid.y() - 6, GridPainter.signed(answerLine(puzzle, number)));
        } else {
            questionLine(page, puzzle, number, grid.x(), grid.y() - 18, x + columns() * cell - grid.x());
        }
        if (sheet.isChecking()) {
            grid.draw(sheet.question(puzzle), each -> null);
            sums(grid, puzzle);
        } else {
            IntPredicate isShaded = each -> key && puzzle.given().at(each) != null;
            grid.draw(key ? sheet.answer(puzzle) : sheet.question(puzzle), each -> isShaded.test(each) ? SHADE : null);
        }
        if (hasBank()) {
            bank(new GridPainter(page, grid.x(), grid.y() + sheet.order() * cell + 3, cell / 2), puzzle.missing());
        }
    }

    private String answerLine(Exercise puzzle, int number) {
        List<String> facts = new ArrayList<>();
        puzzle.letters()
                .forEach((letter, value) ->
                        facts.add(letter + " = " + sheet.notation().text(value)));
        facts.add(
                Boolean.FALSE.equals(puzzle.magic())
                        ? "not magic"
                        : (sheet.isChecking() ? "magic, total " : "total ")
                                + sheet.notation().text(puzzle.total()));
        return "Puzzle " + number + ": " + String.join(", ", facts);
    }

    /** The total is large, at the right, and a hidden one has a box. */
    private void questionLine(PdfCanvas page, Exercise puzzle, int number, float x, float middle, float width)
            throws IOException {
        String asked = sheet.isChecking()
                ? ".  yes / no"
                : puzzle.letters().keySet().stream()
                        .map(letter -> ".  " + letter + " = ___")
                        .collect(Collectors.joining());
        page.text(11, x, middle + 5, (asked.isEmpty() ? "Puzzle " : "") + number + asked);
        String total = sheet.notation().text(puzzle.total());
        GridPainter origin = new GridPainter(page, 0, 0, 0);
        float points = Math.min(TOTAL_POINTS, width / 3 / origin.width(total));
        float room = sheet.totalsShown() ? points * origin.width(total) : 42;
        page.text(11, x + width - room - page.width(11, "Total  "), middle + 5, "Total");
        if (sheet.totalsShown()) {
            new GridPainter(page, x + width - room / 2, middle - 1, 0).write(total, 0, 0, points);
        } else {
            page.box(x + width - room, middle - 15, room, 27);
        }
    }

    /** Empty boxes for the pupil. In the key they are filled, and those that are not the total are shaded. */
    private void sums(GridPainter grid, Exercise puzzle) throws IOException {
        int n = sheet.order();
        List<String> sums = TextGrid.withTotals(LetteredGrid.of(puzzle.shown()), sheet.notation())
                .totals();
        float side = SUM_BOX * grid.side();
        for (int line = 0; line < sums.size(); line++) {
            int row = Math.min(line, n);
            int column = line < n ? n : line <= 2 * n ? line - n : -1;
            float x = grid.x() + (column + 0.5f) * grid.side() - side / 2;
            float y = grid.y() + (row + 0.5f) * grid.side() - side / 2;
            if (key && !sums.get(line).equals(sheet.notation().text(puzzle.total()))) {
                grid.page().fill(SHADE, x, y, side, side);
            }
            grid.page().box(x, y, side, side);
            grid.write(
                    key ? sums.get(line) : "",
                    row,
                    column,
                    Math.min(side * 0.45f, side * 0.85f / grid.width(sums.get(line))));
        }
    }

    private void bank(GridPainter place, List<BigFraction> numbers) throws IOException {
        List<String> texts = Lists.transform(numbers, sheet.notation()::text);
        float points = place.side() * 0.55f;
        for (String text : texts) {
            points = Math.min(
                    points, place.side() * (text.contains("/") ? 0.5f : 0.75f) / Math.max(1, place.width(text)));
        }
        for (int k = 0; k < texts.size(); k++) {
            place.write(texts.get(k), k / bankColumns(), k % bankColumns(), points);
        }
    }
}
