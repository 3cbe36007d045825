package org.magicsquares.format.read.layout;

import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.line.RowBuilder;
import org.magicsquares.format.read.lookahead.RowsAhead;

/** Makes one row from the cells of several. It has the place of the first, and the first of their faults. */
final class JoinedRows {

    private static final int PARTS_QUOTED = 40;

    private JoinedRows() {}

    /** The rows from one up to another. A row of several cells keeps the empty fields at its start, which may be blanks. */
    static Row inTurn(RowsAhead rows, int from, int to) {
        List<Row> parts = IntStream.range(from, to).mapToObj(rows::get).toList();
        return join(parts, cells -> cells.filled() > 1 ? 0 : cells.start());
    }

    /** The same row of each band. */
    static Row acrossBands(RowsAhead rows, int row, int bandHeight, int bands) {
        List<Row> parts = IntStream.range(0, bands)
                .mapToObj(band -> rows.get(band * bandHeight + row))
                .toList();
        return join(parts, Cells::start);
    }

    private static Row join(List<Row> parts, ToIntFunction<Cells> firstColumn) {
        Row first = parts.get(0);
        Cells cells = new Cells(first.width());
        for (Row part : parts) {
            cells.addFrom(
                    part.cells(),
                    firstColumn.applyAsInt(part.cells()),
                    part.cells().end());
        }
        String fault = parts.stream()
                .map(Row::fault)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        String typed = parts.stream().limit(PARTS_QUOTED).map(Row::text).collect(Collectors.joining("\n"));
        return new Row(first.place(), RowBuilder.shortened(typed), cells, null, fault, first.traits(), 0);
    }
}
