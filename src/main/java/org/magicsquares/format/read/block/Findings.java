package org.magicsquares.format.read.block;

import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.format.read.layout.Block;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.table.SquareNotation;
import org.magicsquares.format.read.table.Table;

/** Makes each block's square or fault into a {@link Found}, holds it to the order and the limits, and hands it over. */
public final class Findings {
    /** A larger square is not kept for the sake of the remarks that may follow it. */
    private static final int LARGEST_KEPT = 200;

    private final ReadContext context;
    private final IOConsumer<Found> receiver;
    private @Nullable Table lastSquare;
    private int count;

    public Findings(ReadContext context, IOConsumer<Found> receiver) {
        this.context = context;
        this.receiver = receiver;
    }

    int count() {
        return count;
    }

    /** The last block's square, if it had one. */
    @Nullable
    Table lastSquare() {
        return lastSquare;
    }

    void addSquare(Place place, @Nullable String title, Table square) {
        int n = square.height();
        if (n > context.limits().heldOrder()) {
            addLarge(new LargeGrid(square), title);
        } else if (isOtherOrder(n)) {
            addFault(place, title, otherOrder(n), square.grid());
        } else {
            square.notes().forEach(context.notes()::add);
            handOver(found(place, title, square));
        }
        lastSquare = n <= LARGEST_KEPT ? square : null;
    }

    private Found.Square found(Place place, @Nullable String title, Table square) {
        boolean turned = square.rows().get(0).is(Row.Trait.BY_COLUMNS);
        if (turned) {
            context.notes().add("Filled the grid column by column, as R does.");
        }
        boolean isIntegers = square.isIntegers();
        LetteredGrid written = new LetteredGrid(square.grid(), isIntegers ? Map.of() : expressionsIn(square));
        LetteredGrid cells = turned ? written.turned(Symmetry.TRANSPOSE) : written;
        Operation operation = context.expected().operation();
        return isIntegers
                ? new Found.Square(place, title, cells, false, false, Notation.PLAIN, operation, square.sharedTotal())
                : new Found.Square(
                        place,
                        title,
                        cells,
                        square.has(CellType.EXPRESSION),
                        square.has(CellType.DECIMAL_COMMA),
                        SquareNotation.notation(square),
                        operation,
                        square.sharedTotal());
    }

    private static Map<Integer, Linear> expressionsIn(Table square) {
        if (!square.has(CellType.EXPRESSION) && !square.has(CellType.LETTER)) {
            return Map.of();
        }
        int n = square.height();
        Map<Integer, Linear> expressions = new TreeMap<>();
        for (int cell = 0; cell < n * n; cell++) {
            Linear value = square.cells(cell / n).form(cell % n).expression();
            if (value != null) {
                expressions.put(cell, value);
            }
        }
        return expressions;
    }

    void addLarge(LargeGrid grid, @Nullable String title) {
        if (context.expected().kind() == Expected.Kind.BATCH) {
            String why = "The grid is of order %,d, and among others the largest is %,d. Check it alone.";
            int most = context.limits().heldOrder();
            addFault(grid.place(), title, new Refusal(Refusal.Kind.TOO_MANY_CELLS, why, grid.order(), most), null);
            return;
        }
        context.limits().requireOrder(grid.order());
        if (isOtherOrder(grid.order())) {
            throw otherOrder(grid.order());
        }
        handOver(grid);
    }

    private void addFault(Place place, @Nullable String title, Refusal why, @Nullable Grid cells) {
        handOver(new Found.Fault(place, title, why, cells, true));
    }

    /** @param height how many rows the fault took, and {@code filled} how many cells */
    void addFault(Block.Fault fault, @Nullable String title, int height, long filled) {
        boolean hasRowsOfASquare = height >= Row.LEAST_ORDER && filled > height;
        boolean wasMeantForASquare = hasRowsOfASquare || filled >= 2 * Row.LEAST_ORDER;
        handOver(new Found.Fault(fault.place(), title, fault.why(), fault.cells(), wasMeantForASquare));
    }

    private void handOver(Found found) {
        lastSquare = null;
        count++;
        context.meter().addSquare();
        Uncheck.accept(receiver, found);
    }

    private boolean isOtherOrder(int order) {
        return context.expected().order() != null && !context.expected().hasOrder(order);
    }

    private Refusal otherOrder(int order) {
        String asked = String.valueOf(context.expected().order());
        return new Refusal(
                Refusal.Kind.INVALID_PARAMETER, "Order %s was asked for, but the grid is of order %d.", asked, order);
    }
}
