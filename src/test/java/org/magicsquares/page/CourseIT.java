package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Easy sheets, books and large downloads, on the page. */
class CourseIT extends Visitor {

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
        assertThat(shown("#bank-label")).hasText("Missing numbers");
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
}
