package org.magicsquares.web.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;

/** Slots, slow clients and size limits, on an instance whose limits are small. */
class LimitsTest {

    private static final String DOWNLOAD = "GET /squares?n=10000&format=csv HTTP/1.1\r\nHost: test\r\n\r\n";
    private static final String UPLOAD =
            "POST /squares/verify HTTP/1.1\r\nHost: test\r\nContent-Length: 900000\r\n\r\n1 2 3\n";

    private final Client service = Application.with(
            "--magic.download-slots=1",
            "--magic.upload-slots=1",
            "--magic.slot-wait=0",
            "--magic.client-grace=2s",
            "--magic.max-body-size=1MB",
            "--magic.cache-size=200KB",
            "--magic.search-nodes=3000",
            "--magic.allowed-origins=https://school.example");

    @AfterEach
    void everySlotComesFree() throws InterruptedException {
        awaitSlots(0);
    }

    private void awaitSlots(int used) throws InterruptedException {
        Client.await(used + " slots in use", () -> service.metric("magic_slots_used") == used);
    }

    @Test
    void heavyWorkPastItsSlotsIsRefusedWhileSmallWorkGoesOn() throws Exception {
        try (Socket download = service.open(DOWNLOAD)) {
            download.getInputStream().read();
            Reply refused = service.get("/squares?n=3000");
            assertThat(refused.problem(503)).contains("download");
            assertThat(refused.header("Retry-After")).isEqualTo("1");
            assertThat(refused.header("ETag")).isNull();
            assertThat(service.send("HEAD", "/squares?n=3000", HttpRequest.BodyPublishers.noBody())
                            .status())
                    .isEqualTo(200);
            assertThat(List.of(
                            service.get("/squares?n=5").status(),
                            service.get("/actuator/health").status(),
                            service.post("/squares/verify", "1").status()))
                    .containsOnly(200);
        }
    }

    @Test
    void aStalledDownloadIsCutOffAndNeverLooksWhole() throws Exception {
        try (Socket download = service.open(DOWNLOAD)) {
            awaitSlots(1);
            awaitSlots(0);
            assertThat(new String(download.getInputStream().readAllBytes(), US_ASCII))
                    .startsWith("HTTP/1.1 200")
                    .doesNotEndWith("\r\n0\r\n\r\n");
        }
    }

    @Test
    void aTricklingUploadIsCutOff() throws Exception {
        try (Socket upload = service.open(UPLOAD)) {
            awaitSlots(1);
            assertThat(service.post("/squares/verify", "1 ".repeat(40_000)).problem(503))
                    .contains("upload");
            for (int drips = 0; drips < 600 && upload.getInputStream().available() == 0; drips++) {
                upload.getOutputStream().write(' ');
                Thread.sleep(100);
            }
            assertThat(new String(upload.getInputStream().readNBytes(12), US_ASCII))
                    .isEqualTo("HTTP/1.1 408");
        }
    }

    @Test
    void aStalledUploadGetsAProblem() throws Exception {
        try (Socket upload = service.open(UPLOAD)) {
            assertThat(new String(upload.getInputStream().readAllBytes(), US_ASCII))
                    .startsWith("HTTP/1.1 408")
                    .contains("application/problem+json", "stalled");
        }
    }

    @Test
    void aBodyPastTheLimitGetsItsRefusalDelivered() {
        byte[] body = ("1,".repeat(1499) + "1\n").repeat(10_000).getBytes(US_ASCII);
        assertThat(service.post("/squares/verify", body).problem(413)).contains("1,048,576 bytes");
        assertThat(service.send(
                                "POST",
                                "/squares/verify",
                                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                        .problem(413))
                .contains("1,048,576 bytes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Content-Length: 30000000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n1c9c380\r\n"})
    void aClientThatSendsEverythingBeforeReadingGetsItsRefusal(String framing) throws Exception {
        try (Socket upload = service.open("POST /squares/verify HTTP/1.1\r\nHost: test\r\n" + framing)) {
            upload.getOutputStream()
                    .write(("1,".repeat(1499) + "1\n").repeat(10_000).getBytes(US_ASCII));
            assertThat(new String(upload.getInputStream().readNBytes(12), US_ASCII))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void theCacheStaysInsideItsWeight() {
        IntStream.range(0, 300)
                .forEach(first -> service.get("/squares?n=20&first=" + first).ok());
        assertThat(service.metric("magic_cache_weight")).isBetween(100_000.0, 204_800.0);
    }

    @Test
    void aSpentBudgetIsUndecidedOrRefused() {
        assertThat(service.post("/squares/solve", "? ".repeat(100))
                        .ok()
                        .get("status")
                        .asString())
                .isEqualTo("undecided");
        assertThat(service.get("/puzzles?n=8&count=9").problem(422)).contains("Lower count");
    }

    @Test
    void onlyAnAllowedOriginGetsAccess() {
        for (int request = 0; request < 2; request++) {
            assertThat(service.get("/squares?n=3", "Origin", "https://school.example")
                            .header("Access-Control-Allow-Origin"))
                    .isEqualTo("https://school.example");
            assertThat(service.get("/squares?n=3", "Origin", "https://other.example")
                            .header("Access-Control-Allow-Origin"))
                    .isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--magic.download-slots=0", "--magic.cache-size=0"})
    void aBadSettingStopsTheStart(String setting) {
        assertThatThrownBy(() -> Application.start(setting, "--logging.level.org.springframework.boot=off"))
                .rootCause()
                .hasMessageContaining("magic");
    }
}
