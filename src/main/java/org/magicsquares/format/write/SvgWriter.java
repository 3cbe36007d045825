package org.magicsquares.format.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.SvgGrid;

/** A numbered grid in black on white, with the path through its numbers if that is asked for. */
final class SvgWriter {
    private SvgWriter() {}

    static void write(SquareView view, OutputStream out) throws IOException {
        SvgGrid grid = new SvgGrid(view.text(), view.widestNumber());
        grid.write(view.page().title(), view.caption(), view.path() ? path(view, grid) : "", out);
    }

    /** Joins each number to the next. In a window, the line breaks where the next number is out of sight. */
    private static String path(SquareView view, SvgGrid grid) {
        long[] terms = view.termsInWindow();
        List<Integer> inOrder = IntStream.range(0, terms.length)
                .boxed()
                .sorted(Comparator.comparingLong(k -> terms[k]))
                .toList();
        int width = view.window().width();
        StringBuilder svg = new StringBuilder(
                "<path fill=\"none\" stroke=\"#c2410c\" stroke-opacity=\".7\" stroke-width=\"2\" stroke-linejoin=\"round\" d=\"");
        for (int k = 0; k < inOrder.size(); k++) {
            int cell = inOrder.get(k);
            boolean joined = k > 0 && (!view.windowed() || terms[cell] == terms[inOrder.get(k - 1)] + 1);
            svg.append((joined ? "L" : "M") + grid.middle(cell % width) + " " + grid.middle(cell / width));
        }
        svg.append("\"/>\n");
        for (int end : List.of(inOrder.get(0), inOrder.get(inOrder.size() - 1))) {
            if (terms[end] == 1 || terms[end] == view.terms()) {
                svg.append(Words.format(
                        "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#fff\" stroke=\"#c2410c\" stroke-width=\"2\"/>\n",
                        grid.middle(end % width), grid.middle(end / width), grid.cellSide() * 2 / 5));
            }
        }
        return svg.toString();
    }
}
