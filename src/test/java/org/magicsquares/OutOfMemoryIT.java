package org.magicsquares;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A JVM with a tiny heap, and with no option that would end it when that runs out. */
class OutOfMemoryIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    private Path folder;

    private Process process;

    /** Fills the heap to its last bytes and keeps it full, on a thread that catches nothing. */
    static final class FullHeap {
        private static final List<Object> KEPT = new LinkedList<>();

        public static void main(String[] args) throws InterruptedException {
            OutOfMemoryExit.install();
            Thread filler = new Thread(() -> {
                while (true) {
                    KEPT.add(new Object());
                }
            });
            filler.start();
            filler.join();
        }
    }

    @AfterEach
    void stop() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @Test
    void theJarExitsWhenSpringCatchesTheError() throws Exception {
        start(
                "-Xmx48m",
                "-jar",
                "target/magic-squares.jar",
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--magic.max-xlsx-size=1GB");
        Client.await("the jar has started", () -> log().contains("Started MagicSquaresApplication"));
        int port = Integer.parseInt(StringUtils.substringBetween(log(), "started on port ", " "));
        byte[] zipLargerThanTheHeap = Arrays.copyOf(new byte[] {'P', 'K', 3, 4}, 50 << 20);
        catchThrowable(() -> new Client("127.0.0.1", port).post("/squares/verify", zipLargerThanTheHeap));
        assertThat(exitStatus()).isEqualTo(3);
        assertThat(log()).contains("Terminating due to java.lang.OutOfMemoryError");
    }

    @Test
    void theProcessExitsWhenTheErrorEndsAThreadAndNoMemoryIsLeft() throws Exception {
        start("-Xmx16m", "-cp", System.getProperty("java.class.path"), FullHeap.class.getName());
        assertThat(exitStatus()).isEqualTo(3);
    }

    private void start(String... arguments) throws IOException {
        process = new ProcessBuilder(
                        Stream.concat(Stream.of(JAVA), Stream.of(arguments)).toList())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private int exitStatus() throws InterruptedException {
        assertThat(process.waitFor(1, MINUTES)).as(this::log).isTrue();
        return process.exitValue();
    }

    private String log() {
        return contentOf(folder.resolve("log").toFile());
    }
}
