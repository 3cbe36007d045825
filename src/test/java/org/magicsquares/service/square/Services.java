package org.magicsquares.service.square;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.Map;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.ResultCache;
import org.magicsquares.service.capacity.Slots;
import org.magicsquares.service.puzzle.PuzzleService;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** The services that make squares and puzzles, with the default limits and no web layer. */
final class Services implements AutoCloseable {
    private final AnnotationConfigApplicationContext beans = new AnnotationConfigApplicationContext();

    Services() {
        this(Map.of());
    }

    Services(Map<String, ?> settings) {
        beans.registerBean(
                MagicProperties.class,
                () -> new Binder(new MapConfigurationPropertySource(settings))
                        .bindOrCreate("magic", MagicProperties.class));
        beans.registerBean(SimpleMeterRegistry.class, () -> new SimpleMeterRegistry());
        beans.register(Slots.class, ResultCache.class, SquareService.class, PuzzleService.class);
        beans.refresh();
    }

    SquareService squares() {
        return beans.getBean(SquareService.class);
    }

    PuzzleService puzzles() {
        return beans.getBean(PuzzleService.class);
    }

    <T> T computed(PlannedResult<T> plan) {
        try (Admission admission = beans.getBean(Slots.class).admit(() -> true)) {
            return plan.value().apply(admission);
        }
    }

    @Override
    public void close() {
        beans.close();
    }
}
