package org.magicsquares.service.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class DurationUnitWarningTest {
    @Test
    void onlyADurationWithNoUnitIsWarnedOf() {
        Map<String, Object> variables =
                Map.of("MAGIC_SEARCH_TIME", "30", "MAGIC_CLIENT_GRACE", "30s", "MAGIC_MAX_ORDER", "30");
        Binder settings = new Binder(
                ConfigurationPropertySources.from(new SystemEnvironmentPropertySource("systemEnvironment", variables)));
        assertThat(DurationUnitWarning.warnings(settings))
                .containsExactly(
                        "magic.search-time=30 has no unit, so it means 30 milliseconds. For seconds, write 30s.");
        assertThat(settings.bindOrCreate("magic", MagicProperties.class).searchTime())
                .hasMillis(30);
    }
}
