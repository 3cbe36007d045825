package org.magicsquares.service.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.magicsquares.Client;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.service.capacity.Slots.Work;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class AdmissionTest {
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final Slots slots = new Slots(
            new Binder(new MapConfigurationPropertySource(
                            Map.of("magic.quick-slots", 1, "magic.slot-queue", 1, "magic.quick-wait", "10m")))
                    .bindOrCreate("magic", MagicProperties.class),
            meters);

    private double gauge(String name, Work work) {
        return meters.get("magic.slots." + name)
                .tag("work", Words.id(work))
                .gauge()
                .value();
    }

    @Test
    void aSlotIsTakenOnceAndGivenBackOnce() {
        Admission admission = slots.admit(() -> true);
        admission.hold(Work.UPLOAD);
        admission.hold(Work.UPLOAD);
        assertThat(gauge("used", Work.UPLOAD)).isEqualTo(1);
        admission.close();
        admission.close();
        admission.release(Work.UPLOAD);
        assertThat(gauge("used", Work.UPLOAD)).isZero();
    }

    @Test
    void shortWorkWaitsInAQueueThatIsBounded() throws InterruptedException {
        Admission first = slots.admit(() -> true);
        first.work(10_000);
        CompletableFuture<Void> second =
                CompletableFuture.runAsync(() -> slots.admit(() -> true).work(10_000));
        Client.await("the second is queued", () -> gauge("queued", Work.QUICK) == 1);
        assertThatThrownBy(() -> slots.admit(() -> true).work(10_000)).hasMessageContaining("short computation");
        first.close();
        second.join();
        assertThat(gauge("queued", Work.QUICK)).isZero();
    }

    @Test
    void aSearchTakesNoSlotThenAQuickOneThenALongOneInItsPlace() {
        Budget budget = slots.admit(() -> true).budget();
        assertThat(LongStream.of(100, 10_000, 1_000_000).mapToObj(nodes -> {
                    budget.spend(nodes);
                    return (int) gauge("used", Work.QUICK) + " " + (int) gauge("used", Work.SEARCH);
                }))
                .containsExactly("0 0", "1 0", "0 1");
    }
}
