package org.magicsquares.format.print;

import static org.magicsquares.format.print.PdfCanvas.MARGIN;

import java.io.IOException;
import java.util.List;
import org.magicsquares.algorithm.square.Words;

/** Pages that are handed out one at a time. Each has the title, lines for a name and a date, the rule and the seed. */
record WorksheetDesign(String title, String instructions, List<Section> sections) implements PageDesign {
    /** How far the title and the footer reach into the margin. */
    private static final float OVERHANG = 12;

    private static final int LONG_TITLE = 45;

    @Override
    public Area body(PdfCanvas page) {
        return new Area(MARGIN, MARGIN, page.width() - 2 * MARGIN, page.height() - 2 * MARGIN);
    }

    @Override
    public void open(PdfCanvas page) {
        // The puzzles start on the first page.
    }

    @Override
    public Area puzzleHeading(PdfCanvas page, int index, boolean startsSection) throws IOException {
        Section section = sections.get(index);
        String words = index == 0 ? (instructions + " " + section.instructions()).strip() : section.instructions();
        float y = page.paragraph(15, heading(page, title) + 2, section.title(), false) + 32;
        nameAndDate(page, y);
        y = page.paragraph(12, y + 12, words, false);
        y = page.paragraph(12, y + (words.isEmpty() ? 0 : 6), GridPainter.signed(section.rule()), false);
        return body(page).below(y + 10);
    }

    private void nameAndDate(PdfCanvas page, float baseline) throws IOException {
        float right = body(page).right();
        float date = right - 150;
        page.text(12, MARGIN, baseline, "Name");
        page.line(0.5f, MARGIN + 38, baseline + 2, date - 20, baseline + 2);
        page.text(12, date, baseline, "Date");
        page.line(0.5f, date + 32, baseline + 2, right, baseline + 2);
    }

    @Override
    public Area keyHeading(PdfCanvas page, boolean startsKey) throws IOException {
        String text = title + (AnswerKey.endsInPunctuation(title) ? " Answer key" : ": answer key");
        return body(page).below(heading(page, text) + 10);
    }

    private static float heading(PdfCanvas page, String text) throws IOException {
        return page.paragraph(text.length() > LONG_TITLE ? 16 : 22, MARGIN - OVERHANG, text, false);
    }

    @Override
    public void puzzleFooter(PdfCanvas page, Section section) throws IOException {
        String text = Words.format("Page %d, seed %d.", page.pageNumber(), section.seed());
        page.text(9, MARGIN, body(page).bottom() + OVERHANG, text);
    }

    @Override
    public void keyFooter(PdfCanvas page, Section section) throws IOException {
        puzzleFooter(page, section);
    }

    @Override
    public void close(PdfCanvas page) {
        // Loose pages need not come in pairs.
    }
}
