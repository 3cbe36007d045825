package org.magicsquares.format.print;

import java.awt.Color;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.magicsquares.algorithm.square.Exercise;
import org.magicsquares.algorithm.square.Words;

/** A worksheet to print: pages of puzzles, then the answer key on pages of its own. */
public final class WorksheetPdf {
    private static final float MARGIN = PdfPage.MARGIN;
    private static final float GAP = 18;
    private static final float LABEL = 18;
    private static final Color GIVEN = new Color(0xE6E6E6);
    /** 13 mm: room for a child's two or three digits. */
    private static final float SMALLEST_PUZZLE_CELL = 37;

    private static final float SMALLEST_KEY_CELL = 24;
    private static final float LARGEST_CELL = 62;

    private final Worksheet sheet;
    private final PaperSize paper;
    private final String title;
    private final String instructions;
    private final boolean checking;

    private WorksheetPdf(Worksheet sheet, PageSetup setup, String instructions) {
        this.sheet = sheet;
        this.paper = setup.paper();
        this.checking = sheet.puzzles().get(0).magic() != null;
        this.title = !setup.title().isEmpty() ? setup.title() : checking ? "Is it magic?" : "Magic squares";
        this.instructions = instructions;
    }

    /** @param instructions the teacher's own, which come before the rule; empty for none */
    public static byte[] write(Worksheet sheet, PageSetup setup, String instructions, boolean withKey) {
        WorksheetPdf writer = new WorksheetPdf(sheet, setup, instructions);
        return PdfPage.document(writer.title, (document, font) -> {
            writer.addPages(document, font, false);
            if (withKey) {
                writer.addPages(document, font, true);
            }
        });
    }

    private void addPages(PDDocument document, PDFont font, boolean key) throws IOException {
        int n = sheet.order();
        int widest = sheet.puzzles().stream()
                .mapToInt(each ->
                        TextGrid.of(each.solution(), Map.of(), sheet.notation()).longestText())
                .max()
                .orElseThrow();
        float smallest = n
                * Math.max(
                        key ? SMALLEST_KEY_CELL : SMALLEST_PUZZLE_CELL,
                        sheet.notation().fractions() ? 0 : widest * (key ? 6f : 10f));
        int next = 0;
        while (next < sheet.puzzles().size()) {
            try (PdfPage page = new PdfPage(document, font, paper)) {
                float width = page.width() - 2 * MARGIN;
                int across = Math.max(1, Math.min(key ? 3 : 2, (int) ((width + GAP) / (smallest + GAP))));
                float pitch = (width + GAP) / across;
                float top = heading(page, key);
                float room = page.height() - MARGIN - top;
                int down =
                        Math.max(1, (int) (room / (Math.min(Math.max(smallest, pitch * 0.5f), width) + LABEL + GAP)));
                float side = Math.min(Math.min(pitch - GAP, room / down - LABEL - GAP), n * LARGEST_CELL);
                for (int place = 0;
                        place < across * down && next < sheet.puzzles().size();
                        place++) {
                    float x = MARGIN + place % across * pitch + (pitch - GAP - side) / 2;
                    puzzle(new PdfGrid(page, x, top + place / across * (room / down) + LABEL, side / n), next++, key);
                }
                page.text(
                        9,
                        MARGIN,
                        page.height() - MARGIN + 12,
                        Words.format(
                                "Order %d, %s, seed %d. Page %d.",
                                n, sheet.difficulty(), sheet.seed(), document.getNumberOfPages()));
            }
        }
    }

    /** Draws the top of a page, and returns where the grids may start. */
    private float heading(PdfPage page, boolean key) throws IOException {
        float y = page.paragraph(
                title.length() > 45 ? 16 : 22,
                MARGIN - 12,
                key ? title + (title.matches(".*\\p{Punct}") ? " Answer key" : ": answer key") : title,
                false);
        if (key) {
            return page.paragraph(
                            12,
                            y + 6,
                            checking
                                    ? "Where a grid is not magic, the shaded numbers have been put right."
                                    : "The shaded numbers were given.",
                            false)
                    + 14;
        }
        y += 34;
        float date = page.width() - MARGIN - 150;
        page.text(12, MARGIN, y, "Name");
        page.line(0.5f, MARGIN + 38, y + 2, date - 20, y + 2);
        page.text(12, date, y, "Date");
        page.line(0.5f, date + 32, y + 2, page.width() - MARGIN, y + 2);
        y = page.paragraph(12, y + 12, instructions, false);
        return page.paragraph(12, y + (instructions.isEmpty() ? 0 : 6), PdfGrid.signed(sheet.rule()), false) + 12;
    }

    private void puzzle(PdfGrid place, int index, boolean key) throws IOException {
        Exercise puzzle = sheet.puzzles().get(index);
        String total = "total " + sheet.notation().text(puzzle.total());
        List<String> facts = new ArrayList<>();
        puzzle.letters()
                .forEach((letter, value) ->
                        facts.add(letter + " = " + (key ? sheet.notation().text(value) : "____")));
        facts.add(key || sheet.totalsShown() ? total : "");
        facts.add(!checking ? "" : !key ? "yes / no" : Boolean.TRUE.equals(puzzle.magic()) ? "magic" : "not magic");
        facts.removeIf(String::isEmpty);
        String label = "Puzzle " + (index + 1) + (facts.isEmpty() ? "" : ": " + String.join(", ", facts));
        place.page().text(key ? 9 : 11, place.x(), place.y() - 6, PdfGrid.signed(label));
        IntPredicate shaded = cell -> checking
                ? !puzzle.solution().number(cell).equals(puzzle.shown().at(cell))
                : !puzzle.shown().isBlank(cell) || puzzle.expressions().containsKey(cell);
        place.draw(
                key
                        ? TextGrid.of(puzzle.solution(), Map.of(), sheet.notation())
                        : TextGrid.of(puzzle.shown(), puzzle.expressions(), sheet.notation()),
                cell -> key && shaded.test(cell) ? GIVEN : null);
    }
}
