package org.magicsquares.service.capacity;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.springframework.stereotype.Component;

/** Holds what is hot or costly, weighed in bytes: small answers, random squares and puzzles. */
@Component
public class ResultCache {

    /** What a key and the cache's own records take, generously. */
    private static final int OVERHEAD_BYTES = 768;

    private record Entry(Object value, int bytes) {}

    private final AsyncCache<Object, Entry> cache;

    ResultCache(MagicProperties limits, MeterRegistry meters) {
        this.cache = Caffeine.newBuilder()
                .maximumWeight(limits.cacheSize().toBytes())
                .weigher((Object key, Entry entry) -> entry.bytes() + OVERHEAD_BYTES)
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
     * meanwhile wait for that. If it fails, each of them tries for itself.
     */
    public <V> V get(Object key, Class<V> type, Supplier<V> compute, ToIntFunction<V> bytes) {
        while (true) {
            CompletableFuture<Entry> mine = new CompletableFuture<>();
            CompletableFuture<Entry> shared = cache.get(key, (absent, executor) -> mine);
            if (shared == mine) {
                try {
                    V value = compute.get();
                    mine.complete(new Entry(value, bytes.applyAsInt(value)));
                    return value;
                } finally {
                    // After a failure this drops the entry, where an exception would also be logged.
                    mine.complete(null);
                }
            }
            Entry entry = shared.join();
            if (entry != null) {
                return type.cast(entry.value());
            }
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
