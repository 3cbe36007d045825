package org.magicsquares.algorithm.solve.search;

import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.magicsquares.algorithm.square.Grid;

/**
 * Runs three searches of one board by turns: a complete one, which alone can prove anything; short random dives, for
 * tight boards whose first choices it got wrong; and exchanges, for large loose ones.
 */
public final class BoardSearch {

    private static final long TURN = 4_000;

    /** Up to this many blanks the complete search is quick, and is left alone. */
    private static final int FEW_BLANKS = 25;

    private BoardSearch() {}

    /** Searches for about this many nodes, and says whether every solution was seen. One may be seen twice. */
    public static boolean run(
            Board whole,
            Grid clues,
            long nodes,
            NodeBudget budget,
            LongFunction<RandomSource> seeded,
            Solutions solutions,
            Function<int[], Grid> toGrid) {
        Board board = solutions.isUpToSymmetry() ? whole.withoutSymmetriesOf(clues) : whole;
        int order = clues.order();
        Predicate<int[]> wantsMore = indexes -> solutions.add(toGrid.apply(indexes));
        long start = budget.spent();
        BooleanSupplier goesOn = () -> !solutions.isFull() && !budget.isSpent() && budget.spent() - start < nodes;
        Backtracker complete = new Backtracker(board, null);
        boolean alone = board.blanks() <= FEW_BLANKS && board.guide().length == 0;
        complete.advance(alone ? nodes : TURN / 8, budget, wantsMore);
        if (!complete.hasEnded() && goesOn.getAsBoolean()) {
            RandomSource dice = seeded.apply(start);
            Backtracker diver = new Backtracker(board, dice);
            SwapSearch swaps = board.groups().length == 2 * order + 2 ? new SwapSearch(board, order, dice) : null;
            // A dive must be long enough to reach the bottom, so larger boards take longer turns.
            long turn = Math.max(TURN, 4L * board.blanks() * diver.cost());
            while (!complete.hasEnded() && goesOn.getAsBoolean()) {
                if (swaps != null) {
                    swaps.advance(turn * (1 + board.blanks() / 50), budget, wantsMore);
                }
                if (goesOn.getAsBoolean()) {
                    diver.restart();
                    diver.advance(turn, budget, wantsMore);
                }
                if (goesOn.getAsBoolean()) {
                    complete.advance(turn, budget, wantsMore);
                }
            }
        }
        if (solutions.isFull()) {
            // A little further, to learn whether the last solution wanted was also the last there is.
            return complete.advance(TURN, budget, indexes -> solutions.contains(toGrid.apply(indexes)))
                    && complete.hasEnded();
        }
        return complete.hasEnded();
    }
}
