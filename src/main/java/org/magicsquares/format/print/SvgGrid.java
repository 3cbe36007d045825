package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.escape.Escaper;
import com.google.common.xml.XmlEscapers;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.magicsquares.algorithm.square.Words;

/** A grid in black on white, under its title. */
public final class SvgGrid {
    private static final int FONT_SIZE = 20;
    private static final int DIGIT_WIDTH = 13;
    private static final int SMALLEST_CELL = 56;
    private static final int BORDER = 2;
    private static final int TITLE_LINE = 28;
    private static final int NARROWEST_TITLE = 280;
    /** How much wider than the regular typeface a viewer's bold, or its emoji, may be. */
    private static final double TITLE_ALLOWANCE = 1.25;
    /** What a reader takes for one character, such as a flag or a letter with its accents. */
    private static final Pattern GRAPHEME = Pattern.compile("\\X");
    /** No line starts with a Japanese or Chinese stop or closing bracket. */
    private static final Pattern UNBROKEN = Pattern.compile("\\X[、。，！？」』）]{0,2}");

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

    /** The coordinate of the middle of a row or a column. */
    public int middle(int index) {
        return index * cell + cell / 2;
    }

    /** @param underlay markup to draw between the lines and the numbers; empty for none */
    public void write(String title, String description, String underlay, OutputStream bytes) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        int width = grid.columns() * cell;
        int height = grid.rows() * cell;
        int beside = BORDER + Math.max(grid.margin() * cell, title.isEmpty() ? 0 : (NARROWEST_TITLE - width) / 2);
        List<String> lines = wrapped(title, width + 2 * beside);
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

    /** Breaks at the last space that fits or, where there is none, between two graphemes. */
    private static List<String> wrapped(String title, int room) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String piece :
                UNBROKEN.matcher(title).results().map(MatchResult::group).toList()) {
            while (!piece.equals(" ") && titleWidth(line + piece) > room) {
                int end = line.contains(" ") ? line.lastIndexOf(' ') + 1 : line.length();
                lines.add(line.substring(0, end).strip());
                line = line.substring(end);
            }
            line += piece;
        }
        if (!line.isEmpty()) {
            lines.add(line);
        }
        return lines;
    }

    /** The typeface has the widths of Helvetica and Arial. What it lacks is taken to be square, as Japanese is. */
    private static double titleWidth(String text) {
        return FONT_SIZE
                * TITLE_ALLOWANCE
                * GRAPHEME.matcher(text)
                        .results()
                        .mapToDouble(grapheme -> Typeface.width(text.codePointAt(grapheme.start()))
                                .orElse(1))
                        .sum();
    }

    private String text(String text, int row, int column) {
        return text.isEmpty()
                ? ""
                : "<text x=\"" + middle(column) + "\" y=\"" + (middle(row) + FONT_SIZE / 3) + "\">" + text
                        + "</text>\n";
    }
}
