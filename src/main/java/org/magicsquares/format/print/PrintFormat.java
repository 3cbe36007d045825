package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The forms that any grid can be written in, whatever it holds. */
public enum PrintFormat {
    PDF,
    SVG,
    TEX,
    CSV,
    TXT;

    public void write(TextGrid grid, PageSetup page, OutputStream out) throws IOException {
        switch (this) {
            case PDF -> out.write(GridPdf.write(grid, page, ""));
            case SVG -> new SvgGrid(grid, 0).write(page.title(), "A grid of order " + grid.columns() + ".", "", out);
            case TEX -> out.write(TexWriter.write(grid, page.title(), "A grid of order " + grid.columns() + "."));
            default -> out.write(lines(grid).getBytes(UTF_8));
        }
    }

    private String lines(TextGrid grid) {
        int width = Math.max(1, grid.longestText());
        StringBuilder text = new StringBuilder();
        for (int k = 0; k < grid.rows() + grid.margin(); k++) {
            int row = k;
            Stream<String> cells =
                    IntStream.range(0, grid.columns() + grid.margin()).mapToObj(column -> grid.at(row, column));
            text.append(
                            this == CSV
                                    ? cells.collect(Collectors.joining(","))
                                    : cells.map(cell -> Strings.padStart(cell.isEmpty() ? "?" : cell, width, ' '))
                                            .collect(Collectors.joining(" ")))
                    .append('\n');
        }
        return text.toString();
    }
}
