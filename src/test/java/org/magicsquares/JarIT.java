package org.magicsquares;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.google.common.collect.Streams;
import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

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

    static Stream<Arguments> examples() throws IOException {
        String manual = Files.readString(Path.of("docs", "java.md"));
        List<String> programs = blocks(manual, "java");
        List<String> outputs = blocks(manual, "text");
        assertThat(programs).hasSameSizeAs(outputs);
        return Streams.zip(programs.stream(), outputs.stream(), Arguments::of);
    }

    @ParameterizedTest(name = "example {index}")
    @MethodSource("examples")
    void theManualsExampleRunsOnThePlainJarAndItsFewLibraries(String program, String printed) throws Exception {
        Path example = Files.writeString(folder.resolve("Example.java"), program);
        String classPath = Stream.concat(
                        Stream.of(
                                Path.of("target", "magic-squares-algorithm.jar").toString()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .filter(jar -> jar.matches(".*(guava|jspecify|commons-numbers|commons-rng).*")))
                .collect(Collectors.joining(File.pathSeparator));
        Process run = new ProcessBuilder(JAVA, "-cp", classPath, example.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(run.inputReader().lines())
                .containsExactlyElementsOf(printed.lines().toList());
    }

    @Test
    void theManualsDependencyIsThisVersionAndBringsOnlyThoseLibraries() throws Exception {
        Document pom = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File("pom.xml"));
        XPath path = XPathFactory.newInstance().newXPath();
        NodeList inherited = (NodeList) path.evaluate(
                "/project/dependencies/dependency[not(optional='true' or scope='test')]/artifactId",
                pom,
                XPathConstants.NODESET);
        assertThat(IntStream.range(0, inherited.getLength())
                        .mapToObj(k -> inherited.item(k).getTextContent()))
                .containsExactlyInAnyOrder("guava", "jspecify", "commons-numbers-fraction", "commons-rng-core");
        assertThat(Path.of("docs", "java.md"))
                .content(UTF_8)
                .contains("<version>" + path.evaluate("/project/version", pom) + "</version>");
    }

    private static List<String> blocks(String markdown, String language) {
        return List.of(StringUtils.substringsBetween(markdown, "```" + language + "\n", "```"));
    }
}
