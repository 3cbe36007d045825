package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.magicsquares.PrintedPage;

/** Squares whose lines multiply. */
class ProductsIT extends Visitor {

    @Test
    void checkFollowsTheChoiceAndKeepsItInTheLink() throws IOException {
        page.navigate("/?view=check&method=siamese&grid=12_1_18*9_6_4*2_36_3");
        assertThat(shown(".result h3")).hasText("✗ Not magic");
        shown("[name=operation]").selectOption("product");
        assertThat(shown(".result h3")).hasText("✓ Magic");
        page.reload();
        assertThat(shown(".total.right").first()).hasText("Row 1 multiplies to 216 ✓");
        Assertions.assertThat(printed()).contains("216");
        type(cell(0), "2^3");
        press("Check");
        assertThat(shown(".result")).containsText("with the wrong product");
        expectNoWordOfSums();
        expectToFit("check-products");
        press("Make the repair");
        assertThat(shown(".result h3")).hasText("✓ Magic");
    }

    @Test
    void aListIsMarkedAgainByProducts() throws IOException {
        page.navigate("/?view=check");
        open("two.txt", "12 1 18\n9 6 4\n2 36 3\n\n18 1 12\n4 6 9\n3 36 2\n");
        assertThat(shown(".marks h3")).hasText("0 of 2 squares are magic");
        shown("[name=setMethod]").selectOption("siamese");
        shown("[name=operation]").selectOption("product");
        assertThat(shown(".marks h3")).hasText("2 of 2 squares are magic");
        Assertions.assertThat(Files.readString(saved("Download CSV"))).contains("216");
        expectNoWordOfSums();
    }

    @Test
    void solveReadsPowersAndLeavesOutWhatAppliesToSums() throws IOException {
        page.navigate("/?view=solve&require=associative&numbers=integers&letters=unknowns");
        shown("[name=operation]").selectOption("product");
        cell(0).click();
        paste("12 1 18; 3^2 6 ?; 2 ? 3");
        assertThat(shown(".verdict")).containsText("Every line multiplies to 216.");
        assertThat(cell(7)).hasAttribute("placeholder", "36");
        Assertions.assertThat(printed()).contains("36");
        expectNoWordOfSums();
        expectToFit("solve-products");
        cell(0).click();
        paste("12 1 18; 9 6 0; 2 0 3");
        expectTyped("12 1 18 9 6 0 2 0 3");
        assertThat(shown(".verdict")).containsText("Every line multiplies to 216.");
    }

    @Test
    void aPuzzleIsHintedMarkedPrintedAndBound() throws IOException {
        page.navigate("/?view=puzzles&n=5&seed=1");
        assertThat(shown("[name=operation]")).isHidden();
        press("More");
        shown("[name=operation]").selectOption("product");
        type("max", "200");
        page.keyboard().press("Enter");
        settle();
        assertThat(shown(".rule")).containsText("The product is");
        type(shown(".guess input").first(), "0");
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("One number is wrong");
        shown(".guess input").first().clear();
        Assertions.assertThat(hintsToTheEnd()).noneMatch(hint -> hint.matches("(?s).*\\b(adds?|total)\\b.*"));
        assertThat(shown(".sentence")).containsText("✓ Solved! Every line multiplies to");
        assertThat(shown(".total.right")).hasCount(10);
        expectNoWordOfSums();
        expectToFit("puzzle-products");
        Assertions.assertThat(printed()).contains("multiply");
        press("Add to a book");
        assertThat(shown(".book li")).containsText("Lines: Multiply");
        Assertions.assertThat(PrintedPage.allOf(Files.readAllBytes(saved("Book as PDF"))))
                .anyMatch(sheet -> sheet.text().contains("multiply"));
    }

    @Test
    void isItMagicMultipliesOutALine() {
        page.navigate("/?view=puzzles&n=3&seed=1&operation=product&task=check");
        press("Hint");
        assertThat(shown(".sentence")).hasText("One more line is multiplied out for you.");
        press("Magic");
        expectNoWordOfSums();
    }

    /** The choice "Add" and the button "Add to a book" begin with a capital. */
    private void expectNoWordOfSums() {
        settle();
        Assertions.assertThat(page.locator("section:not([hidden])").innerText())
                .doesNotContainPattern("\\b(add(s|ed)?|[Tt]otals?|sums?)\\b");
    }
}
