package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.escape.Escaper;
import com.google.common.xml.XmlEscapers;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.commons.text.WordUtils;
import org.magicsquares.algorithm.square.Words;

/** A grid in black on white, under its title. */
public final class SvgGrid {
    private static final int FONT_SIZE = 20;
    private static final int DIGIT_WIDTH = 13;
    private static final int SMALLEST_CELL = 56;
    private static final int BORDER = 2;
    private static final int TITLE_LINE = 28;
    private static final int TITLE_LETTER = 14;

    private final TextGrid grid;
    private final int cell;

    /** @param longest the most characters that a cell must have room for */
    public SvgGrid(TextGrid grid, int longest) {
        this.grid = grid;
        this.cell = Math.max(SMALLEST_CELL, (Math.max(longest, grid.longestText()) + 2) / 2 * 2 * DIGIT_WIDTH);
    }

    public int cellSide() {
        return cell;
    }

    /** @param underlay markup to draw between the lines and the numbers; empty for none */
    public void write(String title, String description, String underlay, OutputStream bytes) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        int width = grid.columns() * cell;
        int height = grid.rows() * cell;
        int beside = BORDER + Math.max(grid.margin() * cell, title.isEmpty() ? 0 : (20 * TITLE_LETTER - width) / 2);
        List<String> lines = WordUtils.wrap(title, (width + 2 * beside) / TITLE_LETTER, "\n", true)
                .lines()
                .toList();
        int above = BORDER + (lines.isEmpty() ? 0 : lines.size() * TITLE_LINE + 12);
        Escaper xml = XmlEscapers.xmlContentEscaper();
        out.write(Words.format(
                """
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="%1$d" height="%2$d" viewBox="-%3$d -%4$d %1$d %2$d">
                <title>%5$s</title>
                <rect width="%6$d" height="%7$d" fill="#fff" stroke="#000" stroke-width="3"/>
                <path stroke="#000" d=\"""",
                width + 2 * beside,
                height + above + BORDER + grid.margin() * cell,
                beside,
                above,
                xml.escape(title.isEmpty() ? description : title),
                width,
                height));
        for (int row = 1; row < grid.rows(); row++) {
            out.write("M0 " + row * cell + "h" + width);
        }
        for (int column = 1; column < grid.columns(); column++) {
            out.write("M" + column * cell + " 0v" + height);
        }
        out.write("\"/>\n" + underlay);
        // The white outline keeps a number legible where a path runs under it.
        out.write(Words.format(
                "<g font-family=\"Helvetica, Arial, sans-serif\" font-size=\"%d\" text-anchor=\"middle\"%s>\n",
                FONT_SIZE,
                underlay.isEmpty()
                        ? ""
                        : " stroke=\"#fff\" stroke-width=\"5\" stroke-linejoin=\"round\" paint-order=\"stroke\""));
        for (int k = 0; k < lines.size(); k++) {
            out.write("<text x=\"" + width / 2 + "\" y=\"" + ((k + 1) * TITLE_LINE - above - 4)
                    + "\" font-weight=\"bold\">" + xml.escape(lines.get(k)) + "</text>\n");
        }
        for (int row = 0; row < grid.rows() + grid.margin(); row++) {
            for (int column = 0; column < grid.columns() + grid.margin(); column++) {
                out.write(text(grid.at(row, column), row, column));
            }
        }
        out.write(text(grid.otherDiagonal(), grid.rows(), -1) + "</g>\n</svg>\n");
        out.flush();
    }

    private String text(String text, int row, int column) {
        return text.isEmpty()
                ? ""
                : "<text x=\"" + (column * cell + cell / 2) + "\" y=\"" + (row * cell + cell / 2 + FONT_SIZE / 3)
                        + "\">" + text + "</text>\n";
    }
}
