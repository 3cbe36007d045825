package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Easy sheets, books, marking a class and large downloads, on the page. */
class CourseIT extends Visitor {
    private static final String LO_SHU = "8 1 6\n3 5 7\n4 9 2\n";

    @Test
    void theEasierChoicesWaitBehindMoreAndAreInTheLink() {
        page.navigate("/?view=puzzles&n=3&numbers=fractions&seed=1");
        assertThat(shown("[name=clues]")).isHidden();
        press("More");
        type("clues", "6");
        type("denominator", "8");
        type("sum", "30/8");
        shown("[name=bank]").selectOption("true");
        assertThat(shown(".bank li")).hasCount(3);
        page.reload();
        assertThat(shown(".given")).hasCount(6);
        assertThat(shown(".bank li").first()).containsText("/8");
        press("Hint");
        assertThat(shown(".bank .used")).hasCount(1);
        assertThat(shown(".total.right").first()).containsText("30/8");
        expectToFit("eighths");
        shown("[name=numbers]").selectOption("whole");
        type("sum", "18\n");
        assertThat(shown(".rule")).containsText("18");
        assertThat(shown("[name=denominator]")).isHidden();
    }

    @Test
    void aBookGathersSectionsOutlivesAReloadAndDownloads() throws IOException {
        page.navigate("/?view=puzzles&n=3&numbers=whole&maxSum=30&seed=1");
        type("title", "<b>Warm-up");
        type("count", "2");
        press("Add to a book");
        type("title", "Harder");
        press("Add to a book");
        type("n", "4");
        shown("[name=numbers]").selectOption("");
        type("count", "1");
        press("Add to a book");
        assertThat(shown(".book h3")).hasText("Your book: 5 puzzles");
        press("Remove section 2");
        type("bookTitle", "Autumn");
        page.reload();
        assertThat(shown(".book strong")).hasText(new String[] {"<b>Warm-up: 2 puzzles", "Harder: 1 puzzle"});
        expectToFit("book");
        try (PDDocument pdf = Loader.loadPDF(saved("Book as PDF").toFile())) {
            Assertions.assertThat(new PDFTextStripper().getText(pdf)).contains("Autumn", "<b>Warm-up", "Harder");
        }
        try (ZipFile zip = new ZipFile(saved("Book as zip").toFile())) {
            Assertions.assertThat(zip.stream().map(ZipEntry::getName))
                    .contains("puzzle-003.svg")
                    .doesNotContain("puzzle-004.svg");
        }
    }

    @Test
    void aClassIsMarkedByNameAgainstWhatWasSet() {
        page.navigate("/?view=check");
        shown("[name=file]").setInputFiles(new FilePayload[] {
            file("<b>ann.txt", LO_SHU), file("bob.txt", "9 2 7\n4 6 8\n5 10 3\n"), file("cy.txt", "")
        });
        assertThat(shown(".batch h3")).hasText("2 of 3 squares are magic");
        shown("[name=setNumbers]").selectOption("normal");
        shown("[name=setMethod]").selectOption("siamese");
        page.reload();
        assertThat(shown(".batch h3")).hasText("1 of 3 squares passes");
        assertThat(shown("[name=setMethod]")).hasValue("siamese");
        assertThat(shown(".batch li")).containsText(new String[] {"not 1 to 9", "✗ cy.txt The file", "✓ <b>ann.txt"});
        shown(".batch button").getByText("bob.txt").click();
        expectTyped("9 2 7 4 6 8 5 10 3");
        expectToFit("class");
        Assertions.assertThat(saved("Download CSV")).content(UTF_8).contains("<b>ann.txt", "not 1 to 9");
        type("setOrder", "4");
        assertThat(shown(".error")).containsText("odd");
        assertThat(shown(".batch li, section:not([hidden]) .error button")).hasCount(0);
    }

    @Test
    void aZipIsListedEvenWithOneFileAndADamagedOneIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("ann/out.txt"));
            zip.write(LO_SHU.getBytes(UTF_8));
        }
        page.navigate("/?view=check");
        shown("[name=file]").setInputFiles(new FilePayload("class.zip", "application/zip", bytes.toByteArray()));
        assertThat(shown(".batch li")).containsText("✓ ann/out.txt");
        open("cut.zip", "PK\3\4cut short");
        assertThat(shown(".error")).containsText("damaged");
        assertThat(shown(".batch li")).hasCount(0);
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
    void solveSaysWhatWasSkippedInAPaste() {
        page.navigate("/?view=solve");
        cell(0).click();
        paste("Here is my homework\n8 ? 6\n? 5 ?\n? ? 2");
        assertThat(shown(".result h3")).hasText("✓ Solved");
        assertThat(shown(".result")).containsText(Pattern.compile("skipped", Pattern.CASE_INSENSITIVE));
    }

    private static FilePayload file(String name, String text) {
        return new FilePayload(name, "text/plain", text.getBytes(UTF_8));
    }

    private Path saved(String button) {
        return page.waitForDownload(() -> press(button)).path();
    }

    /** Leaves screenshots in target/screenshots. */
    private void expectToFit(String name) {
        settle();
        for (int width : new int[] {375, 1024}) {
            page.setViewportSize(width, 768);
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of("target", "screenshots", name + "-" + width + ".png")));
            Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .isEqualTo(width);
        }
    }
}
