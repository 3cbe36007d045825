package org.magicsquares.algorithm.square;

import java.time.Duration;
import java.util.function.LongConsumer;

/**
 * How much searching is left. It is counted in nodes, so that a slow machine reaches the same answer; a node of a
 * large grid counts as several. The clock is only a backstop.
 */
public final class Budget {

    private static final int NODES_BETWEEN_CLOCKS = 4096;

    private final long nodes;
    private final long deadline;
    private long spent;
    private long surcharges;
    private long reported;
    private long nextClock;
    private final LongConsumer checkpoint;
    private boolean late;

    public Budget(long nodes, Duration time) {
        this(nodes, time, spent -> {});
    }

    /** @param checkpoint is told every few thousand nodes how many are spent, and may pause the search or throw */
    public Budget(long nodes, Duration time, LongConsumer checkpoint) {
        this.checkpoint = checkpoint;
        this.nodes = nodes;
        this.deadline = System.nanoTime() + time.toNanos();
    }

    /** Spends some nodes, and says whether the search may go on. */
    public boolean spend(long count) {
        spent += count;
        if (spent + surcharges >= nextClock) {
            if (spent >= NODES_BETWEEN_CLOCKS) {
                checkpoint.accept(spent);
            }
            nextClock = spent + surcharges + NODES_BETWEEN_CLOCKS;
            late = System.nanoTime() - deadline > 0;
        }
        return !isSpent();
    }

    /** Spends nodes for work that was dearer than its count. They bring the end nearer, but are no part of {@link #spent}, which steers a search. */
    public void surcharge(long count) {
        surcharges += count;
    }

    public boolean isSpent() {
        return late || spent + surcharges > nodes;
    }

    /** Tells the checkpoint of work that is about to start, so that any pause comes before that work fills memory. */
    public void announce(long count) {
        if (count >= NODES_BETWEEN_CLOCKS) {
            checkpoint.accept(spent + count);
        }
    }

    /** Tells the checkpoint of work that cannot stop halfway, such as exact algebra. It spends nothing. */
    public void report(long count) {
        long before = reported;
        reported += count;
        if (reported / NODES_BETWEEN_CLOCKS > before / NODES_BETWEEN_CLOCKS) {
            checkpoint.accept(spent + reported);
        }
    }

    /** A budget of at most so many nodes, which spends from this one and ends at the same time. */
    public Budget share(long most) {
        return extension(Math.min(most, nodes - spent - surcharges));
    }

    /** As {@link #share}, but it has all these nodes even if this budget is spent. */
    public Budget extension(long more) {
        long before = spent;
        return new Budget(more, Duration.ofNanos(deadline - System.nanoTime()), used -> spend(before + used - spent));
    }

    /** Whether it was the clock that ran out, so that another try might go further. */
    public boolean isLate() {
        return late;
    }

    public long spent() {
        return spent;
    }
}
