package org.magicsquares.web.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;

/** On an instance that never ends work by the clock, so that whatever ends has ended for the reason under test. */
class CapacityTest {
    private static final String ENDLESS = "1 2" + " ?".repeat(1598);

    private final Client service = Application.with(
            "--magic.search-slots=1",
            "--magic.upload-slots=1",
            "--magic.slot-queue=1",
            "--magic.slot-wait=0",
            "--magic.search-nodes=999999999999999",
            "--magic.search-time=1h",
            "--magic.client-grace=1h");

    @AfterEach
    void everySlotComesFree() throws InterruptedException {
        Client.await("no slot is in use", () -> service.metric("magic_slots_used") == 0);
    }

    private Socket post(String path, String body) throws IOException {
        return service.open(
                "POST " + path + " HTTP/1.1\r\nHost: a\r\nContent-Length: " + body.length() + "\r\n\r\n" + body);
    }

    private double used(String work) {
        return service.metric("magic_slots_used.work=\"" + work);
    }

    @Test
    void aLongSearchLeavesRoomForShortOnesAndStopsWhenItsClientLeaves() throws Exception {
        try (Socket client = post("/squares/solve?require=pandiagonal", ENDLESS)) {
            Client.await("it is searching", () -> used("search") == 1);
            service.get("/puzzles?n=5&difficulty=hard&seed=1&format=json").ok();
            service.post("/squares/solve", "8 1 ?; ? ? ?; ? ? ?").ok();
            assertThat(service.post("/squares/solve?require=pandiagonal", ENDLESS)
                            .problem(503))
                    .contains("long search");
            assertThat(client.getInputStream().available()).isZero();
        }
    }

    @Test
    void aSearchWhoseBodyWasChunkedMultipartStopsToo() throws Exception {
        String body = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + "квадрат".repeat(60)
                + ".txt\"\r\n\r\n" + ENDLESS + "\r\n--b--\r\n";
        try (Socket client = service.open(
                "POST /squares/solve?require=pandiagonal HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n"
                        + "Content-Type: multipart/form-data; boundary=b\r\n\r\n"
                        + Integer.toHexString(body.getBytes(UTF_8).length) + "\r\n" + body + "\r\n0\r\n\r\n")) {
            Client.await("it is searching", () -> used("search") == 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"upload, /squares/verify, 1e999, 5329", "search, /squares/solve?limit=500&sum=1e300&numbers=any, ?, 100"
    })
    void aSmallRequestWithALargeAnswerHoldsItsSlotUntilThatIsSent(String work, String path, String cell, int cells)
            throws Exception {
        String body = (cell + " ").repeat(cells);
        try (Socket client = new Socket()) {
            client.setReceiveBufferSize(1024);
            client.connect(new InetSocketAddress(service.host(), service.port()));
            client.getOutputStream()
                    .write(("POST " + path + " HTTP/1.0\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                            .getBytes(US_ASCII));
            assertThat(client.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            assertThat(used(work)).isEqualTo(1);
            assertThat(service.post(path, body).problem(503)).contains(work);
        }
    }

    @Test
    void aPipelinedRequestIsNoHangUp() throws Exception {
        try (Socket client =
                service.open("GET /puzzles?n=8&difficulty=hard&count=30&seed=5 HTTP/1.1\r\nHost: a\r\n\r\n")) {
            Client.await("it has begun", () -> used("search") == 1);
            client.getOutputStream().write("GET /methods HTTP/1.0\r\n\r\n".getBytes(US_ASCII));
            assertThat(client.getInputStream().readAllBytes())
                    .asString()
                    .startsWith("HTTP/1.1 200")
                    .contains("hasSteps");
        }
    }

    @Test
    void theDrainOfARefusedUploadEndsThoughTheClientStalls() throws Exception {
        try (Socket upload =
                service.open("POST /squares/verify?x=1 HTTP/1.1\r\nHost: a\r\nContent-Length: 9000\r\n\r\n1 2")) {
            assertThat(upload.getInputStream().readAllBytes()).asString().startsWith("HTTP/1.1 400");
        }
    }

    @Test
    void aSheetThatRunsOutOfTimeMayBeAskedForAgain() {
        Reply reply = Application.with("--magic.search-time=1ms").get("/puzzles?n=8&difficulty=hard&count=60");
        assertThat(reply.problem(503)).contains("in time");
        assertThat(reply.header("Retry-After")).isNotNull();
    }
}
