package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.magicsquares.PrintedPage;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An author puts a book together on the page. */
class BookIT extends Visitor {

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
    void onAPhoneTheRuleAndTheTotalAreAboveTheGrid() {
        page.setViewportSize(375, 700);
        page.navigate("/?view=puzzles&n=3&numbers=whole&sum=30&seed=1");
        assertThat(shown(".rule")).containsText("The total is 30.");
        assertThat(shown("#bank-label")).isHidden();
        settle();
        BoundingBox rule = shown(".rule").boundingBox();
        Assertions.assertThat(rule.y + rule.height).isLessThan(shown(".board").boundingBox().y);
    }

    @Test
    void mixedNumbersAreOfferedWithFractionsAndKeptInTheLink() {
        page.navigate("/?view=puzzles&n=3&seed=1");
        Locator mixed = shown("[name=mixed]");
        assertThat(mixed).isHidden();
        shown("[name=numbers]").selectOption("fractions");
        mixed.check();
        assertThat(page).hasURL(Pattern.compile("mixed=true"));
        page.reload();
        assertThat(mixed).isChecked();
        press("Hint");
        assertThat(shown(".sentence")).containsText(Pattern.compile("\\d\\s\\d+/\\d+"));
    }

    @Test
    void likeTermsAndTrickyPuzzlesAreOffered() {
        page.navigate("/?view=puzzles&n=6&seed=1&bank=true");
        shown("[name=difficulty]").selectOption("tricky");
        assertThat(shown("[data-for=tricky]")).isVisible();
        shown("[name=difficulty]").selectOption("easy");
        shown("[name=numbers]").selectOption("expressions");
        assertThat(shown(".rule")).containsText("like terms");
        assertThat(shown(".cell")).hasCount(16);
        assertThat(shown("#bank-label")).hasText("Missing expressions");
        expectToFit("like-terms");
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
