package org.magicsquares.format.read.line;

import org.magicsquares.algorithm.square.Refusal;

/**
 * How much a reader takes.
 *
 * @param heldOrder the largest grid that is held whole
 * @param streamedOrder the largest grid of all, which is passed on row by row
 * @param digits the most digits in a number, and the largest exponent
 * @param xlsxBytes the most that a workbook may unpack to
 * @param batchSquares the most squares in a file of many, and {@code batchCells} the most cells in them all
 */
public record ReadLimits(
        int heldOrder, int streamedOrder, int digits, long xlsxBytes, int batchSquares, long batchCells) {

    /** The deepest nesting of brackets, in JSON or in text. */
    public static final int DEPTH = 16;

    /** The most memory that the rows of a held grid may take. */
    private static final long HELD_BYTES = 36L << 20;

    /** The longest row of text, in bytes. */
    public static final int LINE_BYTES = 1 << 20;

    /** The most cells in a row, such as a square written as one flat list. */
    public static final int ROW_CELLS = 250_000;

    /** The most lines that hold no numbers, in a file of one square. */
    public static final int LINES_WITHOUT_NUMBERS = 100_000;

    public static void requireHeld(long bytes, Place reached) {
        if (bytes > HELD_BYTES) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "By %s the grid takes more than %,d bytes to hold, which is the limit. Send fewer lines or shorter numbers.",
                    reached,
                    HELD_BYTES);
        }
    }

    /** The same limits, with no grid above this order. */
    public ReadLimits upToOrder(int largest) {
        return new ReadLimits(heldOrder, Math.min(largest, heldOrder), digits, xlsxBytes, batchSquares, batchCells);
    }

    /** The largest grid that is held, with three more columns for its headings and totals. */
    public int widestHeldRow() {
        return heldOrder + 3;
    }

    public boolean isTooWideToHold(Row row) {
        return row.cells().filled() > widestHeldRow();
    }

    public void requireOrder(long order) {
        if (order > streamedOrder) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "The grid is of order %,d, and the largest that can be taken here is order %,d. Send a smaller one.",
                    order,
                    streamedOrder);
        }
    }
}
