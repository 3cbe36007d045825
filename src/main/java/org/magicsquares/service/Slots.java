package org.magicsquares.service;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.springframework.stereotype.Component;

/** Bounds each kind of heavy work apart, so that none can starve another, or the small requests that need no slot. */
@Component
class Slots {

    enum Work {
        DOWNLOAD,
        UPLOAD,
        SEARCH
    }

    interface Slot extends AutoCloseable {
        Slot NONE = () -> {};

        @Override
        void close();
    }

    private record Pool(Semaphore free, Counter refused) {}

    private final Map<Work, Pool> pools = new EnumMap<>(Work.class);

    Slots(MagicProperties limits, MeterRegistry meters) {
        Map.of(
                        Work.DOWNLOAD,
                        limits.downloadSlots(),
                        Work.UPLOAD,
                        limits.uploadSlots(),
                        Work.SEARCH,
                        limits.searchSlots())
                .forEach((work, size) -> {
                    Semaphore free = new Semaphore(size);
                    Gauge.builder("magic.slots.used", () -> size - free.availablePermits())
                            .tag("work", Words.id(work))
                            .description("Slots for heavy work that are taken")
                            .register(meters);
                    pools.put(
                            work,
                            new Pool(
                                    free,
                                    Counter.builder("magic.slots.refused")
                                            .tag("work", Words.id(work))
                                            .description("Requests that found no slot")
                                            .register(meters)));
                });
    }

    /** Takes a slot or refuses at once: nobody queues. */
    Slot take(Work work) {
        Pool pool = requireNonNull(pools.get(work));
        if (!pool.free().tryAcquire()) {
            pool.refused().increment();
            throw new Refusal(
                    Refusal.Kind.BUSY, "Every slot for a large %s is taken. Try again in a moment.", Words.id(work));
        }
        return pool.free()::release;
    }
}
