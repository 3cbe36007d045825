package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/**
 * The rows of a square, with nothing round them.
 *
 * @param notes what was set aside or assumed to get them
 */
record Layout(List<Row> rows, List<String> notes) {
    Layout(List<Row> rows) {
        this(rows, List.of());
    }

    /** The square whose cells are those of a row of n², from left to right. */
    static Layout folded(Row list) {
        int order = (int) Math.sqrt(list.cells().width());
        List<Row> rows = new ArrayList<>(order);
        for (int row = 0; row < order; row++) {
            rows.add(list.with(list.cells().slice(row * order, (row + 1) * order)));
        }
        return new Layout(rows);
    }

    int order() {
        return rows.size();
    }

    boolean has(CellType type) {
        for (int k = 0; k < rows.size(); k++) {
            if (rows.get(k).cells().has(type)) {
                return true;
            }
        }
        return false;
    }

    boolean marksBlanks() {
        return has(CellType.BLANK) || has(CellType.DASH) || has(CellType.LETTER);
    }

    boolean hasEmptyCells() {
        return has(CellType.EMPTY) || has(CellType.MERGED);
    }

    Layout noting(List<String> more) {
        return more.isEmpty()
                ? this
                : new Layout(rows, Stream.concat(notes.stream(), more.stream()).toList());
    }

    Grid grid() {
        List<NumberList> cells = new ArrayList<>(order());
        for (Row row : rows) {
            cells.add(row.cells().numbers());
        }
        return new Grid(cells);
    }

    Found.Square square(Place place, @Nullable String title) {
        boolean turned = rows.get(0).is(Row.Trait.BY_COLUMNS);
        Grid grid = turned ? Symmetry.TRANSPOSE.applyTo(grid()) : grid();
        Map<Integer, Linear> lettered = has(CellType.LETTER) || has(CellType.EXPRESSION) ? lettered(turned) : Map.of();
        return new Found.Square(place, title, grid, lettered, has(CellType.EXPRESSION), NumberHabits.notation(rows));
    }

    private Map<Integer, Linear> lettered(boolean turned) {
        int n = order();
        Map<Integer, Linear> lettered = new TreeMap<>();
        for (int k = 0; k < n * n; k++) {
            Linear value = rows.get(k / n).cells().form(k % n).expression();
            if (value != null) {
                lettered.put(turned ? Symmetry.TRANSPOSE.move(k, n) : k, value);
            }
        }
        return lettered;
    }
}
