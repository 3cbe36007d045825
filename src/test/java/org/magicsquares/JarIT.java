package org.magicsquares;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.File;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar, copied out of the checkout and given a 128 MB heap. */
class JarIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    private static Path folder;

    private static Process process;
    private static Client service;

    @BeforeAll
    static void start() throws Exception {
        Files.copy(Path.of("target", "magic-squares.jar"), folder.resolve("app.jar"));
        process = new ProcessBuilder(
                        JAVA,
                        "-Xmx128m",
                        // As in the container, the JVM is not to warn of Tomcat's Unsafe. JDK 17 lacks that option.
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-jar",
                        "app.jar",
                        "--server.port=0",
                        "--server.address=127.0.0.1")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        Client.await("the jar has started", () -> log().contains("Started MagicSquaresApplication"));
        service = new Client(
                "127.0.0.1",
                Integer.parseInt(Pattern.compile("started on port (\\d+)")
                        .matcher(log())
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1)));
    }

    @AfterAll
    static void stop() throws InterruptedException {
        process.destroy();
        process.waitFor();
    }

    private static String log() {
        return contentOf(folder.resolve("log").toFile());
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "npy"})
    void orderFiveThousandGoesOutAndComesBack(String format) {
        goesOutAndComesBack(5_000, format);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "npy"})
    @Sweep
    void orderTenThousandGoesOutAndComesBack(String format) {
        goesOutAndComesBack(10_000, format);
    }

    private static void goesOutAndComesBack(int n, String format) {
        HttpRequest.BodyPublisher square =
                HttpRequest.BodyPublishers.ofInputStream(() -> service.stream("/squares?n=" + n + "&format=" + format));
        assertThat(service.send("POST", "/squares/verify", square)
                        .ok()
                        .get("summary")
                        .asString())
                .startsWith("Magic")
                .contains("1 to " + n * n);
    }

    @Test
    void aHangUpStopsTheWorkAndNothingThatAUserSendsIsLogged() throws Exception {
        for (String request : List.of(
                "GET /squares?n=10000 HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /squares?n=4000&format=png HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /squares?n=%0Aforged HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /%0Aforged HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /forged\\ HTTP/1.1\r\nHost: forged host\r\n\r\n",
                "GET /css/..%2f%0Aforged HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /methods?%zzforged HTTP/1.1\r\nHost: a\r\nCookie: forged,\"\r\n\r\n")) {
            try (Socket socket = service.open(request)) {
                assertThat(socket.getInputStream().read()).isEqualTo('H');
            }
        }
        service.open("POST /squares/verify HTTP/1.1\r\nHost: a\r\nContent-Length: 99999\r\n\r\n1 2")
                .close();
        Client.await("every slot is free", () -> service.metric("magic_slots_used") == 0);
        assertThat(log()).doesNotContain("forged", "WARN", "ERROR");
    }

    @Test
    void theManualsExampleRunsOnThePlainJarAndItsFewLibraries() throws Exception {
        String manual = Files.readString(Path.of("docs", "java.md"));
        Path example = Files.writeString(folder.resolve("Example.java"), block(manual, "java"));
        List<String> libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.matches(".*(guava|jspecify|commons-numbers|commons-rng).*"))
                .toList();
        String classPath = String.join(File.pathSeparator, libraries)
                + File.pathSeparator
                + Path.of("target", "magic-squares-algorithm.jar");
        Process run = new ProcessBuilder(JAVA, "-cp", classPath, example.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(run.inputReader().lines())
                .containsExactlyElementsOf(block(manual, "text").lines().toList());
        assertThat(Pattern.compile("<artifactId>(.*)</artifactId>\\s*<version>(.*)</version>")
                        .matcher(manual)
                        .results()
                        .skip(1)
                        .map(library -> library.group(1) + "-" + library.group(2) + ".jar"))
                .hasSize(3)
                .allSatisfy(jar -> assertThat(classPath).contains(jar));
    }

    private static String block(String markdown, String language) {
        return StringUtils.substringBetween(markdown, "```" + language + "\n", "```");
    }
}
