package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
            "textbar",
            '−',
            "textminus");
    /** The letters and marks that TeX's usual encoding lacks, by the encoding that has them. */
    private static final Map<String, Pattern> ENCODINGS = ImmutableMap.of(
            "LGR",
            Pattern.compile("\\p{IsGreek}+"),
            "T2A",
            Pattern.compile("\\p{IsCyrillic}+"),
            "T1",
            Pattern.compile("[ąĄęĘįĮųŲðÐþÞđĐŋŊ«»‹›„‚]+"));

    private TexWriter() {}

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
        String heading = escaped(title);
        StringBuilder packages = new StringBuilder();
        for (Map.Entry<String, Pattern> encoding : ENCODINGS.entrySet()) {
            if (encoding.getValue().matcher(title).find()) {
                packages.append(encoding.getKey()).append(',');
                heading = encoding.getValue()
                        .matcher(heading)
                        .replaceAll("{\\\\fontencoding{" + encoding.getKey() + "}\\\\selectfont $0}");
            }
        }
        String side = "r".repeat(grid.margin());
        return Words.format(
                        """
                %% %s
                \\documentclass{article}
                %s\\usepackage{graphicx}
                \\pagestyle{empty}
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
                        packages.isEmpty() ? "" : "\\usepackage[" + packages + "OT1]{fontenc}\n",
                        title.isEmpty() ? "" : "\\begin{center}\\Large\\relax " + heading + "\\end{center}\n",
                        side + "|" + "r|".repeat(grid.columns()) + side,
                        rule,
                        rows)
                .getBytes(UTF_8);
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
