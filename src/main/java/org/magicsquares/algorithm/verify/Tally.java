package org.magicsquares.algorithm.verify;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Symmetry;

/** Counts the magic squares among many grids, and how many of them differ. It keeps a short key for each that does. */
public final class Tally {
    /** For the key of a standard form, a bit for each symmetry that took some square to it. */
    private final Map<String, Integer> turns = new HashMap<>();

    private int magic;

    /** Counts a grid if it is magic, and says whether it is. One with blanks is refused. */
    public boolean add(Grid grid) {
        if (!isMagic(grid)) {
            return false;
        }
        magic++;
        Symmetry turn = Symmetry.toSmallest(grid);
        turns.merge(new PackedGrid(grid, turn).key(), 1 << turn.ordinal(), (some, more) -> some | more);
        return true;
    }

    public int magic() {
        return magic;
    }

    public int different() {
        return turns.values().stream().mapToInt(Integer::bitCount).sum();
    }

    public int differentUpToSymmetry() {
        return turns.size();
    }

    /** In machine integers if no sum can overflow them. {@link #isMagicExactly} is its plain twin. */
    static boolean isMagic(Grid grid) {
        int n = grid.order();
        long[] cells = new long[n * n];
        long[] sums = new long[2 * n + 2];
        for (int row = 0; row < n; row++) {
            NumberList numbers = grid.rows().get(row);
            for (int column = 0; column < n; column++) {
                long cell = numbers.longs()[column];
                if (!numbers.isLong(column) || cell != cell << Short.SIZE >> Short.SIZE) {
                    return isMagicExactly(grid);
                }
                cells[row * n + column] = cell;
                sums[row] += cell;
                sums[n + column] += cell;
            }
            sums[2 * n] += cells[row * n + row];
            sums[2 * n + 1] += cells[row * n + n - 1 - row];
        }
        for (long sum : sums) {
            if (sum != sums[0]) {
                return false;
            }
        }
        Arrays.sort(cells);
        for (int k = 1; k < cells.length; k++) {
            if (cells[k] == cells[k - 1]) {
                return false;
            }
        }
        return true;
    }

    static boolean isMagicExactly(Grid grid) {
        ScaledGrid scaled = new ScaledGrid(grid);
        List<BigFraction> totals = scaled.lineSums();
        return Set.copyOf(totals).size() == 1 && NumberCensus.of(scaled, totals).repeatedCount() == 0;
    }
}
