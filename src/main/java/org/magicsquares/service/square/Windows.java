package org.magicsquares.service.square;

import com.google.common.primitives.Ints;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.Format;

/** Finds the part of a square that a request asks for. It refuses one that the format or the limits do not allow. */
final class Windows {

    /** A refusal offers a window that is quick to fetch, even where a larger one is allowed. */
    private static final long MOST_OFFERED_CELLS = 1_000_000;

    private Windows() {}

    static Window of(SquareRequest request, long maxCells) {
        Format format = request.format();
        format.requireFits(request.page());
        if (request.path() && format != Format.SVG) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "The path is drawn only in SVG.")
                    .suggest(MessageCode.DROP_PATH_OR_USE_SVG, Option.PATH.to(false), Option.FORMAT.to("svg"));
        }
        int n = request.choice().order();
        Span rows = Span.within(n, request.rows(), Option.ROWS);
        Span columns = Span.within(n, request.columns(), Option.COLUMNS);
        Window window = new Window(rows.first() - 1, columns.first() - 1, rows.length(), columns.length());
        String offered = offeredSpan(n, format, maxCells);
        if (Math.max(window.height(), window.width()) > format.longestSide()) {
            throw new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "The %s format shows at most %,d rows and columns.",
                            Words.id(format),
                            format.longestSide())
                    .suggest(
                            MessageCode.FORMAT_NEEDS_WINDOW,
                            Option.FORMAT.to(),
                            Option.ROWS.to(offered),
                            Option.COLUMNS.to(offered));
        }
        if (window.cells() > maxCells) {
            throw new Refusal(
                            Refusal.Kind.TOO_MANY_CELLS,
                            "That is %,d cells, and one answer holds at most %,d.",
                            window.cells(),
                            maxCells)
                    .suggest(MessageCode.USE_WINDOW, Option.ROWS.to(offered), Option.COLUMNS.to(offered));
        }
        return window;
    }

    /** Such as "1-200": the side of a square window that is allowed. */
    private static String offeredSpan(int order, Format format, long maxCells) {
        int sideWithinCells = (int) Math.sqrt((double) Math.min(maxCells, MOST_OFFERED_CELLS));
        return "1-" + Ints.min(order, format.longestSide(), sideWithinCells);
    }
}
