package org.magicsquares;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page, Swagger UI and the API under a context path, and behind nginx as the manual sets it up. */
class ProxyIT {
    private static final String ORIGINS = "--magic.allowed-origins=https://school.example";

    @TempDir
    private Path folder;

    @Test
    void everythingWorksUnderAContextPath() throws IOException {
        useEverything(Application.with(ORIGINS, "--server.servlet.context-path=/magic")
                .url("/magic/"));
    }

    @Test
    void everythingWorksBehindNginxWithTlsAndAPrefix() throws Exception {
        Path nginx = Needs.program("nginx");
        Process certificate = new ProcessBuilder(
                        Needs.program("openssl").toString(),
                        "req",
                        "-x509",
                        "-newkey",
                        "rsa:2048",
                        "-nodes",
                        "-subj",
                        "/CN=localhost",
                        "-keyout",
                        "site.key",
                        "-out",
                        "site.crt")
                .directory(folder.toFile())
                .start();
        Assertions.assertThat(certificate.waitFor()).isZero();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String server = Files.readString(Path.of("docs", "operations.md"))
                .split("```nginx")[1]
                .split("```")[0]
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("http://127.0.0.1:8080", Application.with(ORIGINS).url(""));
        String spools = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + kind + ";")
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; master_process off; pid pid; error_log stderr; events {} http { access_log off; " + spools
                        + server + "}");
        Process proxy = new ProcessBuilder(
                        nginx.toString(), "-p", folder.toString(), "-e", "stderr", "-c", "nginx.conf")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            Client.await("nginx has started", () -> Files.exists(folder.resolve("pid")));
            useEverything("https://127.0.0.1:" + port + "/magic/");
        } finally {
            proxy.destroy();
        }
    }

    private static void useEverything(String base) throws IOException {
        try (Page page = Browsers.chromium().newPage(new Browser.NewPageOptions().setIgnoreHTTPSErrors(true))) {
            page.navigate(base + "?view=check&grid=8_1_6*3_5_7*4_9_2");
            assertThat(page.locator("#check .verdict")).containsText("adds to 15");

            String longAddress = base + "squares?n=" + "0".repeat(15_000) + "3";
            Assertions.assertThat(page.request().get(longAddress).headers().get("content-type"))
                    .contains("json");

            page.navigate(base + "swagger-ui.html");
            Locator verify = tryOut(page, "verifySquare");
            verify.locator(".execute").click();
            assertThat(verify.locator(".request-url")).containsText(base + "squares/verify");
            assertThat(verify.locator(".live-responses-table")).containsText("adds to 15");

            Locator puzzles = tryOut(page, "makePuzzles");
            puzzles.locator("[data-param-name=seed] input").fill("7");
            puzzles.locator("[data-param-name=format] select").selectOption("pdf");
            puzzles.locator(".execute").click();
            Download sheet = page.waitForDownload(
                    () -> puzzles.getByText("Download file").click());
            Assertions.assertThat(sheet.path())
                    .hasBinaryContent(page.request()
                            .get(base + "puzzles?seed=7&format=pdf")
                            .body());
        }
    }

    private static Locator tryOut(Page page, String operation) {
        Locator route = page.locator(".opblock[id$=" + operation + "]");
        route.locator(".opblock-summary-control").click();
        route.locator(".try-out__btn").click();
        return route;
    }
}
