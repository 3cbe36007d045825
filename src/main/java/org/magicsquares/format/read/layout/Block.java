package org.magicsquares.format.read.layout;

import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.table.Faults;
import org.magicsquares.format.read.table.Labels;
import org.magicsquares.format.read.table.SquareFinder;
import org.magicsquares.format.read.table.SquareNotation;
import org.magicsquares.format.read.table.Table;

/** Rows that were meant for one square, and what they come to. */
public sealed interface Block {

    /** The name that stands beside its rows, if any. */
    @Nullable
    String name();

    /** @param square its cells, without labels or margins */
    record Square(Place place, @Nullable String name, Table square) implements Block {}

    /** @param cells with a blank for each that is no number, if their shape is square */
    record Fault(
            Place place,
            @Nullable String name,
            Refusal why,
            @Nullable Grid cells) implements Block {}

    /** A square that starts at the next row and is too large to hold. Its rows are still to be read. */
    record Large(@Nullable String name) implements Block {}

    /** Rows that are a square as they stand, or else a fault. */
    static Block ofBareRows(Place place, @Nullable String name, Table rows, Expected expected) {
        if (rows.any(row -> row.fault() != null || row.width() != rows.height())) {
            return new Fault(place, name, Faults.ofShape(rows), Faults.cells(rows));
        }
        try {
            return new Square(place, name, SquareNotation.settle(rows, expected));
        } catch (Refusal doubt) {
            return new Fault(place, name, doubt, Faults.cells(rows));
        }
    }

    /** Rows that may have labels and margins round their square. */
    static Block ofRowsWithMargins(Place place, Table rows, SquareFinder finder) {
        Table withTypos = Labels.withTyposAsCells(rows, finder.sheet());
        try {
            Table square = finder.require(withTypos);
            return new Square(place, Labels.name(square.rows()), square);
        } catch (Refusal why) {
            return new Fault(place, null, why, Faults.cells(withTypos));
        }
    }

    /** One row that lists all the cells. */
    static Block ofList(Row list, @Nullable String name, Expected expected) {
        return ofList(list.place(), list, name, expected);
    }

    static Block ofList(Place place, Row list, @Nullable String name, Expected expected) {
        Row cells = Table.isSquareNumber(list.width()) ? list : list.withLabelAsCell();
        if (Table.isSquareNumber(cells.width())) {
            return ofBareRows(place, name, Table.folded(cells), expected);
        }
        return new Fault(place, name, Faults.ofList(list), null);
    }
}
