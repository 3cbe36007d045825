package org.magicsquares.format.read.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.magicsquares.format.read.line.Line;
import org.magicsquares.format.read.line.Row;

/**
 * R fills "matrix(c(…))" column by column, unless it is told "byrow = TRUE". That may come on the statement's last line, so
 * the rows of such a statement are held back until it ends.
 */
final class RStatement {

    private static final Pattern FILLS_BY_COLUMNS =
            Pattern.compile("\\b(?:matrix|structure|array|cbind)\\((?:data ?= ?)?c\\(");

    private static final Pattern BY_ROWS = Pattern.compile("\\bbyrow ?= ?T");

    private static final int MOST_CODE_KEPT = 4_000;
    private static final int MOST_LINES_HELD = 4_000;

    /** The text round the lists of the present statement. */
    private final StringBuilder code = new StringBuilder();

    private List<Line> held = new ArrayList<>();

    void addCode(String text) {
        code.append(text);
    }

    /**
     * Takes what one line of text holds, and gives the lines that are ready.
     *
     * @param goesOn whether the statement goes on in the next line
     */
    List<Line> release(List<Line> lines, boolean goesOn) {
        held.addAll(lines);
        boolean byColumns =
                FILLS_BY_COLUMNS.matcher(code).find() && !BY_ROWS.matcher(code).find();
        if (byColumns && goesOn && held.size() < MOST_LINES_HELD) {
            return List.of();
        }
        List<Line> ready = held;
        if (byColumns) {
            ready.replaceAll(line -> line instanceof Row row ? row.with(Row.Trait.BY_COLUMNS) : line);
        }
        held = new ArrayList<>();
        code.setLength(goesOn ? Math.min(code.length(), MOST_CODE_KEPT) : 0);
        return ready;
    }
}
