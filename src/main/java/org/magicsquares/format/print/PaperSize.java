package org.magicsquares.format.print;

import org.apache.pdfbox.pdmodel.common.PDRectangle;

public enum PaperSize {
    A4("A4", PDRectangle.A4),
    LETTER("Letter", PDRectangle.LETTER),
    /** In inches: the usual size of a paperback that is printed on demand. */
    SIX_BY_NINE("6x9", new PDRectangle(6 * PdfCanvas.INCH, 9 * PdfCanvas.INCH));

    private final String label;
    private final float width;
    private final float height;

    PaperSize(String label, PDRectangle size) {
        this.label = label;
        this.width = size.getWidth();
        this.height = size.getHeight();
    }

    PDRectangle rectangle() {
        return new PDRectangle(width, height);
    }

    /** Its name for users, which in Java could not start with a digit. */
    @Override
    public String toString() {
        return label;
    }
}
