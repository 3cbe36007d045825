package org.magicsquares.service.capacity;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.service.capacity.Slots.Work;

/**
 * One request's use of the service. All work reports its bytes and nodes here, and this alone decides when that calls for
 * a slot, when nobody wants the result any more, and when it has taken too long. The web layer closes it after the
 * answer's last byte.
 */
public final class Admission implements Meter, AutoCloseable {
    /** Up to this much, about a millisecond of computing, takes no slot. */
    private static final long LIGHT_NODES = 4_000;
    /** Up to this much, about a tenth of a second, counts as quick. */
    private static final long QUICK_NODES = 500_000;

    private static final long SMALL_INPUT_BYTES = 32 * 1024;
    private static final long SMALL_RESULT_BYTES = 128 * 1024;
    private static final long SMALL_ANSWER_BYTES = 256 * 1024;
    /** How often the client is looked for. Quicker work is never stopped, so a client may close its sending side. */
    static final Duration POLL = Duration.ofMillis(200);

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Slots slots;
    private final MagicProperties limits;
    private final BooleanSupplier clientIsThere;
    private final Set<Work> held = EnumSet.noneOf(Work.class);
    /** The other requests that are waiting for a result of this one. */
    final AtomicInteger dependents = new AtomicInteger();

    private long nextPoll = System.nanoTime() + POLL.toNanos();
    private volatile boolean abandoned;
    private boolean sending;
    private long nodes;
    private long inputBytes;
    private long resultBytes;
    /** The thread's processor time at the first poll, so that waiting for a slot or a client does not count. */
    private long firstCpuTime = -1;

    Admission(Slots slots, MagicProperties limits, BooleanSupplier clientIsThere) {
        this.slots = slots;
        this.limits = limits;
        this.clientIsThere = clientIsThere;
    }

    /** Whether an answer of this length is made whole and cached. A longer one is streamed, in a slot. */
    public static boolean isSmall(long answerBytes) {
        return answerBytes <= SMALL_ANSWER_BYTES;
    }

    @Override
    public void input(long bytes) {
        inputBytes += bytes;
        if (inputBytes > SMALL_INPUT_BYTES) {
            hold(Work.UPLOAD);
        }
    }

    /** Long work gives up its quick slot, so that it cannot starve short work. An upload's slot covers its checking. */
    @Override
    public void work(long more) {
        nodes += more;
        if (nodes <= LIGHT_NODES) {
            return;
        }
        boolean covered = held.contains(Work.UPLOAD);
        if (resultBytes > SMALL_RESULT_BYTES || nodes > QUICK_NODES && !covered) {
            release(Work.QUICK);
            hold(Work.SEARCH);
        } else if (!covered) {
            hold(Work.QUICK);
        }
        requireWanted();
    }

    /** Reports the most memory that the work's result may take. */
    public void result(long bytes) {
        resultBytes += bytes;
    }

    /** A search's budget, whose nodes are reported as they are spent. */
    public Budget budget() {
        long before = nodes;
        return new Budget(
                limits.searchNodes(), limits.searchTime(), spent -> work(Math.max(0, before + spent - nodes)));
    }

    /** Takes a slot for an answer that is not {@link #isSmall}. */
    public void startDownload() {
        hold(Work.DOWNLOAD);
    }

    /** A quick slot is not kept while a client reads, and an answer that has begun is not cut for its time. */
    public void startSending() {
        sending = true;
        release(Work.QUICK);
    }

    /** Takes a slot, unless it has one of this kind already. */
    void hold(Work work) {
        if (!held.contains(work)) {
            slots.take(work);
            held.add(work);
        }
    }

    void release(Work work) {
        if (held.remove(work)) {
            slots.giveBack(work);
        }
    }

    void requireWanted() {
        if (System.nanoTime() - nextPoll >= 0) {
            nextPoll = System.nanoTime() + POLL.toNanos();
            abandoned = dependents.get() == 0 && !clientIsThere.getAsBoolean();
            requireInTime();
        }
        if (abandoned) {
            throw new Refusal(
                    Refusal.Kind.BUSY, "The work was stopped, because the client closed its side of the connection.");
        }
    }

    private void requireInTime() {
        long now = THREADS.getCurrentThreadCpuTime();
        firstCpuTime = firstCpuTime < 0 ? now : firstCpuTime;
        if (!sending && now - firstCpuTime > limits.searchTime().toNanos()) {
            throw new Refusal(Refusal.Kind.BUSY, "The work could not be finished in time. Try again, or ask for less.");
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
