package org.magicsquares;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import tools.jackson.databind.JsonNode;

/** What some tests need beyond a JDK. Without it they skip with a reason, except in CI, where they fail. */
public final class Needs {

    /** The tag of the tests that call {@link #sharedData}, for a CI that does not have it. */
    public static final String SHARED = "shared-data";

    private static final Path SHARED_DATA = Path.of("..", "shared", "data");

    private Needs() {}

    public static void that(boolean present, String what) {
        if ("true".equals(System.getenv("CI"))) {
            assertThat(present).as("CI needs " + what).isTrue();
        }
        Assumptions.assumeTrue(present, "Needs " + what);
    }

    /** A file of other people's squares and puzzles, which is not part of this repository. */
    public static Path sharedData(String name) {
        Path file = SHARED_DATA.resolve(name);
        that(Files.exists(file), file.toString());
        return file;
    }

    /** The first of these programs that is on the PATH. */
    public static Path program(String... names) {
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        that(found.isPresent(), String.join(" or ", names) + " on the PATH");
        return found.orElseThrow();
    }

    public static Stream<JsonNode> sharedCases(String name) {
        return Client.JSON.readTree(sharedData(name)).valueStream();
    }
}
