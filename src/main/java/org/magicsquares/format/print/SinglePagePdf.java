package org.magicsquares.format.print;

/** One grid on one page, under its title. */
public final class SinglePagePdf {
    private static final float LARGEST_CELL = 110;

    private SinglePagePdf() {}

    public static byte[] write(TextGrid grid, PageSetup setup, String caption) {
        return PdfCanvas.document(setup.title().isEmpty() ? "Magic square" : setup.title(), setup.paper(), page -> {
            float top = page.paragraph(24, PdfCanvas.MARGIN, setup.title(), true) + 28;
            float side = Math.min(
                    LARGEST_CELL,
                    Math.min(
                            (page.width() - 2 * PdfCanvas.MARGIN) / (grid.columns() + 2 * grid.margin()),
                            (page.height() - top - 2 * PdfCanvas.MARGIN) / (grid.rows() + grid.margin())));
            new GridPainter(page, (page.width() - side * grid.columns()) / 2, top, side).draw(grid, cell -> null);
            page.paragraph(11, top + side * (grid.rows() + grid.margin()) + 10, GridPainter.signed(caption), true);
        });
    }
}
