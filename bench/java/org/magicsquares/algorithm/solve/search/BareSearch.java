package org.magicsquares.algorithm.solve.search;

import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Square;

/** The backtracker by itself, which does what Choco does: it builds a model and counts, and explains nothing. */
public final class BareSearch {

    private BareSearch() {}

    public static int count(Grid clues, int limit, Budget budget) {
        int n = clues.order();
        long[] cells = new long[n * n];
        BitSet unused = new BitSet();
        unused.set(1, n * n + 1);
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = clues.isBlank(cell)
                    ? Board.BLANK
                    : clues.rows().get(cell / n).longAt(cell % n);
            unused.clear((int) Math.max(0, cells[cell]));
        }
        Board board = Board.of(
                n,
                cells,
                unused.stream().asLongStream().toArray(),
                Groups.of(n, Set.of()),
                Square.magicConstant(n),
                new long[0]);
        AtomicInteger found = new AtomicInteger();
        new Backtracker(board, null).advance(Long.MAX_VALUE, budget, solution -> found.incrementAndGet() < limit);
        return found.get();
    }
}
