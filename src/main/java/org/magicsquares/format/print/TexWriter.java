package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** A whole LaTeX document with one table, which shrinks to the page if it must. */
public final class TexWriter {
    private static final Map<Character, String> NAMED = Map.of(
            '\\',
            "textbackslash",
            '~',
            "textasciitilde",
            '^',
            "textasciicircum",
            '<',
            "textless",
            '>',
            "textgreater",
            '|',
            "textbar");
    /** In points: TeX measures nothing past 16,383. */
    private static final int WIDEST_TABLE = 16_000;

    private static final int DIGIT_WIDTH = 5;
    private static final int SIGN_WIDTH = 13;
    private static final int COLUMN_GAP = 11;

    private TexWriter() {}

    /** Refuses, by name, a character that LaTeX cannot set. */
    public static void requirePrintable(String text, Option option) {
        Typeface.require(text, option, TexCharacters::has);
    }

    /** Refuses a grid whose letters LaTeX cannot set, or which is too wide for it to shrink. */
    public static void requirePrintable(TextGrid grid) {
        requirePrintable(String.join("", grid.cells()), Option.NUMBERS);
        int width = width(grid.otherDiagonal());
        for (int k = 0; k < grid.columns() + grid.margin(); k++) {
            int column = k;
            width += IntStream.range(0, grid.rows() + grid.margin())
                    .map(row -> width(grid.at(row, column)))
                    .max()
                    .orElseThrow();
        }
        if (width > WIDEST_TABLE) {
            throw new Refusal(Refusal.Kind.TOO_MANY_CELLS, "The rows of this grid are too long for LaTeX to measure.")
                    .suggest(MessageCode.REASON_ALONE, Option.FORMAT.to("pdf", "svg"));
        }
    }

    public static byte[] write(TextGrid grid, String title, String comment) {
        StringBuilder rows = new StringBuilder();
        String rule = grid.margin() == 0 ? "\\hline" : "\\cline{2-" + (grid.columns() + 1) + "}";
        for (int row = 0; row < grid.rows(); row++) {
            rows.append(grid.margin() == 0 ? "" : " & ")
                    .append(cells(grid, row, "%s"))
                    .append(" \\\\ ")
                    .append(rule)
                    .append('\n');
        }
        if (grid.margin() > 0) {
            String bare = "\\multicolumn{1}{r}{%s}";
            rows.append(bare.formatted(maths(grid.otherDiagonal())))
                    .append(" & ")
                    .append(cells(grid, grid.rows(), bare))
                    .append('\n');
        }
        String heading = escaped(Typeface.visible(title));
        String side = "r".repeat(grid.margin());
        return Words.format(
                        """
                %% %s
                \\documentclass{article}
                \\usepackage{graphicx}
                %s\\pagestyle{empty}
                \\renewcommand{\\arraystretch}{1.6}
                \\newsavebox{\\grid}
                \\begin{document}
                %s\\begin{lrbox}{\\grid}
                $\\begin{array}{%s}
                %s
                %s\\end{array}$
                \\end{lrbox}
                \\ifdim\\wd\\grid>\\linewidth\\sbox{\\grid}{\\resizebox{\\linewidth}{!}{\\usebox{\\grid}}}\\fi
                \\ifdim\\ht\\grid>.45\\textheight\\sbox{\\grid}{\\resizebox{!}{.45\\textheight}{\\usebox{\\grid}}}\\fi
                \\centerline{\\usebox{\\grid}}
                \\end{document}
                """,
                        comment,
                        TexCharacters.preamble(heading + rows),
                        title.isEmpty() ? "" : "\\begin{center}\\Large\\relax " + heading + "\\end{center}\n",
                        side + "|" + "r|".repeat(grid.columns()) + side,
                        rule,
                        rows)
                .getBytes(UTF_8);
    }

    private static int width(String cell) {
        return COLUMN_GAP
                + cell.chars()
                        .map(c -> Character.isDigit(c) ? DIGIT_WIDTH : SIGN_WIDTH)
                        .sum();
    }

    private static String cells(TextGrid grid, int row, String form) {
        return IntStream.range(0, grid.columns() + grid.margin())
                .mapToObj(column -> form.formatted(maths(grid.at(row, column))))
                .collect(Collectors.joining(" & "));
    }

    private static String maths(String cell) {
        return cell.contains("/") ? cell.replaceAll("([\\d\\p{L}]+)/(\\d+)", "\\\\frac{$1}{$2}") : cell;
    }

    private static String escaped(String text) {
        return text.chars()
                .mapToObj(c -> NAMED.containsKey((char) c)
                        ? "\\" + NAMED.get((char) c) + "{}"
                        : c == '"' ? "''" : ("#$%&_{}".indexOf(c) >= 0 ? "\\" : "") + (char) c)
                .collect(Collectors.joining());
    }
}
