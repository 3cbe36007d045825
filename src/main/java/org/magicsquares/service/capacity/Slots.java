package org.magicsquares.service.capacity;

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

/** Bounds each kind of heavy work separately, so that none can starve another, or the small requests that need no slot. */
@Component
public class Slots {

    public enum Work {
        DOWNLOAD,
        UPLOAD,
        SEARCH
    }

    public interface Slot extends AutoCloseable {
        Slot NONE = () -> {};

        @Override
        void close();
    }

    private record Pool(Semaphore free, Counter refused) {}

    private final Map<Work, Pool> pools = new EnumMap<>(Work.class);

    Slots(MagicProperties limits, MeterRegistry meters) {
        addPool(Work.DOWNLOAD, limits.downloadSlots(), meters);
        addPool(Work.UPLOAD, limits.uploadSlots(), meters);
        addPool(Work.SEARCH, limits.searchSlots(), meters);
    }

    private void addPool(Work work, int size, MeterRegistry meters) {
        Semaphore free = new Semaphore(size);
        Gauge.builder("magic.slots.used", () -> size - free.availablePermits())
                .tag("work", Words.id(work))
                .description("Slots for heavy work that are taken")
                .register(meters);
        Counter refused = Counter.builder("magic.slots.refused")
                .tag("work", Words.id(work))
                .description("Requests that found no slot")
                .register(meters);
        pools.put(work, new Pool(free, refused));
    }

    /** Takes a slot or refuses at once: nobody queues. */
    public Slot take(Work work) {
        Pool pool = requireNonNull(pools.get(work));
        if (!pool.free().tryAcquire()) {
            pool.refused().increment();
            throw new Refusal(
                    Refusal.Kind.BUSY, "Every slot for a large %s is taken. Try again in a moment.", Words.id(work));
        }
        return pool.free()::release;
    }
}
