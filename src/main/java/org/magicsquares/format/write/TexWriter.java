package org.magicsquares.format.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import org.magicsquares.algorithm.square.Words;

/** A whole LaTeX document with one table, which shrinks to the page if it must. */
final class TexWriter {

    private TexWriter() {}

    static void write(SquareView view, OutputStream out) throws IOException {
        StringBuilder rows = new StringBuilder();
        view.forEachStretch((cells, count, endsRow) -> {
            for (int k = 0; k < count; k++) {
                rows.append(cells[k]).append(endsRow && k == count - 1 ? " \\\\ \\hline\n" : " & ");
            }
        });
        out.write(Words.format("""
                %% %s
                \\documentclass{article}
                \\usepackage{graphicx}
                \\pagestyle{empty}
                \\renewcommand{\\arraystretch}{1.6}
                \\newsavebox{\\grid}
                \\begin{document}
                \\begin{lrbox}{\\grid}
                $\\begin{array}{|%s}
                \\hline
                %s\\end{array}$
                \\end{lrbox}
                \\ifdim\\wd\\grid>\\linewidth\\sbox{\\grid}{\\resizebox{\\linewidth}{!}{\\usebox{\\grid}}}\\fi
                \\ifdim\\ht\\grid>.45\\textheight\\sbox{\\grid}{\\resizebox{!}{.45\\textheight}{\\usebox{\\grid}}}\\fi
                \\centerline{\\usebox{\\grid}}
                \\end{document}
                """, view.caption(), "r|".repeat(view.window().width()), rows)
                .getBytes(US_ASCII));
    }
}
