package org.magicsquares.format.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.text.WordUtils;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/** A worksheet to print: pages of puzzles, then the answer key on pages of its own. */
public final class PdfWriter {

    public enum PaperSize {
        A4,
        LETTER
    }

    /** PDFBox's own font. Embedding it prints alike everywhere, and spares a search of the machine's fonts. */
    private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    private static final float MARGIN = 48;
    private static final float GAP = 18;
    private static final float LABEL = 18;
    private static final int RULE_LINE_LENGTH = 84;
    /** 13 mm: room for a child's two or three digits. */
    private static final float SMALLEST_PUZZLE_CELL = 37;

    private static final float SMALLEST_KEY_CELL = 24;
    private static final float LARGEST_CELL = 62;

    private final Worksheet sheet;
    private final PDDocument document;
    private final PDRectangle size;
    private final PDFont font;
    private final int widestNumber;

    private PdfWriter(Worksheet sheet, PDDocument document, PDRectangle size) throws IOException {
        this.sheet = sheet;
        this.document = document;
        this.size = size;
        this.font = PDType0Font.load(document, typeface(), true);
        this.widestNumber = sheet.numbers().widest((long) sheet.order() * sheet.order());
    }

    static TrueTypeFont typeface() throws IOException {
        TrueTypeFont typeface = new TTFParser().parseEmbedded(PDDocument.class.getResourceAsStream(FONT));
        // Looking for ligatures, which a worksheet does not need, would take most of the time.
        typeface.setEnableGsub(false);
        return typeface;
    }

    public static byte[] write(Worksheet sheet, PaperSize paper) {
        try (PDDocument document = new PDDocument()) {
            PdfWriter writer =
                    new PdfWriter(sheet, document, paper == PaperSize.A4 ? PDRectangle.A4 : PDRectangle.LETTER);
            writer.addPages(false);
            writer.addPages(true);
            document.getDocumentInformation().setTitle("Magic squares");
            // Left alone, the file's id comes from the clock, and two replicas would send different bytes.
            document.setDocumentId(sheet.seed());
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addPages(boolean key) throws IOException {
        int n = sheet.order();
        float smallest = n * Math.max(key ? SMALLEST_KEY_CELL : SMALLEST_PUZZLE_CELL, widestNumber * (key ? 6f : 10f));
        float width = size.getWidth() - 2 * MARGIN;
        int across = Math.max(1, Math.min(key ? 4 : 2, (int) ((width + GAP) / (smallest + GAP))));
        float pitch = (width + GAP) / across;
        int next = 0;
        while (next < sheet.puzzles().size()) {
            try (PdfPage page = new PdfPage(document, size)) {
                float top = heading(page, key);
                float room = size.getHeight() - MARGIN - top;
                int down =
                        Math.max(1, (int) (room / (Math.min(Math.max(smallest, pitch * 0.5f), width) + LABEL + GAP)));
                float side = Math.min(Math.min(pitch - GAP, room / down - LABEL - GAP), n * LARGEST_CELL);
                for (int place = 0;
                        place < across * down && next < sheet.puzzles().size();
                        place++) {
                    float x = MARGIN + place % across * pitch + (pitch - GAP - side) / 2;
                    grid(page, next++, key, x, top + place / across * (room / down) + LABEL, side);
                }
                page.text(
                        font,
                        9,
                        MARGIN,
                        size.getHeight() - MARGIN + 12,
                        Words.format(
                                "Order %d, %s, seed %d. Page %d.",
                                n, sheet.difficulty(), sheet.seed(), document.getNumberOfPages()));
            }
        }
    }

    /** Draws the top of a page, and returns where the grids may start. */
    private float heading(PdfPage page, boolean key) throws IOException {
        float y = MARGIN + 16;
        page.text(font, 22, MARGIN, y, key ? "Magic squares: answer key" : "Magic squares");
        if (key) {
            page.text(
                    font,
                    12,
                    MARGIN,
                    y + 22,
                    "Every line adds up to " + signed(sheet.magicConstant().toString())
                            + ". The shaded numbers were given.");
            return y + 36;
        }
        y += 34;
        float date = size.getWidth() - MARGIN - 150;
        page.text(font, 12, MARGIN, y, "Name");
        page.line(0.5f, MARGIN + 38, y + 2, date - 20, y + 2);
        page.text(font, 12, date, y, "Date");
        page.line(0.5f, date + 32, y + 2, size.getWidth() - MARGIN, y + 2);
        y += 12;
        for (String line : WordUtils.wrap(signed(sheet.rule()), RULE_LINE_LENGTH - widestNumber, "\n", false)
                .lines()
                .toList()) {
            y += 16;
            page.text(font, 12, MARGIN, y, line);
        }
        return y + 12;
    }

    private void grid(PdfPage page, int index, boolean key, float x, float y, float side) throws IOException {
        int n = sheet.order();
        Worksheet.Entry puzzle = sheet.puzzles().get(index);
        float cell = side / n;
        float fontSize = Math.min(cell * 0.45f, cell * 0.82f / PdfPage.width(font, 1, "0".repeat(widestNumber)));
        page.text(font, 11, x, y - 6, "Puzzle " + (index + 1));
        for (int k = 0; k < n * n; k++) {
            boolean given = !puzzle.square().isBlank(k);
            float left = x + k % n * cell;
            float top = y + k / n * cell;
            if (key && given) {
                page.shade(left, top, cell);
            }
            if (key || given) {
                String number = signed(Exact.text(puzzle.solution().number(k)));
                page.text(
                        font,
                        fontSize,
                        left + (cell - PdfPage.width(font, fontSize, number)) / 2,
                        top + cell / 2 + fontSize * 0.35f,
                        number);
            }
        }
        for (int k = 0; k <= n; k++) {
            float thickness = k % n == 0 ? 1.5f : 0.6f;
            page.line(thickness, x, y + k * cell, x + side, y + k * cell);
            page.line(thickness, x + k * cell, y, x + k * cell, y + side);
        }
    }

    /** With true minus signs, which a child does not overlook as easily as a hyphen. */
    private static String signed(String text) {
        return text.replace('-', '−');
    }
}
