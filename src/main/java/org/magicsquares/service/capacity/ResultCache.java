package org.magicsquares.service.capacity;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.service.capacity.Slots.Work;
import org.springframework.stereotype.Component;

/** Holds what is hot or costly, weighed in bytes: small answers, random squares and puzzles. */
@Component
public class ResultCache {

    /** What a key and the cache's own records take, generously. */
    private static final int OVERHEAD_BYTES = 768;

    private record Entry(Object value, int bytes) {}

    /** A value on its way. A failure is kept beside it, since the cache would log one that completed the future. */
    private static final class Computation extends CompletableFuture<Entry> {
        /** The owner's count. The owner itself is not kept, since it would keep its request. */
        private final AtomicInteger dependents;

        private volatile @Nullable RuntimeException failure;

        Computation(Admission owner) {
            this.dependents = owner.dependents;
        }
    }

    private final AsyncCache<Record, Entry> cache;

    ResultCache(MagicProperties limits, MeterRegistry meters) {
        this.cache = Caffeine.newBuilder()
                .maximumWeight(limits.cacheSize().toBytes())
                .weigher((Record key, Entry entry) -> entry.bytes() + OVERHEAD_BYTES)
                .executor(Runnable::run)
                .recordStats()
                .buildAsync();
        CaffeineCacheMetrics.monitor(meters, cache, "results");
        Gauge.builder("magic.cache.weight", this::weight)
                .baseUnit("bytes")
                .description("What the cache holds")
                .register(meters);
    }

    /**
     * The value for a key. The first to ask computes it, on its own thread and outside any lock, and those who ask
     * meanwhile share its value or its failure. A failure is not kept.
     */
    @SuppressWarnings("unchecked") // Each type of key has one type of value.
    public <V> V get(Record key, Admission asker, Supplier<V> compute, ToIntFunction<V> bytes) {
        while (true) {
            Computation mine = new Computation(asker);
            Computation shared = (Computation) cache.get(key, (absent, executor) -> mine);
            if (shared == mine) {
                try {
                    V value = compute.get();
                    mine.complete(new Entry(value, bytes.applyAsInt(value)));
                    return value;
                } catch (RuntimeException failure) {
                    // An owner that stopped for want of a client, just as another came, leaves the work to that one.
                    mine.failure = asker.isAbandoned() ? null : failure;
                    throw failure;
                } finally {
                    mine.complete(null);
                }
            }
            Entry entry = shared.isDone() ? shared.join() : await(shared, asker);
            if (entry != null) {
                return (V) entry.value();
            }
            if (shared.failure != null) {
                throw shared.failure;
            }
        }
    }

    private static @Nullable Entry await(Computation shared, Admission waiter) {
        shared.dependents.incrementAndGet();
        try {
            while (true) {
                try {
                    return Uninterruptibles.getUninterruptibly(shared, Admission.POLL);
                } catch (TimeoutException notYet) {
                    waiter.hold(Work.WAIT);
                    waiter.requireWanted();
                } catch (ExecutionException e) {
                    throw new IllegalStateException(e);
                }
            }
        } finally {
            shared.dependents.decrementAndGet();
            waiter.release(Work.WAIT);
        }
    }

    long weight() {
        return cache.synchronous()
                .policy()
                .eviction()
                .orElseThrow()
                .weightedSize()
                .orElseThrow();
    }
}
