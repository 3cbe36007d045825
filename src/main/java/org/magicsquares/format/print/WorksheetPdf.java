package org.magicsquares.format.print;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.List;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.square.Words;

/** A worksheet or a book to print: each section's puzzles, then the answer key on pages of its own. */
public final class WorksheetPdf {
    private static final float MARGIN = PdfCanvas.MARGIN;
    private static final float GAP = 18;
    private static final float LARGEST_CELL = 62;
    private static final float KEY_HEADING = 26;

    private final PdfCanvas page;
    private final String title;
    /** How many puzzles, and then how many answers, have been drawn. */
    private int drawn;

    private WorksheetPdf(PdfCanvas page, String title) {
        this.page = page;
        this.title = title;
    }

    /** @param instructions the teacher's own, which come before the first rule; empty for none */
    public static byte[] write(List<Worksheet> sections, PageSetup setup, String instructions, boolean withKey) {
        String title = !setup.title().isEmpty()
                ? setup.title()
                : sections.stream().allMatch(Worksheet::isChecking) ? "Is it magic?" : "Magic squares";
        return PdfCanvas.document(title, setup.paper(), page -> {
            WorksheetPdf writer = new WorksheetPdf(page, title);
            for (Worksheet section : sections) {
                writer.addPuzzles(
                        section,
                        writer.drawn == 0
                                ? (instructions + " " + section.instructions()).strip()
                                : section.instructions());
            }
            if (withKey) {
                writer.addKey(sections);
            }
        });
    }

    /** One or two puzzles fill their page. */
    private void addPuzzles(Worksheet sheet, String instructions) throws IOException {
        PuzzleFigure figure = new PuzzleFigure(sheet, false);
        int count = sheet.puzzles().size();
        Iterator<Exercise> puzzles = sheet.puzzles().iterator();
        while (puzzles.hasNext()) {
            if (drawn > 0) {
                page.turnPage();
            }
            float width = page.width() - 2 * MARGIN;
            int across = count <= 2 ? 1 : across(figure, width, 2);
            float pitch = (width + GAP) / across;
            float top = puzzleHeading(sheet, instructions);
            float room = page.height() - MARGIN - top;
            float least = Math.min(
                    Math.max(figure.smallestCell(), pitch * 0.45f / figure.columns()), width / figure.columns());
            int down = Ints.constrainToRange(
                    (int) (room / (least * figure.rows() + figure.labelHeight() + GAP)), 1, count <= 2 ? count : 3);
            down = count == 2 ? 2 : Math.min(down, IntMath.divide(count, across, RoundingMode.CEILING));
            float cell = Math.min(
                    (pitch - GAP) / figure.columns(), (room / down - figure.labelHeight() - GAP) / figure.rows());
            cell = count <= 2 ? cell : Math.min(cell, LARGEST_CELL);
            for (int place = 0; place < across * down && puzzles.hasNext(); place++) {
                float x = MARGIN + place % across * pitch + (pitch - GAP - cell * figure.columns()) / 2;
                figure.draw(page, puzzles.next(), ++drawn, x, top + place / across * (room / down), cell);
            }
            footer(sheet);
        }
    }

    private static int across(PuzzleFigure figure, float width, int most) {
        return Ints.constrainToRange((int) ((width + GAP) / (figure.smallestCell() * figure.columns() + GAP)), 1, most);
    }

    /** Draws the top of a page, and returns where the grids may start. */
    private float puzzleHeading(Worksheet sheet, String instructions) throws IOException {
        float y = page.paragraph(15, heading(title) + 2, sheet.title(), false) + 32;
        float date = page.width() - MARGIN - 150;
        page.text(12, MARGIN, y, "Name");
        page.line(0.5f, MARGIN + 38, y + 2, date - 20, y + 2);
        page.text(12, date, y, "Date");
        page.line(0.5f, date + 32, y + 2, page.width() - MARGIN, y + 2);
        y = page.paragraph(12, y + 12, instructions, false);
        return page.paragraph(12, y + (instructions.isEmpty() ? 0 : 6), GridPainter.signed(sheet.rule()), false) + 10;
    }

    private float heading(String text) throws IOException {
        return page.paragraph(text.length() > 45 ? 16 : 22, MARGIN - 12, text, false);
    }

    /** The sections run on from one another, a row of answers at a time. */
    private void addKey(List<Worksheet> sections) throws IOException {
        drawn = 0;
        float y = startKeyPage(sections.get(0));
        float width = page.width() - 2 * MARGIN;
        for (Worksheet sheet : sections) {
            PuzzleFigure figure = new PuzzleFigure(sheet, true);
            int across = across(figure, width, 4);
            float pitch = (width + GAP) / across;
            float cell = (pitch - GAP) / figure.columns();
            boolean headed = false;
            for (List<Exercise> row : Lists.partition(sheet.puzzles(), across)) {
                float height = figure.labelHeight() + cell * figure.rows() + GAP / 2;
                if (y + height + (headed ? 0 : 2 * KEY_HEADING) > page.height() - MARGIN) {
                    y = startKeyPage(sheet);
                    headed = false;
                }
                y = headed ? y : page.paragraph(11, y, sectionKey(sheet), false) + 6;
                headed = true;
                for (int k = 0; k < row.size(); k++) {
                    figure.draw(page, row.get(k), ++drawn, MARGIN + k * pitch, y, cell);
                }
                y += height;
            }
        }
    }

    private float startKeyPage(Worksheet sheet) throws IOException {
        page.turnPage();
        footer(sheet);
        return heading(title + (title.matches(".*\\p{Punct}") ? " Answer key" : ": answer key")) + 10;
    }

    private static String sectionKey(Worksheet sheet) {
        return (sheet.title().isEmpty() ? "" : sheet.title() + ". ") + "Order " + sheet.order()
                + (sheet.isChecking()
                        ? ". The shaded sums are those that fail."
                        : ", " + sheet.difficulty() + ". The shaded numbers were given.");
    }

    private void footer(Worksheet sheet) throws IOException {
        page.text(
                9,
                MARGIN,
                page.height() - MARGIN + 12,
                Words.format("Page %d, seed %d.", page.pageNumber(), sheet.seed()));
    }
}
