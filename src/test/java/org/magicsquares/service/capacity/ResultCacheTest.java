package org.magicsquares.service.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.magicsquares.Client;
import org.magicsquares.algorithm.square.Refusal;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class ResultCacheTest {
    private record Key(int number) {}

    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final MagicProperties limits =
            new Binder(new MapConfigurationPropertySource()).bindOrCreate("magic", MagicProperties.class);
    private final ResultCache cache = new ResultCache(limits, meters);
    private final Slots slots = new Slots(limits, meters);
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    private CompletableFuture<String> ask(Admission asker, Supplier<String> compute) {
        return CompletableFuture.supplyAsync(() -> cache.get(new Key(0), asker, compute, String::length), threads);
    }

    /** One request that is computing, and seven that are waiting for it. */
    private List<CompletableFuture<String>> eightAsking(Admission owner, Supplier<String> compute)
            throws InterruptedException {
        AtomicInteger started = new AtomicInteger();
        Supplier<String> counted = () -> started.incrementAndGet() == 1 ? compute.get() : "computed again";
        List<CompletableFuture<String>> answers = new ArrayList<>(List.of(ask(owner, counted)));
        Client.await("the first is computing", () -> started.get() == 1);
        IntStream.range(0, 7).forEach(k -> answers.add(ask(slots.admit(() -> true), counted)));
        Client.await("the rest are waiting", () -> owner.dependents.get() == 7);
        return answers;
    }

    @Test
    void simultaneousRequestsComputeOnce() throws InterruptedException {
        CompletableFuture<String> result = new CompletableFuture<>();
        List<CompletableFuture<String>> answers = eightAsking(slots.admit(() -> true), result::join);
        result.complete("square");
        assertThat(answers.stream().map(CompletableFuture::join)).containsOnly("square");
    }

    @Test
    void simultaneousRequestsShareAFailure() throws InterruptedException {
        CompletableFuture<String> result = new CompletableFuture<>();
        List<CompletableFuture<String>> answers = eightAsking(slots.admit(() -> true), result::join);
        result.completeExceptionally(new Refusal(Refusal.Kind.OVER_BUDGET, "spent"));
        assertThat(answers)
                .allSatisfy(answer -> assertThatThrownBy(answer::join).hasRootCauseMessage("spent"));
    }

    @Test
    void workGoesOnForOthersAfterItsOwnClientLeaves() throws InterruptedException {
        Admission owner = slots.admit(() -> false);
        CompletableFuture<String> result = new CompletableFuture<>();
        List<CompletableFuture<String>> answers = eightAsking(owner, () -> {
            String value = result.join();
            owner.requireWanted();
            return value;
        });
        Client.await(
                "a poll is due",
                () -> meters.get("magic.slots.used").tag("work", "wait").gauge().value() == 7);
        result.complete("square");
        assertThat(answers.stream().map(CompletableFuture::join)).containsOnly("square");
        Client.await(
                "with nobody waiting, it is stopped",
                () -> catchThrowableOfType(Refusal.class, owner::requireWanted) != null);
    }

    @Test
    void aFailureIsNotKept() {
        assertThatThrownBy(() -> cache.get(
                        new Key(0),
                        slots.admit(() -> true),
                        () -> {
                            throw new Refusal(Refusal.Kind.BUSY, "busy");
                        },
                        String::length))
                .hasMessage("busy");
        assertThat(ask(slots.admit(() -> true), () -> "square").join()).isEqualTo("square");
    }

    @Test
    void tenThousandEntriesStayInsideTheWeight() {
        IntStream.range(0, 10_000)
                .forEach(key -> cache.get(
                        new Key(key), slots.admit(() -> true), () -> new byte[10_000], bytes -> bytes.length));
        assertThat(cache.weight()).isBetween(30L << 20, 32L << 20);
    }
}
