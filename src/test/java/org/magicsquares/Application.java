package org.magicsquares;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Starts the real application for tests. Spring's own test support needs JUnit 6, and would not exercise Tomcat. */
public final class Application {

    private static final Map<List<String>, Client> STARTED = new HashMap<>();

    private Application() {}

    /** One instance for each set of arguments, kept until the tests end. */
    public static synchronized Client with(String... arguments) {
        return STARTED.computeIfAbsent(
                List.of(arguments),
                key -> new Client(
                        "127.0.0.1",
                        Integer.parseInt(start(arguments).getEnvironment().getProperty("local.server.port"))));
    }

    public static synchronized ConfigurableApplicationContext start(String... arguments) {
        return SpringApplication.run(
                MagicSquaresApplication.class,
                Stream.concat(
                                Stream.of(
                                        "--server.port=0",
                                        "--server.address=127.0.0.1",
                                        "--server.shutdown=immediate",
                                        "--logging.level.root=warn"),
                                Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
