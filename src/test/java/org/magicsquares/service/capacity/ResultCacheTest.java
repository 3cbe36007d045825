package org.magicsquares.service.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.square.Refusal;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class ResultCacheTest {

    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final ResultCache cache = new ResultCache(
            new Binder(new MapConfigurationPropertySource()).bindOrCreate("magic", MagicProperties.class), meters);

    @Test
    void simultaneousRequestsComputeOnce() {
        AtomicInteger computed = new AtomicInteger();
        CompletableFuture<String> allAsking = new CompletableFuture<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        List<CompletableFuture<String>> answers = IntStream.range(0, 8)
                .mapToObj(k -> CompletableFuture.supplyAsync(
                        () -> cache.get(
                                "key",
                                String.class,
                                () -> {
                                    computed.incrementAndGet();
                                    return allAsking.join();
                                },
                                String::length),
                        threads))
                .toList();
        allAsking.completeOnTimeout("square", 200, TimeUnit.MILLISECONDS);
        assertThat(answers.stream().map(CompletableFuture::join)).containsOnly("square");
        assertThat(computed).hasValue(1);
        threads.shutdown();
    }

    @Test
    void aFailureIsNotKept() {
        assertThatThrownBy(() -> cache.get(
                        "key",
                        String.class,
                        () -> {
                            throw new Refusal(Refusal.Kind.BUSY, "busy");
                        },
                        String::length))
                .hasMessage("busy");
        assertThat(cache.get("key", String.class, () -> "square", String::length))
                .isEqualTo("square");
    }

    @Test
    void tenThousandEntriesStayInsideTheWeight() {
        IntStream.range(0, 10_000)
                .forEach(key -> cache.get(key, byte[].class, () -> new byte[10_000], bytes -> bytes.length));
        assertThat(cache.weight()).isBetween(30L << 20, 32L << 20);
    }
}
