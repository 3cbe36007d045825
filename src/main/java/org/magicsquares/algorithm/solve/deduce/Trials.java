package org.magicsquares.algorithm.solve.deduce;

import java.util.Comparator;
import java.util.List;

/** The choices for one blank: those that were tried and failed, and the one that is left. */
record Trials(int cell, List<Trial> failures, long survivor) {
    static final Comparator<Trials> EASIEST_FIRST =
            Comparator.comparingInt(Trials::longest).thenComparingInt(trials -> trials.failures.size());

    /** @param moves what followed from the value, which ends in a dead end */
    record Trial(long value, List<Move> moves) {}

    /** The most cells that any of the trials wrote after its own. */
    int longest() {
        int longest = 0;
        for (Trial trial : failures) {
            longest = Math.max(longest, trial.moves.size() - 1);
        }
        return longest;
    }
}
