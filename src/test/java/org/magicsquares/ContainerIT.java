package org.magicsquares;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.ImageFromDockerfile;

/** Builds the Dockerfile, and uses the container under the restrictions of docker-compose.yml. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ContainerIT {

    private static GenericContainer<?> container;
    private static Client service;

    @BeforeAll
    static void start() {
        Needs.that(DockerClientFactory.instance().isDockerAvailable(), "a Docker engine");
        ImageFromDockerfile image = new ImageFromDockerfile("localhost/magic-squares-test", false);
        Stream.of("Dockerfile", "pom.xml", "src/main").forEach(path -> image.withFileFromPath(path, Path.of(path)));
        container = new GenericContainer<>(image)
                .withExposedPorts(8080)
                .withEnv("MAGIC_MAX_STEPS_ORDER", "7")
                .withTmpFs(Map.of("/tmp", "size=16m,mode=1777"))
                .withCreateContainerCmdModifier(create ->
                        create.getHostConfig().withReadonlyRootfs(true).withMemory(768L << 20))
                .waitingFor(Wait.forHttp("/actuator/health/readiness").withStartupTimeout(Duration.ofMinutes(3)));
        container.start();
        service = new Client(container.getHost(), container.getMappedPort(8080));
    }

    @AfterAll
    static void remove() {
        if (container != null) {
            container.stop();
        }
    }

    @Test
    void generatesAndVerifiesAnUpload() {
        String upload = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.csv\"\r\n\r\n"
                + service.get("/squares?n=2001&format=csv").text() + "\r\n--b--\r\n";
        assertThat(service.post("/squares/verify", upload, "Content-Type", "multipart/form-data; boundary=b")
                        .ok()
                        .get("magic")
                        .asBoolean())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/squares?n=300&method=random&seed=1&format=csv",
                "/puzzles?n=6&difficulty=hard&count=3&seed=1",
                "/v3/api-docs"
            })
    void answersAsThisJdkDoes(String path) {
        assertThat(service.get(path).text())
                .isEqualTo(Application.with().get(path).text());
    }

    @Test
    void drawsPicturesAndWorksheets() {
        assertThat(new String(service.get("/squares?n=2000&format=png").bytes(), ISO_8859_1))
                .startsWith("\u0089PNG")
                .contains("IEND");
        assertThat(new String(service.get("/puzzles?format=pdf").bytes(), ISO_8859_1))
                .startsWith("%PDF");
        assertThat(container.getLogs()).doesNotContainIgnoringCase("warn").doesNotContainIgnoringCase("error");
    }

    @Test
    void takesItsLimitsFromTheEnvironment() {
        assertThat(service.get("/squares/steps?n=9").problem(400)).contains("1 to 7");
        assertThat(service.metric("jvm_memory_max_bytes.*Old Gen")).isEqualTo(384 << 20);
    }

    @Test
    void isHealthyAndNotRoot() throws Exception {
        List<String> check =
                container.getContainerInfo().getConfig().getHealthcheck().getTest();
        assertThat(container
                        .execInContainer(check.subList(1, check.size()).toArray(String[]::new))
                        .getExitCode())
                .isZero();
        assertThat(container.execInContainer("id", "-u").getStdout().strip()).isEqualTo("10001");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aStopLetsADownloadFinish() throws Exception {
        try (InputStream download = service.stream("/squares?n=10000&format=npy")) {
            download.skipNBytes(128);
            container
                    .getDockerClient()
                    .killContainerCmd(container.getContainerId())
                    .withSignal("TERM")
                    .exec();
            Client.await("the stop has begun", () -> container.getLogs().contains("Commencing graceful shutdown"));
            assertThat(download.transferTo(OutputStream.nullOutputStream())).isEqualTo(400_000_000);
        }
        Client.await("the container has stopped", () -> !container.isRunning());
    }
}
