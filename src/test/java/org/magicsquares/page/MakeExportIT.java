package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Make: copying and downloading the square. */
class MakeExportIT extends Visitor {

    @Test
    void copiesAndDownloads() throws IOException {
        page.navigate("/?n=3");
        press("Copy");
        assertThat(shown(".export .hint")).hasText("Copied.");
        Assertions.assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo("8,1,6\n3,5,7\n4,9,2\n");
        shown("[name=format]").selectOption("tex");
        Assertions.assertThat(Files.readString(
                        page.waitForDownload(() -> shown("a[download]").click()).path()))
                .contains("8 & 1 & 6");
    }

    @Test
    void aDownloadIsOfWhatWasJustTyped() {
        page.navigate("/?n=5");
        type("n", "3");
        Assertions.assertThat(
                        page.waitForDownload(() -> shown("a[download]").click()).path())
                .hasContent("8,1,6\n3,5,7\n4,9,2");
    }

    /** Safari refuses a write that comes after the click has been handled. */
    @Test
    void copyAsksForTheClipboardDuringTheClickAndOwnsUpToAFailure() {
        page.navigate("/?n=5");
        settle();
        page.evaluate("""
                () => {
                  const write = navigator.clipboard.write.bind(navigator.clipboard);
                  navigator.clipboard.write = (items) =>
                    window.event?.type === "click" ? write(items) : Promise.reject(new Error("Not allowed"));
                }""");
        type("n", "3");
        press("Copy");
        assertThat(shown(".export .hint")).hasText("Copied.");
        Assertions.assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo("8,1,6\n3,5,7\n4,9,2\n");

        page.route(Pattern.compile("format=csv"), route -> route.fulfill(new Route.FulfillOptions().setStatus(400)));
        press("Copy");
        assertThat(shown(".error")).containsText("Something went wrong");
        assertThat(shown(".export .hint")).isEmpty();
    }

    @Test
    void downloadSaysHowManyCellsItWillFetch() {
        page.navigate("/?n=10000");
        assertThat(shown(".export .notice")).containsText("100,000,000 cells");
        expectToFit("download");
        shown("[name=format]").selectOption("pdf");
        assertThat(shown(".export .notice")).containsText("you get the window on show");
        type("n", "5\n");
        assertThat(shown(".export .notice")).isHidden();
    }

    @Test
    void aLargeSquareIsStreamedByTheBrowserAndARefusalIsStillReported() {
        page.navigate("/?n=501");
        Download square = page.waitForDownload(() -> shown("a[download]").click());
        Assertions.assertThat(square.url()).startsWith("http");
        Assertions.assertThat(square.suggestedFilename()).endsWith(".csv");
        Assertions.assertThat(square.path()).content().hasLineCount(501);
        page.route(
                Pattern.compile("format=csv"),
                route -> route.fulfill(new Route.FulfillOptions()
                        .setStatus(422)
                        .setContentType("application/problem+json")
                        .setBody("{\"type\": \"too-large\", \"detail\": \"It is too large.\"}")));
        shown("a[download]").click();
        assertThat(shown(".error")).hasText("It is too large.");
    }

    @Test
    void aFailedDownloadSaysSoAndWorkThatTimedOutIsNotRepeated() {
        List<String> asked = new ArrayList<>();
        page.route(Pattern.compile("format=csv"), route -> {
            asked.add(route.request().url());
            route.fulfill(new Route.FulfillOptions()
                    .setStatus(503)
                    .setContentType("application/problem+json")
                    .setBody("{\"type\": \"busy\", \"detail\": \"The search ran out of time.\"}"));
        });
        page.navigate("/?n=3");
        shown("a[download]").click();
        assertThat(shown(".error")).hasText("The search ran out of time.");
        Assertions.assertThat(asked).hasSize(1);
    }
}
