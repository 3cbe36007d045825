package org.magicsquares.format.print;

import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.magicsquares.algorithm.square.Words;

public enum PaperSize implements Words.Spelled {
    A4("A4", PDRectangle.A4),
    LETTER("Letter", PDRectangle.LETTER),
    /** In inches: the usual size of a paperback that is printed on demand. */
    SIX_BY_NINE("6x9", new PDRectangle(6 * PdfCanvas.INCH, 9 * PdfCanvas.INCH));

    private final String spelling;
    private final float width;
    private final float height;

    PaperSize(String spelling, PDRectangle size) {
        this.spelling = spelling;
        this.width = size.getWidth();
        this.height = size.getHeight();
    }

    PDRectangle rectangle() {
        return new PDRectangle(width, height);
    }

    @Override
    public String spelling() {
        return spelling;
    }
}
