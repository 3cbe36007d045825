package org.magicsquares.format.read.batch;

import java.util.ArrayList;
import java.util.List;
import org.magicsquares.format.read.row.Row;

/**
 * The rows that seem to hold one square.
 *
 * @param flat whether it is one row, which lists all the cells
 */
public record SquareRows(Row.Place place, List<Row> rows, boolean flat) {
    public static SquareRows of(List<Row> rows) {
        return new SquareRows(rows.get(0).place(), rows, false);
    }

    /** This block or, if empty columns divide it, the blocks that stand side by side in it. */
    List<SquareRows> sideBySide() {
        int width = rows.stream().mapToInt(Row::filledWidth).max().orElseThrow();
        List<SquareRows> blocks = new ArrayList<>();
        int left = 0;
        for (int column = 0; column <= width; column++) {
            int from = left;
            int to = column;
            if (rows.stream().allMatch(row -> row.isEmpty(to))) {
                if (to - from == 1) {
                    // A single column is a margin, or shows that the squares' own columns are spaced out.
                    return List.of(this);
                }
                List<Row> part = rows.stream()
                        .map(row -> row.slice(from, to))
                        .filter(row -> row.filledWidth() > 0)
                        .toList();
                if (!part.isEmpty()) {
                    blocks.add(new SquareRows(new Row.Place(part.get(0).place() + ", column", from + 1), part, false));
                }
                left = column + 1;
            }
        }
        return blocks.size() > 1 && rows.stream().allMatch(row -> row.words() == 0) ? blocks : List.of(this);
    }
}
