package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Solve: filling in the blanks. */
class SolveViewIT extends Visitor {

    @Test
    void solvesAPuzzleAndADate() {
        page.navigate("/?view=solve");
        shown(".grid input").nth(0).fill("1/3");
        shown(".grid input").nth(1).fill("5/8");
        shown("[name=sum]").fill("1");
        press("Solve");
        assertThat(shown(".grid input").nth(2)).hasAttribute("placeholder", "1/24");
        assertThat(shown(".grid input").nth(5)).hasAttribute("placeholder", "5/8");
        assertThat(shown(".result li").first()).containsText("Row 1 has one blank");
        shown("[name=sum]").clear();
        shown("[name=date]").fill("1887-12-22");
        assertThat(shown(".verdict")).containsText("adds to 139");
        assertThat(shown(".grid input").nth(3)).hasValue("87");
    }

    @Test
    void solveShowsARelaxedAnswerAndWhatItTook() {
        page.navigate("/?view=solve&grid=5__*_4_*__&sum=12");
        assertThat(shown(".result h3")).hasText("Solved only with zero or negative numbers");
        assertThat(shown(".cell input").last()).hasAttribute("placeholder", "3");
        assertThat(shown(".result")).not().containsText("numbers=");
    }

    @Test
    void solveKeepsLettersAndSaysWhatEachCameTo() {
        page.navigate("/?view=solve&sum=15");
        paste("8 a b\n3 5 ?\n? ? 2");
        assertThat(shown(".verdict")).containsText("a = 1, b = 6.");
        expectTyped("8 a b 3 5 ? ? ? 2");
        type(cell(2), "a\n");
        assertThat(shown(".result h3")).hasText("✗ Impossible");

        page.navigate("/?view=solve&letters=unknowns&grid=a__*_b_*__");
        assertThat(cell(8)).hasAttribute("placeholder", "-a+2b");
        assertThat(shown(".verdict")).containsText("Every line adds to 3b.");
    }

    @Test
    void findsXAndPrintsTheAnswer() throws IOException {
        page.navigate("/?view=solve&grid=x%2B3_x-4_x%2B1*_x_*__&sum=15");
        assertThat(shown(".verdict")).containsText("x = 5. Every line adds to 15.");
        assertThat(shown(".grid input").nth(4)).hasValue("x");
        Assertions.assertThat(printed()).contains("x−4", "9");
    }

    @Test
    void mixedNumbersAreAnsweredInMixedNumbers() {
        page.navigate("/?view=solve&draft=1");
        paste("2 2/3,1/3,?\n?,1 2/3,?\n?,?,?");
        assertThat(cell(0)).hasValue("2 2/3");
        assertThat(cell(5)).hasAttribute("placeholder", "2 1/3");
        expectToFit("mixed");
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
    void theDateFollowsTheGrid() {
        page.navigate("/?view=solve&grid=22_12_18_87*___*___*___");
        assertThat(shown("[name=date]")).hasValue("1887-12-22");
        type(shown(".cell input").first(), "5");
        assertThat(shown("[name=date]")).hasValue("1887-12-05");
        press("Clear");
        assertThat(shown("[name=date]")).hasValue("");
    }

    @Test
    void aDateKeepsTheOtherRules() {
        page.navigate("/?view=solve&require=quadrants");
        shown("[name=date]").fill("1887-12-22");
        assertThat(shown(".verdict")).containsText("139");
        assertThat(shown("[name=require]")).hasValue("quadrants");
    }

    @Test
    void anEmptyListStopsTheActionAndSaysWhy() {
        page.navigate("/?view=solve");
        shown("[name=numbers]").selectOption("list");
        press("Solve");
        assertThat(shown(".error")).containsText("My list: Give one number for each cell");
        page.reload();
        assertThat(shown("[name=numbers]")).hasValue("list");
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
