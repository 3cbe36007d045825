package org.magicsquares.format.write;

import java.io.Closeable;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;

/** One page being drawn, measured in points from its top left corner. */
final class PdfPage implements Closeable {

    private final PDPageContentStream pen;
    private final float height;

    PdfPage(PDDocument document, PDRectangle size) throws IOException {
        PDPage page = new PDPage(size);
        document.addPage(page);
        this.pen = new PDPageContentStream(document, page);
        this.height = size.getHeight();
    }

    static float width(PDFont font, float size, String text) throws IOException {
        return font.getStringWidth(text) * size / 1000;
    }

    void text(PDFont font, float size, float x, float baseline, String text) throws IOException {
        pen.beginText();
        pen.setFont(font, size);
        pen.newLineAtOffset(x, height - baseline);
        pen.showText(text);
        pen.endText();
    }

    void line(float thickness, float x1, float y1, float x2, float y2) throws IOException {
        pen.setLineWidth(thickness);
        pen.setLineCapStyle(2);
        pen.moveTo(x1, height - y1);
        pen.lineTo(x2, height - y2);
        pen.stroke();
    }

    void shade(float x, float y, float side) throws IOException {
        pen.setNonStrokingColor(0.9f);
        pen.addRect(x, height - y - side, side, side);
        pen.fill();
        pen.setNonStrokingColor(0f);
    }

    @Override
    public void close() throws IOException {
        pen.close();
    }
}
