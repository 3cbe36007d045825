package org.magicsquares.format.read.block;

import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.Row;

/** Makes each block's square or fault into a {@link Found}, holds it to the order and the limits, and hands it over. */
public final class Findings {
    /** A larger square is not kept for the sake of the remarks that may follow it. */
    private static final int LARGEST_KEPT = 200;

    private final Expected expected;
    private final ReadLimits limits;
    private final ReadMeter meter;
    private final Notes notes;
    private final IOConsumer<Found> receiver;
    private @Nullable Layout previous;
    private int count;

    public Findings(Expected expected, ReadLimits limits, ReadMeter meter, Notes notes, IOConsumer<Found> receiver) {
        this.expected = expected;
        this.limits = limits;
        this.meter = meter;
        this.notes = notes;
        this.receiver = receiver;
    }

    public int count() {
        return count;
    }

    /** The last block's square, if it had one. */
    @Nullable
    Layout previous() {
        return previous;
    }

    void addSquare(Place place, @Nullable String title, Layout layout) throws IOException {
        if (layout.order() > limits.heldOrder()) {
            addLarge(LargeGrid.of(layout), title);
        } else if (expected.order() != null && !expected.hasOrder(layout.order())) {
            add(new Found.Fault(place, title, otherOrder(layout.order()), layout.grid()));
        } else {
            layout.notes().forEach(notes::add);
            if (layout.rows().get(0).is(Row.Trait.BY_COLUMNS)) {
                notes.add("Filled the grid column by column, as R does.");
            }
            add(layout.square(place, title));
        }
        previous = layout.order() <= LARGEST_KEPT ? layout : null;
    }

    /** A square that is written as one row. */
    void addList(Place place, @Nullable String title, Row list) throws IOException {
        Row cells = FlatLists.isSquare(list.cells().width()) ? list : list.withLabelAsCell();
        if (FlatLists.isSquare(cells.cells().width())) {
            addRows(place, title, Layout.folded(cells).rows());
        } else if (list.fault() != null) {
            addFault(place, title, Faults.spoilt(list), null);
        } else {
            String count = Words.count(list.cells().width(), "number");
            addFault(place, title, list.place().unreadable("a list of %s does not fill a square.", count), null);
        }
    }

    /** Rows that are a square as they stand, or are none. */
    void addRows(Place place, @Nullable String title, List<Row> rows) throws IOException {
        Layout layout;
        try {
            for (Row row : rows) {
                if (row.fault() != null || row.cells().width() != rows.size()) {
                    throw Faults.ofShape(rows);
                }
            }
            layout = NumberHabits.settle(rows, expected);
        } catch (Refusal refusal) {
            addFault(place, title, refusal, Faults.cells(rows));
            return;
        }
        addSquare(place, title, layout);
    }

    void addLarge(LargeGrid grid, @Nullable String title) throws IOException {
        if (expected.isBatch()) {
            Refusal why = new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "The grid is of order %,d, and among others the largest is %,d. Check it alone.",
                    grid.order(),
                    limits.heldOrder());
            addFault(grid.place(), title, why, null);
            return;
        }
        limits.requireOrder(grid.order());
        if (expected.order() != null && !expected.hasOrder(grid.order())) {
            throw otherOrder(grid.order());
        }
        add(grid);
    }

    void addFault(Place place, @Nullable String title, Refusal why, @Nullable Grid cells) throws IOException {
        add(new Found.Fault(place, title, why, cells));
    }

    private void add(Found found) throws IOException {
        previous = null;
        count++;
        meter.addSquare();
        receiver.accept(found);
    }

    private Refusal otherOrder(int order) {
        return new Refusal(
                Refusal.Kind.INVALID_PARAMETER,
                "Order %s was asked for, but the grid is of order %d.",
                String.valueOf(expected.order()),
                order);
    }
}
