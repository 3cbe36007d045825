package org.magicsquares.format.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/** A numbered grid in black on white, with the path through its numbers if that is asked for. */
final class SvgWriter {

    private static final int FONT_SIZE = 20;
    private static final int DIGIT_WIDTH = 13;
    private static final int SMALLEST_CELL = 56;
    private static final int MARGIN = 2;

    private final SquareView view;
    private final Window window;
    private final Writer out;
    private final int cell;

    private SvgWriter(SquareView view, Writer out) {
        this.view = view;
        this.window = view.window();
        this.out = out;
        this.cell = Math.max(SMALLEST_CELL, (view.widestNumber() + 2) / 2 * 2 * DIGIT_WIDTH);
    }

    static void write(SquareView view, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        new SvgWriter(view, text).draw();
        text.flush();
    }

    private void draw() throws IOException {
        int width = window.width() * cell;
        int height = window.height() * cell;
        out.write(Words.format("""
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="%1$d" height="%2$d" viewBox="-%3$d -%3$d %1$d %2$d">
                <title>%4$s</title>
                <rect width="%5$d" height="%6$d" fill="#fff" stroke="#000" stroke-width="3"/>
                """, width + 2 * MARGIN, height + 2 * MARGIN, MARGIN, view.caption(), width, height));
        out.write("<path stroke=\"#000\" d=\"");
        for (int row = 1; row < window.height(); row++) {
            out.write("M0 " + row * cell + "h" + width);
        }
        for (int column = 1; column < window.width(); column++) {
            out.write("M" + column * cell + " 0v" + height);
        }
        out.write("\"/>\n");
        long[] terms = new long[(int) window.cells()];
        for (int row = 0; row < window.height(); row++) {
            view.square().fill(window.top() + row, window.left(), window.right(), terms, row * window.width());
        }
        if (view.path()) {
            drawPath(terms);
        }
        // The white outline keeps a number legible where the path runs under it.
        out.write(Words.format(
                "<g font-family=\"Helvetica, Arial, sans-serif\" font-size=\"%d\" text-anchor=\"middle\"%s>\n",
                FONT_SIZE,
                view.path()
                        ? " stroke=\"#fff\" stroke-width=\"5\" stroke-linejoin=\"round\" paint-order=\"stroke\""
                        : ""));
        for (int k = 0; k < terms.length; k++) {
            out.write("<text x=\"" + x(k) + "\" y=\"" + (y(k) + FONT_SIZE / 3) + "\">"
                    + view.numbers().term(terms[k]) + "</text>\n");
        }
        out.write("</g>\n</svg>\n");
    }

    /** Joins each number to the next. In a window, the line breaks where the next number is out of sight. */
    private void drawPath(long[] terms) throws IOException {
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
    }

    private int x(int index) {
        return index % window.width() * cell + cell / 2;
    }

    private int y(int index) {
        return index / window.width() * cell + cell / 2;
    }
}
