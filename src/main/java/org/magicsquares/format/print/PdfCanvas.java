package org.magicsquares.format.print;

import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;

/** A PDF being drawn, a page at a time. Places are in points from the top left corner of the page. */
final class PdfCanvas {
    static final float MARGIN = 48;
    static final float INCH = 72;

    private static final float LINE_SPACING = 1.3f;
    private static final float BLACK = 0;

    /** PDF has no arcs. A Bézier curve is nearest to a quarter circle when its handles are this part of the radius. */
    private static final float HANDLE = 0.5523f;

    private final PDDocument document;
    private final PDFont font;
    private final PDRectangle size;

    private PDPageContentStream pen;
    private float thinnestLine;

    private PdfCanvas(PDDocument document, PDFont font, PDRectangle size, PDPageContentStream pen) {
        this.document = document;
        this.font = font;
        this.size = size;
        this.pen = pen;
    }

    /** A whole file. The drawing starts on its first page. */
    static byte[] document(String title, PaperSize paper, IOConsumer<PdfCanvas> drawing) {
        try (PDDocument document = new PDDocument()) {
            PdfCanvas canvas = new PdfCanvas(
                    document,
                    PDType0Font.load(document, Typeface.load(), true),
                    paper.rectangle(),
                    addPage(document, paper.rectangle()));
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
        pen = addPage(document, size);
    }

    private static PDPageContentStream addPage(PDDocument document, PDRectangle size) throws IOException {
        PDPage page = new PDPage(size);
        document.addPage(page);
        return new PDPageContentStream(document, page);
    }

    /** Draws on a page that is thrown away, to learn how much room the drawing takes. */
    <T> T rehearse(IOFunction<PdfCanvas, T> drawing) throws IOException {
        try (PDPageContentStream scrap = new PDPageContentStream(document, new PDPage(size))) {
            return drawing.apply(new PdfCanvas(document, font, size, scrap));
        }
    }

    /**
     * Shrinks all that is drawn next on this page, if the page is narrower than the drawing needs.
     *
     * @return the same page, in the drawing's own measure
     */
    PdfCanvas atLeastAsWideAs(PaperSize paper) throws IOException {
        float scale = width() / paper.rectangle().getWidth();
        if (scale >= 1) {
            return this;
        }
        pen.transform(Matrix.getScaleInstance(scale, scale));
        return new PdfCanvas(document, font, new PDRectangle(width() / scale, height() / scale), pen);
    }

    void drawNoLineThinnerThan(float thickness) {
        thinnestLine = thickness;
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
        float side = centred ? 1.5f * MARGIN : MARGIN;
        Area room = new Area(side, top, width() - 2 * side, height() - top);
        return centred ? centredParagraph(points, room, text) : paragraph(points, room, text);
    }

    /** Wraps words from the top of an area, and returns the last line's baseline. */
    float paragraph(float points, Area room, String text) throws IOException {
        return lines(points, room, text, (line, baseline) -> text(points, room.left(), baseline, line));
    }

    float centredParagraph(float points, Area room, String text) throws IOException {
        return lines(points, room, text, (line, baseline) -> centred(points, room.centre(), baseline, line));
    }

    private float lines(float points, Area room, String text, IOBiConsumer<String, Float> writer) throws IOException {
        float baseline = room.top();
        for (String line : wrapped(points, room.width(), text)) {
            baseline += points * LINE_SPACING;
            writer.accept(line, baseline);
        }
        return baseline;
    }

    /** Breaks at the last space that fits or, where there is none, inside the word. */
    private List<String> wrapped(float points, float room, String text) throws IOException {
        List<String> lines = new ArrayList<>();
        String rest = Typeface.visible(text);
        while (!rest.isEmpty()) {
            int fitting = charactersThatFit(points, room, rest);
            int space = rest.lastIndexOf(' ', fitting);
            int end = fitting < rest.length() && space > 0 ? space : fitting;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        }
        return lines;
    }

    private int charactersThatFit(float points, float room, String text) throws IOException {
        float used = 0;
        for (int k = 0; k < text.length(); k = text.offsetByCodePoints(k, 1)) {
            used += width(points, Character.toString(text.codePointAt(k)));
            if (used > room) {
                return k;
            }
        }
        return text.length();
    }

    void line(float thickness, float x1, float y1, float x2, float y2) throws IOException {
        pen.setLineWidth(Math.max(thickness, thinnestLine));
        pen.setLineCapStyle(2);
        pen.moveTo(x1, height() - y1);
        pen.lineTo(x2, height() - y2);
        pen.stroke();
    }

    void box(float x, float y, float width, float tall) throws IOException {
        pen.setLineWidth(Math.max(0.6f, thinnestLine));
        pen.addRect(x, height() - y - tall, width, tall);
        pen.stroke();
    }

    /** A rim, and a colour inside it. */
    void circle(float thickness, Color inside, float x, float y, float radius) throws IOException {
        float middle = height() - y;
        float handle = HANDLE * radius;
        pen.setLineWidth(Math.max(thickness, thinnestLine));
        fillWith(inside);
        pen.moveTo(x + radius, middle);
        pen.curveTo(x + radius, middle + handle, x + handle, middle + radius, x, middle + radius);
        pen.curveTo(x - handle, middle + radius, x - radius, middle + handle, x - radius, middle);
        pen.curveTo(x - radius, middle - handle, x - handle, middle - radius, x, middle - radius);
        pen.curveTo(x + handle, middle - radius, x + radius, middle - handle, x + radius, middle);
        pen.closeAndFillAndStroke();
        pen.setNonStrokingColor(BLACK);
    }

    void fill(Color colour, float x, float y, float width, float tall) throws IOException {
        fillWith(colour);
        pen.addRect(x, height() - y - tall, width, tall);
        pen.fill();
        pen.setNonStrokingColor(BLACK);
    }

    private void fillWith(Color colour) throws IOException {
        // A press prints a grey with its black ink alone, but may mix the same shade in RGB from all its inks.
        if (colour.getRed() == colour.getGreen() && colour.getGreen() == colour.getBlue()) {
            pen.setNonStrokingColor(colour.getRed() / 255f);
        } else {
            pen.setNonStrokingColor(colour);
        }
    }
}
