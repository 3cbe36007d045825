package org.magicsquares.algorithm.construct;

import java.math.BigInteger;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;

/**
 * A walk as a formula. The number q·n + r + 1 stands at start + r·step + q·(break − step), modulo n. Inverting that
 * 2×2 system gives q and r from the cell, and along a row each changes by a constant.
 */
final class WalkSquare implements Square {

    private final int order;
    private final Position start;
    private final long unitsPerRow;
    private final long unitsPerColumn;
    private final long lapsPerRow;
    private final long lapsPerColumn;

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
    }

    @Override
    public int order() {
        return order;
    }

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        long n = order;
        long down = row - start.row();
        long across = from - start.column();
        long units = mod(unitsPerRow * down + unitsPerColumn * across);
        long laps = mod(lapsPerRow * down + lapsPerColumn * across) * n;
        long cells = n * n;
        long unitsBack = unitsPerColumn - n;
        long lapsBack = lapsPerColumn * n - cells;
        for (int k = offset; k < offset + to - from; k++) {
            into[k] = laps + units + 1;
            // Adds the constant less the modulus, then the modulus again if that went below zero: no branch.
            units += unitsBack;
            units += (units >> 63) & n;
            laps += lapsBack;
            laps += (laps >> 63) & cells;
        }
    }

    private long mod(long value) {
        return Math.floorMod(value, order);
    }
}
