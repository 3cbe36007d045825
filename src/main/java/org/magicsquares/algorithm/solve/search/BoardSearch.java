package org.magicsquares.algorithm.solve.search;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.theorem.Implications;

/**
 * The way from clues, a pool, a total and requirements to solutions. It runs four searches of one board by turns: a
 * complete one, which alone can prove anything; short random dives, for tight boards where the first went wrong early;
 * exchanges, for large loose ones; and a beam, for large dense ones.
 */
public final class BoardSearch {

    private final Grid clues;
    private final int order;
    private final int[][] groups;
    private final boolean pandiagonal;
    private final int totalStep;
    private final Budget budget;
    private final Solutions solutions;

    public BoardSearch(Grid clues, Set<Property> required, Budget budget, Solutions solutions) {
        this.clues = clues;
        this.order = clues.order();
        this.groups = Groups.of(order, required);
        this.pandiagonal = Implications.of(required, order).contains(Property.PANDIAGONAL);
        this.totalStep = Groups.totalStep(order, groups, required);
        this.budget = budget;
        this.solutions = solutions;
    }

    /** Whether the total leaves every sum a whole number of the pool's units. No other total has a solution. */
    public boolean suits(Pool pool, BigFraction total) {
        return Exact.isInteger(pool.countOfLine(total, order).divide(totalStep));
    }

    /** Adds solutions until there are enough, and says whether every one was seen. */
    public boolean run(Pool pool, BigFraction total) {
        return run(pool, total, new long[0]);
    }

    /** @param guide a likely value for each blank */
    public boolean run(Pool pool, BigFraction total, long[] guide) {
        if (solutions.isCounting()) {
            return !suits(pool, total) || count(board(pool, total, new long[0]), pool);
        }
        return run(pool, total, guide, Long.MAX_VALUE);
    }

    /** The same, for about this many nodes. It never counts. */
    public boolean run(Pool pool, BigFraction total, long[] guide, long nodes) {
        if (!suits(pool, total)) {
            return true;
        }
        Board board = board(pool, total, guide);
        return search(
                solutions.isUpToSymmetry() ? board.without(Rearrangements.turns(clues), clues) : board,
                nodes,
                indexes -> clues.filled(pool.numbers(), indexes));
    }

    private Board board(Pool pool, BigFraction total, long[] guide) {
        long[] cells = new long[clues.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = clues.isBlank(cell) ? Board.BLANK : pool.count(clues.number(cell));
        }
        long count = Exact.numerator(pool.countOfLine(total, order)).longValueExact();
        return Board.of(order, cells, pool.values(), groups, count, guide);
    }

    /**
     * Only the complete search sees each solution once. If no blank can repeat a number, the {@link Rearrangements} of a
     * solution all give different solutions, so it looks for one of them and counts them all.
     */
    private boolean count(Board board, Pool pool) {
        Set<BigFraction> numbers = new HashSet<>(pool.numbers().asList());
        numbers.removeAll(Set.copyOf(clues.clues()));
        boolean blanksDiffer = numbers.size() == pool.values().length;
        List<int[]> rearrangements = Rearrangements.all(clues, groups);
        boolean turnsCountAsOne = solutions.isUpToSymmetry() || order == 1;
        int eachStandsFor = rearrangements.size()
                / (turnsCountAsOne ? Rearrangements.turns(clues).size() : 1);
        Backtracker complete = new Backtracker(blanksDiffer ? board.without(rearrangements, clues) : board, null);
        complete.advance(Long.MAX_VALUE, budget, indexes -> {
            if (!blanksDiffer) {
                solutions.addToCount(clues.filled(pool.numbers(), indexes), clues);
                return true;
            }
            if (!solutions.isFull()) {
                solutions.add(clues.filled(pool.numbers(), indexes));
            }
            solutions.addToCount(eachStandsFor);
            return true;
        });
        return complete.hasEnded() && solutions.count() < Integer.MAX_VALUE;
    }

    private boolean search(Board board, long nodes, Function<int[], Grid> toGrid) {
        Predicate<int[]> wantsMore = indexes -> solutions.add(toGrid.apply(indexes));
        long start = budget.spent();
        Backtracker complete = new Backtracker(board, null);
        BooleanSupplier unfinished = () ->
                !complete.hasEnded() && !solutions.isFull() && !budget.isSpent() && budget.spent() - start < nodes;
        boolean alone = board.blanks() <= Turns.FEW_BLANKS && board.guide().length == 0;
        complete.advance(alone ? nodes : Turns.SHORTEST / 8, budget, wantsMore);
        if (unfinished.getAsBoolean()) {
            Dice dice = new Dice(start);
            Backtracker diver = new Backtracker(board, dice);
            SwapSearch swaps = groups.length == 2 * order + 2 ? new SwapSearch(board, order, dice) : null;
            // Its own dice leave the course of the others as it would be without it.
            Optional<BeamSearch> beam = BeamSearch.of(board, new Dice(start));
            Turns turns = Turns.of(board, clues.size(), diver.cost(), pandiagonal);
            while (unfinished.getAsBoolean()) {
                if (swaps != null) {
                    swaps.advance(turns.swaps(), budget, wantsMore);
                }
                if (unfinished.getAsBoolean()) {
                    diver.restart();
                    diver.advance(turns.dives(), budget, wantsMore);
                }
                if (unfinished.getAsBoolean()) {
                    complete.advance(turns.complete(), budget, wantsMore);
                }
                if (beam.isPresent() && budget.spent() >= turns.beamStart() && unfinished.getAsBoolean()) {
                    beam.get().advance(turns.beam(), budget, wantsMore);
                }
            }
        }
        if (solutions.isFull()) {
            // A little further, to learn whether the last solution wanted was also the last there is.
            Predicate<int[]> isKnown = indexes -> {
                solutions.add(toGrid.apply(indexes));
                return !solutions.hasMore();
            };
            return complete.advance(Turns.SHORTEST, budget, isKnown) && complete.hasEnded();
        }
        return complete.hasEnded();
    }
}
