package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.magicsquares.PrintedPage;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The book that is put together under Puzzles. */
class BookViewIT extends Visitor {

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
        assertThat(shown(".unlinked"))
                .hasText(
                        "A link to this page does not hold what you typed for printing or the book. This tab keeps them.");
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
    void aSectionKeepsItsPuzzlesThroughRemovalUndoAndMoving() throws IOException {
        addSections(5, "A", "B", "C");
        JsonNode before = sections();
        shown("[name=remove]").first().dblclick();
        expectTitles("B", "C");
        Assertions.assertThat(sections()).containsExactly(before.get(1), before.get(2));
        page.reload();
        shown("[name=undo]").dblclick();
        expectTitles("A", "B", "C");
        press("Move section 3 up");
        page.keyboard().press("Enter");
        expectTitles("C", "A", "B");
        Assertions.assertThat(sections()).containsExactly(before.get(2), before.get(0), before.get(1));
    }

    @Test
    void aTitleThatCannotBePrintedIsToldAtOnceAndMendedInPlace() throws IOException {
        addSections(4, "A", "中");
        assertThat(shown(".fault")).containsText("Section 2: The title cannot be printed");
        press("Edit section 2");
        type("sectionTitle", "Middle");
        type("sectionCount", "3");
        type("n", "3");
        shown("[name=sectionKind]").check();
        expectToFit("book-editor");
        press("Save");
        assertThat(shown(".book li").last()).containsText("Middle: 3 puzzles 3×3, easy");
        assertThat(shown(".fault")).isEmpty();
        Assertions.assertThat(sections().at("/1/n").asInt()).isEqualTo(3);
    }

    @Test
    void aBookOutlivesARefusedOptionAndPrintsAsAPaperback() throws IOException {
        addSections(8, "Giants");
        shown("[name=numbers]").selectOption("whole");
        assertThat(shown(".error")).containsText("up to order 6");
        shown("[name=bookLayout]").selectOption("book");
        shown("[name=bookPaper]").selectOption("6x9");
        shown("[name=bookPerPage]").selectOption("6");
        assertThat(shown(".fault")).containsText("fits at 2 to a page");
        shown("[name=bookPerPage]").selectOption("2");
        List<PrintedPage> pages = PrintedPage.allOf(Files.readAllBytes(saved("Book as PDF")));
        Assertions.assertThat(pages.get(2).paper().getWidth()).isEqualTo(432);
        Assertions.assertThat(pages.get(2).grids()).hasSize(2);
    }

    @Test
    void aSectionCannotBeChangedToAFigure() {
        addSections(3, "A");
        shown("[name=shape]").selectOption("star-12");
        press("Edit section 1");
        shown("[name=sectionKind]").check();
        press("Save");
        assertThat(shown(".book li .bad")).containsText("No square is on show.");
    }

    private void addSections(int order, String... titles) {
        page.navigate("/?view=puzzles&seed=1&n=" + order);
        type("count", "2");
        for (String title : titles) {
            shown("[name=title]").fill(title);
            shown("[name=add]").dblclick();
        }
        expectTitles(titles);
    }

    private void expectTitles(String... titles) {
        assertThat(shown(".book strong")).hasCount(titles.length);
        assertThat(shown(".book strong")).containsText(titles);
    }

    private JsonNode sections() throws IOException {
        try (ZipFile zip = new ZipFile(saved("Book as zip").toFile())) {
            return JsonMapper.shared()
                    .readTree(zip.getInputStream(zip.getEntry("book.json")))
                    .get("sections");
        }
    }
}
