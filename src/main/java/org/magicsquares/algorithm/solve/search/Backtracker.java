package org.magicsquares.algorithm.solve.search;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;

/**
 * A complete depth-first search: it fills the tightest blank, lets the {@link Propagator} draw the consequences, and
 * backs up on failure. Its cost is exponential at worst, so it can stop after some nodes and go on later.
 */
public final class Backtracker {

    /** A node counts once for each this many words of candidates that it has to look over. */
    private static final int WORDS_PER_NODE = 32;

    /** A node pays for this many of the propagator's steps. */
    private static final int STEPS_PER_NODE = 40;

    private final Board board;
    private final Propagator state;
    private final Candidates candidates;
    private final SortedValues lookup;
    private final @Nullable Dice dice;
    private final int cost;
    // For each depth: the blank being tried, and where to go back to before its next value.
    private final int[] blanks;
    private final int[] counts;
    private final int[] marks;
    private int depth = -1;
    private boolean started;
    private long paidNodes;

    /** @param dice tries values in a random order; null tries the smallest, or the nearest to the guide, first */
    public Backtracker(Board board, @Nullable Dice dice) {
        this.board = board;
        this.state = new Propagator(board);
        this.candidates = state.candidates();
        this.lookup = state.lookup();
        this.dice = dice;
        this.cost = 1 + (board.blanks() + board.groups().length) * candidates.words() / WORDS_PER_NODE;
        this.blanks = new int[board.blanks()];
        this.counts = new int[board.blanks()];
        this.marks = new int[board.blanks()];
    }

    /** Rules one value out for one blank, before the search starts. */
    public void forbid(int blank, long value) {
        candidates.remove(blank, lookup.indexOf(value));
    }

    /** How many nodes of the budget one of its own takes. */
    int cost() {
        return cost;
    }

    /** Whether every solution has been seen. */
    public boolean hasEnded() {
        return started && depth < 0;
    }

    /** Goes on for about this many nodes. Returns false if it stopped because {@code wantsMore} had had enough. */
    public boolean advance(long nodes, Budget budget, Predicate<int[]> wantsMore) {
        if (!started) {
            started = true;
            if (state.start() && !descend(wantsMore)) {
                return false;
            }
        }
        for (long left = nodes; depth >= 0 && left > 0 && budget.spend(cost); left -= cost) {
            paidNodes += cost;
            long owed = Math.max(0, state.steps() / STEPS_PER_NODE - paidNodes);
            budget.surcharge(owed);
            paidNodes += owed;
            int blank = blanks[depth];
            state.undoTo(counts[depth], marks[depth]);
            int index = nextValue(blank);
            if (index < 0) {
                depth--;
                continue;
            }
            candidates.remove(blank, index);
            marks[depth] = candidates.mark();
            if (state.choose(blank, index) && !descend(wantsMore)) {
                return false;
            }
        }
        return true;
    }

    /** Goes back to the top, keeping what has been learnt of which groups fail. Nothing is proved after this. */
    void restart() {
        state.undoTo(0, 0);
        depth = -1;
        started = false;
    }

    private boolean descend(Predicate<int[]> wantsMore) {
        if (state.filledCount() == board.blanks()) {
            return wantsMore.test(state.chosen());
        }
        depth++;
        blanks[depth] = state.tightestBlank();
        counts[depth] = state.filledCount();
        marks[depth] = candidates.mark();
        return true;
    }

    private int nextValue(int blank) {
        long[] values = board.values();
        boolean guided = board.guide().length > 0;
        if (!guided && dice == null) {
            return candidates.next(blank, 0);
        }
        int from = guided ? lookup.ceiling(board.guide()[blank]) : 0;
        if (dice != null) {
            from = guided
                    ? Math.max(0, from + dice.below(2 * board.blanks()) - board.blanks())
                    : dice.below(values.length);
        }
        from = Math.min(from, values.length - 1);
        int above = candidates.next(blank, from);
        int below = candidates.previous(blank, from);
        return above < 0 || below >= 0 && values[from] - values[below] < values[above] - values[from] ? below : above;
    }
}
