package org.magicsquares.algorithm.construct;

import java.math.BigInteger;
import java.util.stream.LongStream;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;

/**
 * A walk as a formula. The number q·n + r + 1 stands at start + r·step + q·(break − step), modulo n. Inverting that
 * 2×2 system gives q (the "laps") and r (the "units") from the cell, and along a row each changes by a constant.
 */
final class WalkSquare implements Square {

    private static final int LONGEST_TABLE = 1024;

    /** The JIT unrolls a loop by how long it has seen it run, so short stretches stay out of the tuned one. */
    private static final int WORTH_VECTORISING = 64;

    private final int order;
    private final Position start;
    private final long unitsPerRow;
    private final long unitsPerColumn;
    private final long lapsPerRow;
    private final long lapsPerColumn;
    // What r and q·n gain over k columns. With these no cell waits for the one before, and the JIT vectorises the row.
    private final long[] unitsAfter;
    private final long[] lapsAfter;

    WalkSquare(int order, Moves moves) {
        this.order = order;
        this.start = moves.start();
        long a = mod(moves.step().row());
        long b = mod(moves.step().column());
        long c = mod(moves.breakMove().row() - a);
        long d = mod(moves.breakMove().column() - b);
        long inverse = BigInteger.valueOf(a * d - b * c)
                .modInverse(BigInteger.valueOf(order))
                .longValue();
        unitsPerRow = mod(d * inverse);
        unitsPerColumn = mod(-c * inverse);
        lapsPerRow = mod(-b * inverse);
        lapsPerColumn = mod(a * inverse);
        unitsAfter = LongStream.range(0, order < WORTH_VECTORISING ? 0 : Math.min(LONGEST_TABLE, 2L * order))
                .map(k -> mod(k * unitsPerColumn))
                .toArray();
        lapsAfter = LongStream.range(0, unitsAfter.length)
                .map(k -> mod(k * lapsPerColumn) * order)
                .toArray();
    }

    @Override
    public int order() {
        return order;
    }

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        int end = offset + to - from;
        if (to - from < WORTH_VECTORISING) {
            for (int column = from; column < to; column++) {
                into[offset + column - from] = laps(row, column) + units(row, column) + 1;
            }
            return;
        }
        if (end > unitsAfter.length) {
            fillInPieces(row, from, to, into, offset);
            return;
        }
        long n = order;
        long cells = n * n;
        long unitsBack = units(row, from - offset) - n;
        long lapsBack = laps(row, from - offset) - cells;
        long[] unitsGained = unitsAfter;
        long[] lapsGained = lapsAfter;
        // Each sum is taken less its modulus, which is added back if that went below zero.
        for (int k = offset; k < end; k++) {
            long units = unitsBack + unitsGained[k];
            long laps = lapsBack + lapsGained[k];
            into[k] = units + (units >> 63 & n) + laps + (laps >> 63 & cells) + 1;
        }
    }

    private void fillInPieces(int row, int from, int to, long[] into, int offset) {
        long[] piece = new long[Math.min(to - from, unitsAfter.length)];
        for (int column = from; column < to; column += piece.length) {
            int count = Math.min(piece.length, to - column);
            fill(row, column, column + count, piece, 0);
            System.arraycopy(piece, 0, into, offset + column - from, count);
        }
    }

    private long units(int row, int column) {
        return mod(unitsPerRow * (row - start.row()) + unitsPerColumn * (column - start.column()));
    }

    private long laps(int row, int column) {
        return mod(lapsPerRow * (row - start.row()) + lapsPerColumn * (column - start.column())) * order;
    }

    private long mod(long value) {
        return Math.floorMod(value, order);
    }
}
