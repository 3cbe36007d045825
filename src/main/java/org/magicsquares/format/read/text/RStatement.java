package org.magicsquares.format.read.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellType;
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

    /** "nrow = 3" or "ncol = 3". */
    private static final Pattern SIDE = Pattern.compile("\\bn(?:row|col) ?= ?(\\d{1,6}+)\\b");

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
        if (isRMatrix) {
            finishMatrix(ready, place);
        }
        held = new ArrayList<>();
        heldBytes = 0;
        if (!goesOn) {
            code.setLength(0);
        }
        return ready;
    }

    private void finishMatrix(List<Line> lines, Place place) {
        if (code.indexOf("dimnames") >= 0) {
            lines.removeIf(line -> line instanceof Row names && names.cells().hasOnly(CellType.LETTER));
        }
        requireSquareShape(lines, place);
        // Filling by rows and transposing each undo R's usual order, so both together restore it.
        boolean endsUpByColumns =
                BY_ROWS.matcher(code).find() == TRANSPOSED.matcher(code).find();
        if (endsUpByColumns) {
            lines.replaceAll(line -> line instanceof Row row ? row.with(Row.Trait.BY_COLUMNS) : line);
        }
    }

    /** Sixteen cells with "nrow = 2" are two rows of eight. */
    private void requireSquareShape(List<Line> lines, Place place) {
        long cells = lines.stream()
                .mapToLong(line -> line instanceof Row row && !row.isLone() ? row.filled() : 0)
                .sum();
        Matcher side = SIDE.matcher(code);
        while (side.find()) {
            long length = Long.parseLong(side.group(1));
            if (length * length != cells && Math.sqrt(cells) % 1 == 0) {
                throw place.unreadable(
                        "with %s, the matrix of %,d cells is not square.", Words.quote(side.group()), cells);
            }
        }
    }

    /** Whether its text so far has an apostrophe, which may open a quotation round a list. */
    boolean hasApostrophe() {
        return code.indexOf("'") >= 0;
    }
}
