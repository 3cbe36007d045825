package org.magicsquares.algorithm.solve;

import java.time.Duration;

/**
 * How much searching is left. It is counted in nodes, so that a slow machine reaches the same answer; a node of a
 * large grid counts as several. The clock is only a backstop.
 */
public final class Budget {

    private static final int NODES_BETWEEN_CLOCKS = 4096;

    private final long nodes;
    private final long deadline;
    private long spent;
    private long nextClock;
    private boolean late;

    public Budget(long nodes, Duration time) {
        this.nodes = nodes;
        this.deadline = System.nanoTime() + time.toNanos();
    }

    /** Spends some nodes, and says whether the search may go on. */
    public boolean spend(long count) {
        spent += count;
        if (spent >= nextClock) {
            nextClock = spent + NODES_BETWEEN_CLOCKS;
            late = System.nanoTime() - deadline > 0;
        }
        return !isSpent();
    }

    public boolean isSpent() {
        return late || spent > nodes;
    }

    /** Whether it was the clock that ran out, so that another try might go further. */
    public boolean isLate() {
        return late;
    }

    public long spent() {
        return spent;
    }
}
