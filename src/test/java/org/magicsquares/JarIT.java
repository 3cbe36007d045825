package org.magicsquares;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar, copied out of the checkout and given a 128 MB heap. */
class JarIT {

    @TempDir
    private static Path folder;

    private static Process process;
    private static Client service;

    @BeforeAll
    static void start() throws Exception {
        Files.copy(Path.of("target", "magic-squares.jar"), folder.resolve("app.jar"));
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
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

    @ParameterizedTest
    @ValueSource(strings = {"n=3", "n=100&first=-9000000000000000000", "n=100&columns=1-2"})
    void texCompilesAsItIs(String query) throws Exception {
        Path latex = Needs.program("pdflatex");
        Files.write(
                folder.resolve("square.tex"),
                service.get("/squares?format=tex&" + query).bytes());
        Process run = new ProcessBuilder(latex.toString(), "-interaction=nonstopmode", "-halt-on-error", "square.tex")
                .directory(folder.toFile())
                .start();
        assertThat(new String(run.getInputStream().readAllBytes(), ISO_8859_1))
                .contains("Output written on square.pdf (1 page")
                .doesNotContain("Overfull");
    }
}
