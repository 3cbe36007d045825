package org.magicsquares.format.write;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.SvgGrid;

/** A numbered grid in black on white, with the path through its numbers if that is asked for. */
final class SvgWriter {

    private final SquareView view;
    private final Window window;
    private final StringWriter out = new StringWriter();
    private final int cell;

    private SvgWriter(SquareView view, int cell) {
        this.view = view;
        this.window = view.window();
        this.cell = cell;
    }

    static void write(SquareView view, OutputStream out) throws IOException {
        SvgGrid grid = new SvgGrid(view.text(), view.widestNumber());
        grid.write(
                view.page().title(),
                view.caption(),
                view.path() ? new SvgWriter(view, grid.cellSide()).path() : "",
                out);
    }

    /** Joins each number to the next. In a window, the line breaks where the next number is out of sight. */
    private String path() {
        long[] terms = view.termsInWindow();
        int[] inOrder = IntStream.range(0, terms.length)
                .boxed()
                .sorted(Comparator.comparingLong(k -> terms[k]))
                .mapToInt(k -> k)
                .toArray();
        out.write(
                "<path fill=\"none\" stroke=\"#c2410c\" stroke-opacity=\".7\" stroke-width=\"2\" stroke-linejoin=\"round\" d=\"");
        for (int k = 0; k < inOrder.length; k++) {
            boolean joined = k > 0 && (!view.windowed() || terms[inOrder[k]] == terms[inOrder[k - 1]] + 1);
            out.write((joined ? "L" : "M") + x(inOrder[k]) + " " + y(inOrder[k]));
        }
        out.write("\"/>\n");
        for (int end : new int[] {inOrder[0], inOrder[inOrder.length - 1]}) {
            if (terms[end] == 1 || terms[end] == view.terms()) {
                out.write(Words.format(
                        "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#fff\" stroke=\"#c2410c\" stroke-width=\"2\"/>\n",
                        x(end), y(end), cell * 2 / 5));
            }
        }
        return out.toString();
    }

    private int x(int index) {
        return index % window.width() * cell + cell / 2;
    }

    private int y(int index) {
        return index / window.width() * cell + cell / 2;
    }
}
