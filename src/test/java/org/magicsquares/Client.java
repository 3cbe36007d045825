package org.magicsquares;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Talks to a running service over real HTTP. */
public record Client(String host, int port) {

    public static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(HttpResponse<byte[]> response) {
        public int status() {
            return response.statusCode();
        }

        public byte[] bytes() {
            return response.body();
        }

        public String text() {
            return new String(bytes(), UTF_8);
        }

        public JsonNode json() {
            return JSON.readTree(bytes());
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        /** The detail of what must be a problem with this status. */
        public String problem(int status) {
            assertThat(status()).as(text()).isEqualTo(status);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            assertThat(json().get("status").asInt()).isEqualTo(status);
            assertThat(text()).doesNotContain("Exception", "java.", "org.");
            return json().get("detail").asString();
        }

        public JsonNode ok() {
            assertThat(status()).as(text()).isEqualTo(200);
            return json();
        }
    }

    public String url(String path) {
        return "http://" + host + ":" + port + path;
    }

    public Reply get(String path, String... headers) {
        return send("GET", path, HttpRequest.BodyPublishers.noBody(), headers);
    }

    public Reply post(String path, String body, String... headers) {
        return post(path, body.getBytes(UTF_8), headers);
    }

    public Reply post(String path, byte[] body, String... headers) {
        return send("POST", path, HttpRequest.BodyPublishers.ofByteArray(body), headers);
    }

    public Reply send(String method, String path, HttpRequest.BodyPublisher body, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url(path))).method(method, body);
        return new Reply(exchange(
                headers.length == 0 ? request : request.headers(headers), HttpResponse.BodyHandlers.ofByteArray()));
    }

    public InputStream stream(String path) {
        return exchange(HttpRequest.newBuilder(URI.create(url(path))), HttpResponse.BodyHandlers.ofInputStream())
                .body();
    }

    /** A connection that has sent this much, for a test that misbehaves. */
    public Socket open(String sent) throws IOException {
        Socket socket = new Socket(host, port);
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write(sent.getBytes(UTF_8));
        return socket;
    }

    /** The sum of the Prometheus samples whose line matches, of which there must be some. */
    public double metric(String pattern) {
        List<String> samples = get("/actuator/prometheus")
                .text()
                .lines()
                .filter(line -> line.matches(pattern + ".*"))
                .toList();
        assertThat(samples).as("the metric %s", pattern).isNotEmpty();
        return samples.stream()
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    /** Waits for something that must come; the limit is generous, and is no measure of speed. */
    public static void await(String what, BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; tries < 1200 && !condition.getAsBoolean(); tries++) {
            Thread.sleep(50);
        }
        assertThat(condition.getAsBoolean()).as(what).isTrue();
    }

    private static <T> HttpResponse<T> exchange(HttpRequest.Builder request, HttpResponse.BodyHandler<T> handler) {
        return HTTP.sendAsync(request.timeout(Duration.ofMinutes(2)).build(), handler)
                .join();
    }
}
