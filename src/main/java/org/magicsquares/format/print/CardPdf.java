package org.magicsquares.format.print;

import java.awt.Color;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Position;

/** A square of order 4 as a card to give: the square, and a small picture of each kind of pattern in it. */
public final class CardPdf {
    private static final Color FRAME = new Color(0x3B3FB6);
    private static final Color HIGHLIGHT = new Color(0xFFE28A);
    private static final List<Color> COLOURS = Stream.of(0xF6A6B2, 0x8FC7F2, 0xA5DDA0, 0xFFD36B, 0xC9B3F0, 0x8FE0D8)
            .map(Color::new)
            .toList();
    private static final int ACROSS = 4;
    private static final float SIDE = 68;
    private static final float SMALL_SIDE = 19;

    /** Sets of cells, each of which has the total, and none of which overlap. */
    public record Picture(String caption, List<List<Position>> sets) {}

    private CardPdf() {}

    /**
     * @param isHighlighted takes a cell's index, row by row
     * @param subtitle to stand under the heading; empty for none
     */
    public static byte[] write(
            TextGrid square,
            IntPredicate isHighlighted,
            PageSetup setup,
            String subtitle,
            String message,
            List<Picture> pictures) {
        String title = setup.title().isEmpty() ? "Your own magic square" : setup.title();
        return PdfCanvas.document(title, setup.paper(), sheet -> {
            PdfCanvas page = sheet.atLeastAsWideAs(PaperSize.A4);
            frame(page);
            float underTitle = page.paragraph(headingPoints(page, title), PdfCanvas.MARGIN, title, true) + 6;
            float top = page.paragraph(16, underTitle, subtitle, true) + 16;
            new GridPainter(page, page.width() / 2 - 2 * SIDE, top, SIDE)
                    .draw(square, cell -> isHighlighted.test(cell) ? HIGHLIGHT : null);
            float y = page.paragraph(13, top + 4 * SIDE + 12, message, true) + 20;
            for (int k = 0; k < pictures.size(); k++) {
                int inRow = Math.min(ACROSS, pictures.size() - k / ACROSS * ACROSS);
                float centre = page.width() / 2 + (k % ACROSS - (inRow - 1) / 2f) * 112;
                picture(page, square, pictures.get(k), centre, y + k / ACROSS * (4 * SMALL_SIDE + 30));
            }
        });
    }

    /** The largest type that leaves room for the pictures on Letter paper, even if the words wrap into half-empty lines. */
    private static float headingPoints(PdfCanvas page, String title) throws IOException {
        float line = page.width() - 3 * PdfCanvas.MARGIN;
        if (page.width(30, title) <= 1.5f * line) {
            return 30;
        }
        return page.width(18, title) <= 2.5f * line ? 18 : 12;
    }

    private static void frame(PdfCanvas page) throws IOException {
        float[] insets = {26, 30, 33, 34};
        for (int k = 0; k < insets.length; k++) {
            page.fill(
                    k % 2 == 0 ? FRAME : Color.WHITE,
                    insets[k],
                    insets[k],
                    page.width() - 2 * insets[k],
                    page.height() - 2 * insets[k]);
        }
    }

    private static void picture(PdfCanvas page, TextGrid square, Picture picture, float centre, float top)
            throws IOException {
        Map<Integer, Color> colours = new HashMap<>();
        for (int k = 0; k < picture.sets().size(); k++) {
            for (Position cell : picture.sets().get(k)) {
                colours.put(cell.index(4), COLOURS.get(k % COLOURS.size()));
            }
        }
        new GridPainter(page, centre - 2 * SMALL_SIDE, top, SMALL_SIDE).draw(square, colours::get);
        page.centred(9.5f, centre, top + 4 * SMALL_SIDE + 14, picture.caption());
    }
}
