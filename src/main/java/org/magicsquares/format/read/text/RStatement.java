package org.magicsquares.format.read.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.Row;

/**
 * R fills "matrix(c(…))" column by column, unless it is told "byrow = TRUE". That may come on any line of the statement, so
 * the rows of such a statement are held back until it ends.
 */
final class RStatement {

    /** A call that is given a vector, as in "matrix(c(" and "matrix(nrow = 3, data = c(". */
    private static final Pattern FILLS_BY_COLUMNS =
            Pattern.compile("\\b(?:matrix|structure|array|cbind)\\([^()]*?\\bc\\(");

    /** The only argument of those that can be true is byrow, whether it is named in full, in part or not at all. */
    private static final Pattern BY_ROWS = Pattern.compile("\\b(?:T|TRUE|byrow ?= ?1)\\b");

    /** "t(matrix(…))". */
    private static final Pattern TRANSPOSED = Pattern.compile("\\bt\\( ?(?:matrix|structure|array|cbind)\\(");

    private static final int MOST_CODE_KEPT = 4_000;

    /** The text round the lists of the present statement. */
    private final StringBuilder code = new StringBuilder();

    private List<Line> held = new ArrayList<>();
    private long heldBytes;

    void addCode(String text) {
        if (code.length() < MOST_CODE_KEPT) {
            code.append(text, 0, Math.min(text.length(), MOST_CODE_KEPT)).append(' ');
        }
    }

    /**
     * Takes what one line of text holds, and gives the lines that are ready.
     *
     * @param goesOn whether the statement goes on in the next line
     */
    List<Line> release(List<Line> lines, boolean goesOn, Place place) {
        held.addAll(lines);
        boolean isRMatrix = FILLS_BY_COLUMNS.matcher(code).find();
        if (isRMatrix && goesOn) {
            heldBytes += lines.stream().mapToLong(Line::bytes).sum();
            ReadLimits.requireHeld(heldBytes, place);
            return List.of();
        }
        List<Line> ready = held;
        if (isRMatrix
                && BY_ROWS.matcher(code).find() == TRANSPOSED.matcher(code).find()) {
            ready.replaceAll(line -> line instanceof Row row ? row.with(Row.Trait.BY_COLUMNS) : line);
        }
        held = new ArrayList<>();
        heldBytes = 0;
        if (!goesOn) {
            code.setLength(0);
        }
        return ready;
    }
}
