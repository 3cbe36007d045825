package org.magicsquares;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.PDFGraphicsStreamEngine;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** Where the ink is on a page of a PDF, read back from the file. Places are in points from the bottom left corner. */
public record PrintedPage(Rectangle2D paper, List<Words> words, List<Stroke> strokes, List<Rectangle2D> fills) {
    /** Text that was written in one go, and the box round the outlines of its glyphs. */
    public record Words(String text, float points, Rectangle2D ink) {}

    /** A line or the outline of a box, with its thickness. */
    public record Stroke(Rectangle2D ink, float thickness) {
        /** The bar of a large fraction is as thick as a grid's border, but much shorter. */
        boolean isBorder() {
            return thickness > 1.05 && Math.max(ink.getWidth(), ink.getHeight()) > 32 * thickness;
        }
    }

    public static List<PrintedPage> allOf(byte[] pdf) throws IOException {
        List<PrintedPage> pages = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            for (PDPage page : document.getPages()) {
                InkReader reader = new InkReader(page);
                reader.processPage(page);
                pages.add(reader.printed);
            }
        }
        return pages;
    }

    public String text() {
        return words.stream().map(Words::text).collect(Collectors.joining("\n"));
    }

    /** A circle is the only stroke that is as wide as it is tall, on a sheet with no boxes. */
    public List<Rectangle2D> circles() {
        return strokes.stream()
                .map(Stroke::ink)
                .filter(ink -> Math.abs(ink.getWidth() - ink.getHeight()) < 0.01)
                .toList();
    }

    /** Each grid has four borders, which are drawn together. */
    public List<Rectangle2D> grids() {
        List<Rectangle2D> borders =
                strokes.stream().filter(Stroke::isBorder).map(Stroke::ink).toList();
        return Lists.partition(borders, 4).stream()
                .map(sides -> sides.stream().reduce(Rectangle2D::createUnion).orElseThrow())
                .toList();
    }

    public void expectMargins(double left, double right, double topAndBottom) {
        Rectangle2D inside = new Rectangle2D.Double(
                left, topAndBottom, paper.getWidth() - left - right, paper.getHeight() - 2 * topAndBottom);
        assertThat(words).filteredOn(each -> !inside.contains(each.ink())).isEmpty();
        assertThat(Stream.concat(strokes.stream().map(Stroke::ink), fills.stream()))
                .filteredOn(ink -> !inside.contains(ink))
                .isEmpty();
    }

    /** No grid touches another, and no text touches other text, or any line or outline. */
    public void expectNothingToOverlap() {
        List<Rectangle2D> grids = grids();
        for (Rectangle2D grid : grids) {
            assertThat(grids).filteredOn(grid::intersects).hasSize(1);
        }
        for (Words each : words) {
            assertThat(words.stream().filter(other -> other.ink().intersects(each.ink())))
                    .containsExactly(each);
            assertThat(strokes.stream().filter(stroke -> crosses(stroke.ink(), each.ink())))
                    .as("the lines through %s", each)
                    .isEmpty();
        }
    }

    private static boolean crosses(Rectangle2D stroke, Rectangle2D text) {
        return stroke.intersects(text) && !stroke.contains(text);
    }

    public void expectTypeOfAtLeast(double points) {
        assertThat(words).filteredOn(each -> each.points() < points - 0.001).isEmpty();
    }

    private static final class InkReader extends PDFGraphicsStreamEngine {
        private final PrintedPage printed;
        private final Path2D path = new Path2D.Float();
        private final StringBuilder text = new StringBuilder();
        private float points;

        InkReader(PDPage page) {
            super(page);
            Rectangle2D paper = page.getMediaBox().toGeneralPath().getBounds2D();
            printed = new PrintedPage(paper, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        @Override
        protected void showGlyph(Matrix place, PDFont font, int code, Vector advance) throws IOException {
            assertThat(font.isEmbedded()).isTrue();
            Matrix scaled = Matrix.getScaleInstance(0.001f, 0.001f).multiply(place);
            path.append(
                    ((PDType0Font) font).getNormalizedPath(code).getPathIterator(scaled.createAffineTransform()),
                    false);
            text.append(font.toUnicode(code));
            points = place.getScalingFactorY();
        }

        @Override
        public void endText() {
            if (!text.isEmpty()) {
                printed.words.add(new Words(text.toString(), points, takePath()));
            }
            text.setLength(0);
        }

        private Rectangle2D takePath() {
            Rectangle2D bounds = path.getBounds2D();
            path.reset();
            return bounds;
        }

        @Override
        public void strokePath() {
            float thickness = transformWidth(getGraphicsState().getLineWidth());
            Rectangle2D line = takePath();
            line.setFrame(
                    line.getX() - thickness / 2,
                    line.getY() - thickness / 2,
                    line.getWidth() + thickness,
                    line.getHeight() + thickness);
            printed.strokes.add(new Stroke(line, thickness));
        }

        @Override
        public void fillPath(int windingRule) {
            printed.fills.add(takePath());
        }

        @Override
        public void appendRectangle(Point2D corner, Point2D second, Point2D opposite, Point2D fourth) {
            path.moveTo(corner.getX(), corner.getY());
            path.lineTo(opposite.getX(), opposite.getY());
        }

        @Override
        public void moveTo(float x, float y) {
            path.moveTo(x, y);
        }

        @Override
        public void lineTo(float x, float y) {
            path.lineTo(x, y);
        }

        @Override
        public Point2D getCurrentPoint() {
            return path.getCurrentPoint();
        }

        @Override
        public void endPath() {
            path.reset();
        }

        @Override
        public void closePath() {
            path.closePath();
        }

        @Override
        public void curveTo(float x1, float y1, float x2, float y2, float x3, float y3) {
            path.curveTo(x1, y1, x2, y2, x3, y3);
        }

        @Override
        public void fillAndStrokePath(int windingRule) {
            strokePath();
        }

        @Override
        public void drawImage(PDImage image) {
            throw new AssertionError("An image is not measured");
        }

        @Override
        public void clip(int windingRule) {
            throw new AssertionError("Clipping is not measured");
        }

        @Override
        public void shadingFill(COSName name) {
            throw new AssertionError("A gradient is not measured");
        }
    }
}
