package org.magicsquares.service.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableSortedSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Set;
import org.apache.commons.lang3.mutable.MutableInt;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.batch.BatchReader;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.format.read.line.Expected;

/** A refusal for being busy may come at any point of the work. It must end the request, and never become a mark. */
class BusyServiceTest {

    @Test
    void beingBusyIsNeverAFilesFault() throws IOException {
        byte[] file = Bodies.typed("a+b,a-b-c,a+c; a-b+c,a,a+b-c; a-c,a+b+c,a-b¶¶8 1 7¶3 5 6¶4 9 2¶¶4 1 ?¶3 ? ?¶? ? 2");
        MutableInt reports = new MutableInt();
        read(file, nodes -> reports.increment());
        assertThat(reports.intValue()).isGreaterThan(10);
        for (int report = 1; report <= reports.intValue(); report++) {
            MutableInt left = new MutableInt(report);
            Meter busyOnce = nodes -> {
                if (left.decrementAndGet() == 0) {
                    throw new Refusal(Refusal.Kind.BUSY, "Every slot is taken.");
                }
            };
            assertThatThrownBy(() -> read(file, busyOnce))
                    .as("report %d", report)
                    .hasMessage("Every slot is taken.");
        }
    }

    private static void read(byte[] file, Meter meter) throws IOException {
        Assignment siamese = new Assignment(
                ImmutableSortedSet.of(),
                MethodChoice.ifAny(Method.ALL.get(0), null, null, null),
                false,
                Set.of(),
                true,
                Operation.SUM);
        Batch batch = new Batch(new BatchService.Request(siamese, Glob.ANY, Show.ALL, false, null), 100, 1000, meter);
        new BatchReader(Bodies.LIMITS, 10, new Expected(Expected.Kind.BATCH, null), Glob.ANY, meter, batch)
                .read("ann.txt", new ByteArrayInputStream(file), UTF_8);
    }
}
