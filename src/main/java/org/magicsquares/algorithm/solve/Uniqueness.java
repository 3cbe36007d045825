package org.magicsquares.algorithm.solve;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.Set;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.search.Backtracker;
import org.magicsquares.algorithm.solve.search.Board;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Square;

/** Proves that a puzzle of 1..n² has no solution but the known one. */
public final class Uniqueness {

    private final int order;
    private final int[][] lines;

    public Uniqueness(int order) {
        checkArgument(order >= 1 && order <= 8, "The order must be from 1 to 8, not %s", order);
        this.order = order;
        this.lines = Groups.of(order, Set.of());
    }

    /**
     * Whether a search of at most {@code nodes} proves that one blank can only be as it is in the solution. A puzzle
     * that had one solution before that cell was blanked then still has.
     */
    public boolean isForced(int[] solution, long blankCells, int cell, long nodes, Budget budget) {
        checkArgument(solution.length == order * order && (blankCells >>> cell & 1) != 0, "Cell %s is no blank", cell);
        long[] pool = new long[Long.bitCount(blankCells)];
        long[] cells = new long[solution.length];
        for (int k = 0, count = 0; k < solution.length; k++) {
            cells[k] = solution[k];
            if ((blankCells >>> k & 1) != 0) {
                cells[k] = Board.BLANK;
                pool[count++] = solution[k];
            }
        }
        Arrays.sort(pool);
        Backtracker search =
                new Backtracker(Board.of(order, cells, pool, lines, Square.magicConstant(order), new long[0]), null);
        search.forbid(Long.bitCount(blankCells & (1L << cell) - 1), solution[cell]);
        // The search stops short of its end if it finds another solution.
        return search.advance(nodes, budget, other -> false) && search.hasEnded();
    }
}
