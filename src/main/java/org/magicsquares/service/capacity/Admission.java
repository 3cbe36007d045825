package org.magicsquares.service.capacity;

import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.service.capacity.Slots.Work;

/**
 * One request's use of the service: the slots that it holds, and whether anyone still wants its result. Work takes a
 * slot when it finds that it is heavy, and the web layer closes the admission after the answer's last byte.
 */
public final class Admission implements AutoCloseable {
    /** A search of up to this many nodes, about a tenth of a second, counts as quick. */
    private static final long QUICK_NODES = 500_000;
    /** How often the client is looked for. Quicker work is never stopped, so a client may close its sending side. */
    static final Duration POLL = Duration.ofMillis(200);

    private final Slots slots;
    private final MagicProperties limits;
    private final BooleanSupplier clientIsThere;
    private final Set<Work> held = EnumSet.noneOf(Work.class);
    /** The other requests that are waiting for a result of this one. */
    final AtomicInteger dependents = new AtomicInteger();

    private long nextPoll = System.nanoTime() + POLL.toNanos();
    private volatile boolean abandoned;

    Admission(Slots slots, MagicProperties limits, BooleanSupplier clientIsThere) {
        this.slots = slots;
        this.limits = limits;
        this.clientIsThere = clientIsThere;
    }

    /** Takes a slot, unless it has one of this kind already. */
    public void hold(Work work) {
        if (!held.contains(work)) {
            slots.take(work);
            held.add(work);
        }
    }

    public void release(Work work) {
        if (held.remove(work)) {
            slots.giveBack(work);
        }
    }

    /** Takes a slot to compute in. A long search gives up its quick one, so that it cannot starve short work. */
    public void compute(boolean isLong) {
        if (isLong) {
            release(Work.QUICK);
            hold(Work.SEARCH);
        } else if (!held.contains(Work.SEARCH)) {
            hold(Work.QUICK);
        }
    }

    /**
     * A budget that takes no slot for its first few nodes, and stops the search when nobody wants the result.
     *
     * @param likelyLong whether a search that gets past those nodes should count as long at once
     */
    public Budget budget(boolean likelyLong) {
        return new Budget(limits.searchNodes(), limits.searchTime(), spent -> {
            compute(likelyLong || spent > QUICK_NODES);
            requireWanted();
        });
    }

    void requireWanted() {
        if (System.nanoTime() - nextPoll >= 0) {
            nextPoll = System.nanoTime() + POLL.toNanos();
            abandoned = dependents.get() == 0 && !clientIsThere.getAsBoolean();
        }
        if (abandoned) {
            throw new Refusal(
                    Refusal.Kind.BUSY, "The search was stopped, because the client closed its side of the connection.");
        }
    }

    boolean isAbandoned() {
        return abandoned;
    }

    @Override
    public void close() {
        held.forEach(slots::giveBack);
        held.clear();
    }
}
