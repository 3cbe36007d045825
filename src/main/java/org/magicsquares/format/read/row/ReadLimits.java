package org.magicsquares.format.read.row;

import org.magicsquares.algorithm.square.Refusal;

/**
 * How much a reader takes.
 *
 * @param heldOrder the largest grid that is held whole
 * @param streamedOrder the largest grid of all, which is passed on row by row
 * @param digits the most digits in a number, and the largest exponent
 * @param xlsxBytes the most that a workbook may unpack to
 * @param idleLines the most lines that hold no numbers
 */
public record ReadLimits(int heldOrder, int streamedOrder, int digits, long xlsxBytes, long idleLines) {

    /** The deepest nesting of brackets, in JSON or in text. */
    public static final int DEPTH = 16;

    /** The most memory that the rows of a held grid may take. */
    private static final long HELD_BYTES = 36L << 20;

    /** The longest row of text, in bytes. */
    public static final int LINE_BYTES = 1 << 20;

    /** The most cells in a row, such as a square written as one flat list. */
    public static final int ROW_CELLS = 250_000;

    /** The most lines that hold no numbers, in a file of one square. */
    public static final int IDLE_LINES = 100_000;

    /** A square's share of such lines in a file of many: a title, a gap, and a rule between its rows. */
    private static final int IDLE_LINES_EACH = 10;

    public ReadLimits(int heldOrder, int streamedOrder, int digits, long xlsxBytes) {
        this(heldOrder, streamedOrder, digits, xlsxBytes, IDLE_LINES);
    }

    public ReadLimits forSquares(int squares) {
        return new ReadLimits(
                heldOrder, streamedOrder, digits, xlsxBytes, idleLines + (long) IDLE_LINES_EACH * squares);
    }

    public static void requireHeld(long bytes, Row.Place reached, Refusal.WayOut... waysOut) {
        if (bytes > HELD_BYTES) {
            throw new Refusal(
                            Refusal.Kind.BODY_TOO_LARGE,
                            "By %s the grid takes more than %,d bytes to hold, which is the limit. Send fewer lines or shorter numbers.",
                            reached,
                            HELD_BYTES)
                    .suggest(waysOut);
        }
    }

    public void requireFewIdle(long lines) {
        if (lines > idleLines) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE,
                    "More than %,d lines hold no numbers. Send the grid alone.",
                    idleLines);
        }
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
