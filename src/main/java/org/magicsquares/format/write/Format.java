package org.magicsquares.format.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.GridPdf;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PlainTable;
import org.magicsquares.format.print.SvgGrid;
import org.magicsquares.format.print.TexWriter;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.print.Typeface;

/** The forms that a square is written in. The first that a client accepts is the one that it gets. */
public enum Format implements FileType {
    JSON("application/json", Integer.MAX_VALUE, 1, JsonWriter::write),
    CSV("text/csv", Integer.MAX_VALUE, 1, TextWriter::writeCsv),
    TXT("text/plain", Integer.MAX_VALUE, 1, TextWriter::writeAligned),
    NPY("application/x-npy", Integer.MAX_VALUE, 1, NpyWriter::write),
    TEX(
            "application/x-tex",
            100,
            3,
            (view, out) -> out.write(TexWriter.write(view.text(), view.page().title(), view.caption()))),
    SVG("image/svg+xml", 200, 50, SvgWriter::write),
    PNG("image/png", 4_096, 1, PngWriter::write),
    PDF("application/pdf", 40, 20, (view, out) -> out.write(GridPdf.write(view.text(), view.page(), view.caption())));

    /** Those that can write any grid, whatever it holds. The first is the usual one. */
    public static final List<Format> OF_ANY_GRID = List.of(PDF, SVG, TEX, CSV, TXT);

    private interface Writer {
        void write(SquareView view, OutputStream out) throws IOException;
    }

    private final String mediaType;
    private final int longestSide;
    private final int markupPerCell;
    private final Writer writer;

    Format(String mediaType, int longestSide, int markupPerCell, Writer writer) {
        this.mediaType = mediaType;
        this.longestSide = longestSide;
        this.markupPerCell = markupPerCell;
        this.writer = writer;
    }

    @Override
    public String id() {
        return Words.id(this);
    }

    @Override
    public String mediaType() {
        return mediaType;
    }

    /** The most rows, and the most columns, that one answer in this format shows. */
    public int longestSide() {
        return longestSide;
    }

    /** About how long the answer is, told without computing a cell. */
    public long estimatedBytes(Window window, Progression numbers, long terms) {
        return window.cells() * (numbers.widest(terms) + markupPerCell);
    }

    /** Refuses a title that this format has no place for, or cannot print. */
    public void requireFits(PageSetup page) {
        if (this == PDF) {
            Typeface.requirePrintable(page.title(), Option.TITLE);
        } else if (this == TEX) {
            TexWriter.requirePrintable(page.title(), Option.TITLE);
        } else if (this == SVG) {
            Typeface.requireText(page.title(), Option.TITLE);
        } else if (!page.title().isEmpty()) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "A title is printed only in PDF, SVG and TeX.")
                    .suggest(Option.TITLE.to(), Option.FORMAT.to("pdf", "svg", "tex"));
        }
    }

    public void write(SquareView view, OutputStream out) throws IOException {
        writer.write(view, out);
    }

    /** In one of {@link #OF_ANY_GRID}. */
    public void write(TextGrid grid, PageSetup page, OutputStream out) throws IOException {
        String caption = "A grid of order " + grid.columns() + ".";
        switch (this) {
            case PDF -> out.write(GridPdf.write(grid, page, ""));
            case SVG -> new SvgGrid(grid, 0).write(page.title(), caption, "", out);
            case TEX -> out.write(TexWriter.write(grid, page.title(), caption));
            case CSV -> out.write(PlainTable.csv(grid));
            case TXT -> out.write(PlainTable.aligned(grid));
            default -> throw new IllegalArgumentException(this + " holds only integers");
        }
    }

    @Override
    public long startingNodes() {
        return this == PDF ? 50_000 : 0;
    }
}
