package org.magicsquares.format.read.line;

import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;

/** Counts the lines, cells and squares of one request, and refuses it as soon as it passes a limit. */
public final class ReadMeter {

    /** A square's share of the lines with no numbers in a file of many: a title, a gap, and a rule between its rows. */
    private static final int IDLE_LINES_EACH = 10;
    /** A cell that is no 64-bit integer takes longer to read and to add, so only one in this many may be such. */
    private static final int CELLS_PER_SLOW_CELL = 5;

    private final ReadLimits limits;
    private final boolean batch;
    private final Meter meter;
    private long idleLines;
    private long cells;
    private long slowCells;
    private int squares;

    public ReadMeter(ReadLimits limits, boolean batch, Meter meter) {
        this.limits = limits;
        this.batch = batch;
        this.meter = meter;
    }

    public void addIdleLine() {
        idleLines++;
        requireFewIdleLines();
    }

    public void requireWithinLimits() {
        requireFewIdleLines();
        requireWithin(squares, cells);
    }

    private void requireFewIdleLines() {
        long most = ReadLimits.IDLE_LINES + (batch ? (long) IDLE_LINES_EACH * limits.batchSquares() : 0);
        if (idleLines > most) {
            throw new Refusal(
                    Refusal.Kind.BODY_TOO_LARGE, "More than %,d lines hold no numbers. Send the grid alone.", most);
        }
    }

    /** Counts a row that belongs to a square, whether or not that can be read. */
    public void add(Row row) {
        meter.input(row.cells().numbers().bytes());
        cells += row.cells().filled();
        slowCells += batch ? row.cells().numbers().countNotLong() : 0;
        requireWithin(squares, cells);
    }

    public void addSquare() {
        requireWithin(++squares, cells);
    }

    public int squares() {
        return squares;
    }

    public void requireWithin(long allSquares, long allCells) {
        if (batch) {
            requireAtMost(allSquares, limits.batchSquares(), "squares");
            requireAtMost(allCells, limits.batchCells(), "cells");
            requireAtMost(
                    slowCells,
                    limits.batchCells() / CELLS_PER_SLOW_CELL,
                    "decimals, fractions and integers past 64 bits");
        }
    }

    private static void requireAtMost(long count, long limit, String what) {
        if (count > limit) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "The file has more than %,d %s, which is the limit. Split it into smaller ones.",
                    limit,
                    what);
        }
    }
}
