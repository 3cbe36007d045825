package org.magicsquares.algorithm.solve;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A complete depth-first search, which can stop after some nodes and go on later from where it was. */
final class Backtracker {

    /** A node counts once for each this many words of candidates that it has to look over. */
    private static final int WORDS_PER_NODE = 32;

    private final Board board;
    private final Propagator state;
    private final Candidates candidates;
    private final @Nullable Dice dice;
    private final int cost;
    // For each depth: the blank being tried, and where to go back to before its next value.
    private final int[] blanks;
    private final int[] counts;
    private final int[] marks;
    private int depth = -1;
    private boolean started;

    /** @param dice tries values in a random order; null tries the smallest, or the nearest to the guide, first */
    Backtracker(Board board, @Nullable Dice dice) {
        this.board = board;
        this.state = new Propagator(board);
        this.candidates = state.candidates();
        this.dice = dice;
        this.cost = 1 + (board.blanks() + board.groups().length) * candidates.words() / WORDS_PER_NODE;
        this.blanks = new int[board.blanks()];
        this.counts = new int[board.blanks()];
        this.marks = new int[board.blanks()];
    }

    /** Rules one value out for one blank, before the search starts. */
    void forbid(int blank, long value) {
        candidates.remove(blank, candidates.indexOf(value));
    }

    /** How many nodes of the budget one of its own takes. */
    int cost() {
        return cost;
    }

    /** Whether every solution has been seen. */
    boolean hasEnded() {
        return started && depth < 0;
    }

    /** Goes on for about this many nodes, or until {@code wantsMore} has had enough solutions. */
    void advance(long nodes, Budget budget, Predicate<int[]> wantsMore) {
        if (!started) {
            started = true;
            if (!state.start() || !descend(wantsMore)) {
                return;
            }
        }
        for (long left = nodes; depth >= 0 && left > 0 && budget.spend(cost); left -= cost) {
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
                return;
            }
        }
    }

    /** Goes back to the top, keeping what has been learnt of which groups fail. What was passed over is lost. */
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
        int from = guided ? candidates.ceiling(board.guide()[blank]) : 0;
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
