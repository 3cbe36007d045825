package org.magicsquares.service.capacity;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.springframework.stereotype.Component;

/** Bounds each kind of heavy work separately, so that none can starve another, or the small requests that need no slot. */
@Component
public class Slots {
    enum Work {
        /** A long answer, until its last byte. */
        DOWNLOAD("large download", false),
        /** A large body, or a small one that is costly to hold or to check, until the last byte of its answer. */
        UPLOAD("large upload", true),
        /** A computation that should take a fraction of a second. */
        QUICK("short computation", true),
        /** A computation that has outgrown that, or that has a long answer. */
        SEARCH("long search", true),
        /** A request that has waited a while for another's result, and so keeps a thread. */
        WAIT("request that waits for another's result", false);

        private final String inWords;
        private final boolean queues;

        Work(String inWords, boolean queues) {
            this.inWords = inWords;
            this.queues = queues;
        }
    }

    private record Pool(Semaphore free, Semaphore queue, Counter taken, Counter refused) {}

    private final MagicProperties limits;
    private final Map<Work, Pool> pools = new EnumMap<>(Work.class);

    Slots(MagicProperties limits, MeterRegistry meters) {
        this.limits = limits;
        addPool(Work.DOWNLOAD, limits.downloadSlots(), meters);
        addPool(Work.UPLOAD, limits.uploadSlots(), meters);
        addPool(Work.QUICK, limits.quickSlots(), meters);
        addPool(Work.SEARCH, limits.searchSlots(), meters);
        addPool(Work.WAIT, limits.slotQueue(), meters);
    }

    /** @param clientIsThere whether the request's client is still connected; only the request's own thread asks */
    public Admission admit(BooleanSupplier clientIsThere) {
        return new Admission(this, limits, clientIsThere);
    }

    private void addPool(Work work, int size, MeterRegistry meters) {
        Semaphore free = new Semaphore(size, true);
        int places = work.queues ? limits.slotQueue() : 0;
        Semaphore queue = new Semaphore(places);
        Gauge.builder("magic.slots.used", () -> size - free.availablePermits())
                .tag("work", Words.id(work))
                .description("Slots for heavy work that are taken")
                .register(meters);
        Gauge.builder("magic.slots.queued", () -> places - queue.availablePermits())
                .tag("work", Words.id(work))
                .description("Requests that are waiting for a slot")
                .register(meters);
        Counter taken = Counter.builder("magic.slots.taken")
                .tag("work", Words.id(work))
                .description("Requests that took a slot")
                .register(meters);
        Counter refused = Counter.builder("magic.slots.refused")
                .tag("work", Words.id(work))
                .description("Requests that found no slot")
                .register(meters);
        pools.put(work, new Pool(free, queue, taken, refused));
    }

    /** Takes a slot, after a short wait in turn if the queue has room, or else refuses. */
    void take(Work work) {
        Pool pool = requireNonNull(pools.get(work));
        boolean taken = Uninterruptibles.tryAcquireUninterruptibly(pool.free(), Duration.ZERO);
        if (!taken && pool.queue().tryAcquire()) {
            taken = Uninterruptibles.tryAcquireUninterruptibly(
                    pool.free(), work == Work.QUICK ? limits.quickWait() : limits.slotWait());
            pool.queue().release();
        }
        if (!taken) {
            pool.refused().increment();
            throw new Refusal(Refusal.Kind.BUSY, "Every slot for a %s is taken. Try again in a moment.", work.inWords);
        }
        pool.taken().increment();
    }

    void giveBack(Work work) {
        requireNonNull(pools.get(work)).free().release();
    }
}
