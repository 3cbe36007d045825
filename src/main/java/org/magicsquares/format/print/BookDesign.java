package org.magicsquares.format.print;

import static org.magicsquares.format.print.PdfCanvas.INCH;

import java.io.IOException;
import java.util.List;
import org.magicsquares.algorithm.square.Words;

/**
 * The inside of a bound book. Odd pages are right-hand pages, so their wide margin is on the left, and their number on
 * the right. The title page has a blank back, and the puzzles start on page 3.
 */
record BookDesign(String title, String instructions, List<Section> sections) implements PageDesign {
    /** At the spine. Printers on demand ask for this much in a book of up to 700 pages. */
    private static final float INNER_MARGIN = 0.75f * INCH;
    /** At the three edges that are trimmed. */
    private static final float OUTER_MARGIN = 0.5f * INCH;
    /** Keeps the thickness of a grid's border, and the tail of a letter, out of the margins. */
    private static final float INSET = 2;
    /** A thinner line may break up on such a printer's press. */
    private static final float THINNEST_LINE = 0.75f;

    private static final float FOOTER_HEIGHT = 12;
    private static final float FOOTER_POINTS = 9;
    private static final int LONG_TITLE = 45;

    @Override
    public Area body(PdfCanvas page) {
        return new Area(
                (isRightHand(page) ? INNER_MARGIN : OUTER_MARGIN) + INSET,
                OUTER_MARGIN + INSET,
                page.width() - INNER_MARGIN - OUTER_MARGIN - 2 * INSET,
                page.height() - 2 * (OUTER_MARGIN + INSET) - FOOTER_HEIGHT);
    }

    private static boolean isRightHand(PdfCanvas page) {
        return page.pageNumber() % 2 == 1;
    }

    @Override
    public void open(PdfCanvas page) throws IOException {
        page.drawNoLineThinnerThan(THINNEST_LINE);
        Area body = body(page);
        int puzzles = sections.stream().mapToInt(each -> each.puzzles().size()).sum();
        float y = body.top() + body.height() / 5;
        y = page.centredParagraph(title.length() > LONG_TITLE ? 20 : 30, body.below(y), title) + 24;
        page.line(1, body.centre() - INCH / 2, y, body.centre() + INCH / 2, y);
        y = page.centredParagraph(14, body.below(y + 12), Words.count(puzzles, "puzzle"));
        page.centredParagraph(11, body.below(y + 36), instructions);
        page.turnPage();
        page.turnPage();
    }

    /** The rule is on every page, since a reader opens a puzzle book anywhere. */
    @Override
    public Area puzzleHeading(PdfCanvas page, int index, boolean startsSection) throws IOException {
        Section section = sections.get(index);
        Area body = body(page);
        String name = section.title().isEmpty() ? section.labels().kind() : section.title();
        float y = page.paragraph(startsSection ? 18 : 12, body, name) + 4;
        if (startsSection && !section.instructions().isEmpty()) {
            y = page.paragraph(10, body.below(y), section.instructions()) + 4;
        }
        y = page.paragraph(10, body.below(y), GridPainter.signed(section.rule()));
        return body.below(y + 8);
    }

    @Override
    public Area keyHeading(PdfCanvas page, boolean startsKey) throws IOException {
        Area body = body(page);
        return startsKey ? body.below(page.paragraph(18, body, "Answers") + 8) : body;
    }

    @Override
    public void puzzleFooter(PdfCanvas page, Section section) throws IOException {
        footer(page, section.labels().kind());
    }

    @Override
    public void keyFooter(PdfCanvas page, Section section) throws IOException {
        footer(page, "Answers");
    }

    /** The page's number at the outer edge, and what the page holds in the middle. */
    private void footer(PdfCanvas page, String contents) throws IOException {
        Area body = body(page);
        float baseline = body.bottom() + FOOTER_HEIGHT;
        String number = String.valueOf(page.pageNumber());
        float x = isRightHand(page) ? body.right() - page.width(FOOTER_POINTS, number) : body.left();
        page.centred(FOOTER_POINTS, body.centre(), baseline, contents);
        page.text(FOOTER_POINTS, x, baseline, number);
    }

    /** Every leaf has two sides. */
    @Override
    public void close(PdfCanvas page) throws IOException {
        if (isRightHand(page)) {
            page.turnPage();
        }
    }
}
