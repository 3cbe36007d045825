package org.magicsquares.format.print;

import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.IOConsumer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A PDF being drawn, a page at a time. Places are in points from the top left corner of the page. */
final class PdfCanvas {
    static final float MARGIN = 48;

    private final PDDocument document;
    private final PDFont font;
    private final PDRectangle size;

    private PDPageContentStream pen;

    private PdfCanvas(PDDocument document, PaperSize paper) throws IOException {
        this.document = document;
        this.font = PDType0Font.load(document, Typeface.load(), true);
        this.size = paper == PaperSize.A4 ? PDRectangle.A4 : PDRectangle.LETTER;
        this.pen = addPage();
    }

    /** A whole file. The drawing starts on its first page. */
    static byte[] document(String title, PaperSize paper, IOConsumer<PdfCanvas> drawing) {
        try (PDDocument document = new PDDocument()) {
            PdfCanvas canvas = new PdfCanvas(document, paper);
            drawing.accept(canvas);
            canvas.pen.close();
            document.getDocumentInformation().setTitle(title);
            // Left alone, the file's id comes from the clock, and two replicas would send different bytes.
            document.setDocumentId((long) title.hashCode());
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void turnPage() throws IOException {
        pen.close();
        pen = addPage();
    }

    private PDPageContentStream addPage() throws IOException {
        PDPage page = new PDPage(size);
        document.addPage(page);
        return new PDPageContentStream(document, page);
    }

    int pageNumber() {
        return document.getNumberOfPages();
    }

    float width() {
        return size.getWidth();
    }

    float height() {
        return size.getHeight();
    }

    float width(float points, String text) throws IOException {
        return font.getStringWidth(Typeface.visible(text)) * points / 1000;
    }

    void text(float points, float x, float baseline, String text) throws IOException {
        pen.beginText();
        pen.setFont(font, points);
        pen.newLineAtOffset(x, height() - baseline);
        pen.showText(Typeface.visible(text));
        pen.endText();
    }

    void centred(float points, float x, float baseline, String text) throws IOException {
        text(points, x - width(points, text) / 2, baseline, text);
    }

    /** Wraps words between the margins, and returns the last line's baseline. */
    float paragraph(float points, float top, String text, boolean centred) throws IOException {
        float baseline = top;
        String rest = Typeface.visible(text);
        while (!rest.isEmpty()) {
            int end = rest.length();
            while (width(points, rest.substring(0, end)) > width() - 2 * MARGIN - (centred ? MARGIN : 0)) {
                end = rest.lastIndexOf(' ', end - 1) > 0 ? rest.lastIndexOf(' ', end - 1) : end - 1;
            }
            String line = rest.substring(0, end);
            baseline += points * 1.3f;
            text(points, centred ? (width() - width(points, line)) / 2 : MARGIN, baseline, line);
            rest = rest.substring(end).stripLeading();
        }
        return baseline;
    }

    void line(float thickness, float x1, float y1, float x2, float y2) throws IOException {
        pen.setLineWidth(thickness);
        pen.setLineCapStyle(2);
        pen.moveTo(x1, height() - y1);
        pen.lineTo(x2, height() - y2);
        pen.stroke();
    }

    void box(float x, float y, float width, float tall) throws IOException {
        pen.setLineWidth(0.6f);
        pen.addRect(x, height() - y - tall, width, tall);
        pen.stroke();
    }

    void fill(Color colour, float x, float y, float width, float tall) throws IOException {
        pen.setNonStrokingColor(colour);
        pen.addRect(x, height() - y - tall, width, tall);
        pen.fill();
        pen.setNonStrokingColor(Color.BLACK);
    }
}
