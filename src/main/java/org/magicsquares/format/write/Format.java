package org.magicsquares.format.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import org.magicsquares.algorithm.square.Cube;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PlainTable;
import org.magicsquares.format.print.SinglePagePdf;
import org.magicsquares.format.print.SvgGrid;
import org.magicsquares.format.print.TexWriter;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.format.print.Typeface;

/** The forms of an answer. Of a list of them, the first that a client accepts is the one that it gets. */
public enum Format {
    JSON("application/json"),
    CSV("text/csv"),
    TXT("text/plain"),
    NPY("application/x-npy"),
    TEX("application/x-tex"),
    SVG("image/svg+xml"),
    PNG("image/png"),
    PDF("application/pdf"),
    ZIP("application/zip");

    /** Those that can write a square of integers. */
    public static final List<Format> OF_SQUARES = List.copyOf(EnumSet.range(JSON, PDF));

    /** Those that can write a cube. */
    public static final List<Format> OF_CUBES = List.of(JSON, CSV, TXT, NPY);

    /** Those that can write any grid, whatever it holds. The first is the usual one. */
    public static final List<Format> OF_ANY_GRID = List.of(PDF, SVG, TEX, CSV, TXT);

    private final String mediaType;

    Format(String mediaType) {
        this.mediaType = mediaType;
    }

    /** Its name as a parameter, and as a file's extension. */
    public String id() {
        return Words.id(this);
    }

    public String mediaType() {
        return mediaType;
    }

    /** The most rows, and the most columns, that one answer in this format shows. */
    public int longestSide() {
        return switch (this) {
            case PDF -> 40;
            case TEX -> 100;
            case SVG -> 200;
            case PNG -> 4_096;
            default -> Integer.MAX_VALUE;
        };
    }

    /** About how long the answer is, told without computing a cell. */
    public long estimatedBytes(long cells, Progression numbers, long terms) {
        int markupPerCell = switch (this) {
            case SVG -> 50;
            case PDF -> 20;
            case TEX -> 3;
            default -> 1;
        };
        return cells * (numbers.widest(terms) + markupPerCell);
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
                    .suggest(MessageCode.REASON_ALONE, Option.TITLE.to(), Option.FORMAT.to("pdf", "svg", "tex"));
        }
    }

    /** In one of {@link #OF_SQUARES}. */
    public void write(SquareView view, OutputStream out) throws IOException {
        switch (this) {
            case JSON -> JsonWriter.write(view, out);
            case CSV -> NumberWriter.writeSeparated(view, NumberWriter.Endings.LINES, out);
            case TXT -> NumberWriter.writeAligned(view, out);
            case NPY -> NpyWriter.write(view, out);
            case TEX -> out.write(TexWriter.write(view.text(), view.page().title(), view.caption()));
            case SVG -> SvgWriter.write(view, out);
            case PNG -> PngWriter.write(view, out);
            case PDF -> out.write(SinglePagePdf.write(view.text(), view.page(), view.caption()));
            default -> throw new IllegalArgumentException(this + " holds no square");
        }
    }

    /** A cube of 1..n³, in one of {@link #OF_CUBES}. */
    public void write(Cube cube, OutputStream out) throws IOException {
        CubeView view = new CubeView(cube);
        switch (this) {
            case JSON -> JsonWriter.write(view, out);
            case CSV -> NumberWriter.writeSeparated(view, NumberWriter.Endings.LINES, out);
            case TXT -> NumberWriter.writeAligned(view, out);
            case NPY -> NpyWriter.write(view, out);
            default -> throw new IllegalArgumentException(this + " holds no cube");
        }
    }

    /** In one of {@link #OF_ANY_GRID}. */
    public void write(TextGrid grid, PageSetup page, OutputStream out) throws IOException {
        String caption = "A grid of order " + grid.columns() + ".";
        switch (this) {
            case PDF -> out.write(SinglePagePdf.write(grid, page, ""));
            case SVG -> new SvgGrid(grid, 0).write(page.title(), caption, "", out);
            case TEX -> out.write(TexWriter.write(grid, page.title(), caption));
            case CSV -> out.write(PlainTable.csv(grid));
            case TXT -> out.write(PlainTable.aligned(grid));
            default -> throw new IllegalArgumentException(this + " holds only integers");
        }
    }

    /** What opening a document counts as, in nodes, however little it holds. */
    public long startingNodes() {
        return this == PDF ? 50_000 : 0;
    }
}
