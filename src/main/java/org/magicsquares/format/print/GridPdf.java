package org.magicsquares.format.print;

/** One grid on one page, under its title. */
public final class GridPdf {
    private static final float LARGEST_CELL = 110;

    private GridPdf() {}

    public static byte[] write(TextGrid grid, PageSetup setup, String caption) {
        return PdfPage.document(setup.title().isEmpty() ? "Magic square" : setup.title(), (document, font) -> {
            try (PdfPage page = new PdfPage(document, font, setup.paper())) {
                float top = page.paragraph(24, PdfPage.MARGIN, setup.title(), true) + 28;
                float side = Math.min(
                        LARGEST_CELL,
                        Math.min(
                                (page.width() - 2 * PdfPage.MARGIN) / (grid.columns() + 2 * grid.margin()),
                                (page.height() - top - 2 * PdfPage.MARGIN) / (grid.rows() + grid.margin())));
                new PdfGrid(page, (page.width() - side * grid.columns()) / 2, top, side).draw(grid, cell -> null);
                page.paragraph(11, top + side * (grid.rows() + grid.margin()) + 10, PdfGrid.signed(caption), true);
            }
        });
    }
}
