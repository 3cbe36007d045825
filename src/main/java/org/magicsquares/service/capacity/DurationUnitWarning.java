package org.magicsquares.service.capacity;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Words;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Spring takes a duration with no unit as milliseconds, where most people mean seconds. */
@Component
class DurationUnitWarning {
    private static final Logger LOG = LoggerFactory.getLogger(DurationUnitWarning.class);

    DurationUnitWarning(Environment environment) {
        warnings(Binder.get(environment)).forEach(LOG::warn);
    }

    static List<String> warnings(Binder settings) {
        return Stream.of(MagicProperties.class.getRecordComponents())
                .filter(setting -> setting.getType() == Duration.class)
                .map(setting -> "magic." + DataObjectPropertyName.toDashedForm(setting.getName()))
                .flatMap(name -> Stream.ofNullable(
                                settings.bind(name, String.class).orElse(null))
                        .filter(value -> value.matches("\\+?0*[1-9]\\d*"))
                        .map(value -> Words.format(
                                "%1$s=%2$s has no unit, so it means %2$s milliseconds. For seconds, write %2$ss.",
                                name, value)))
                .toList();
    }
}
