package org.magicsquares.format.write;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.magicsquares.algorithm.square.Window;

/**
 * A heat map, from dark blue for the smallest number in view to yellow for the largest. The image has no pixels of
 * its own: the encoder reads it from top to bottom, and each row of cells is computed as it is reached.
 */
final class PngWriter {

    /** A small square is enlarged by a whole factor, to about this many pixels. */
    private static final int COMFORTABLE_SIDE = 600;

    private static final int SHADES = 256;
    /** Evenly spaced colours that grow lighter, so that the map also reads in grey. */
    private static final int[] RAMP = {0x1B1464, 0x2C5AA0, 0x1F9E9A, 0x7CCB5E, 0xFFEB3B};

    private static final IndexColorModel PALETTE = new IndexColorModel(
            Byte.SIZE,
            SHADES,
            IntStream.range(0, SHADES).map(PngWriter::colour).toArray(),
            0,
            false,
            -1,
            DataBuffer.TYPE_BYTE);

    private PngWriter() {}

    static void write(SquareView view, OutputStream out) throws IOException {
        Window window = view.window();
        int zoom = Math.max(1, COMFORTABLE_SIDE / Math.max(window.width(), window.height()));
        WritableRaster raster = Raster.createWritableRaster(
                PALETTE.createCompatibleSampleModel(window.width() * zoom, window.height() * zoom),
                new Pixels(view, zoom),
                null);
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(new BufferedImage(PALETTE, raster, false, null), "png", stream);
        }
    }

    private static int colour(int shade) {
        double along = (double) shade * (RAMP.length - 1) / SHADES;
        int from = RAMP[(int) along];
        int to = RAMP[(int) along + 1];
        double part = along % 1;
        return IntStream.of(0, 8, 16)
                .map(bit -> (int) ((from >> bit & 0xFF) * (1 - part) + (to >> bit & 0xFF) * part) << bit)
                .sum();
    }

    private static final class Pixels extends DataBuffer {
        private final SquareView view;
        private final int zoom;
        private final long leastTerm;
        private final double shadesPerTerm;
        private final long[] terms;
        private int heldRow = -1;

        Pixels(SquareView view, int zoom) {
            super(TYPE_BYTE, (int) view.window().cells() * zoom * zoom);
            this.view = view;
            this.zoom = zoom;
            Window window = view.window();
            this.terms = new long[window.width()];
            LongSummaryStatistics range = new LongSummaryStatistics();
            if (window.cells() < (long) view.square().order() * view.square().order()) {
                for (int row = window.top(); row < window.bottom(); row++) {
                    view.square().fill(row, window.left(), window.right(), terms, 0);
                    Arrays.stream(terms).forEach(range);
                }
            } else {
                LongStream.of(1, view.terms()).forEach(range);
            }
            this.leastTerm = range.getMin();
            this.shadesPerTerm = (SHADES - 1.0) / Math.max(1, range.getMax() - leastTerm);
        }

        @Override
        public int getElem(int bank, int index) {
            int width = terms.length * zoom;
            int row = index / width / zoom;
            if (row != heldRow) {
                Window window = view.window();
                view.square().fill(window.top() + row, window.left(), window.right(), terms, 0);
                heldRow = row;
            }
            int shade = (int) Math.round((terms[index % width / zoom] - leastTerm) * shadesPerTerm);
            return view.numbers().increment() > 0 ? shade : SHADES - 1 - shade;
        }

        @Override
        public void setElem(int bank, int index, int value) {
            throw new UnsupportedOperationException("The image is computed");
        }
    }
}
