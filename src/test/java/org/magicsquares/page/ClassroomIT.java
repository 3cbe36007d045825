package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Application;
import org.magicsquares.Sweep;
import tools.jackson.databind.JsonNode;

/** School sheets, birthdays and printing, on the page. */
class ClassroomIT extends Visitor {

    @Test
    void hintsLeadThroughFindX() {
        hintsLeadThroughEveryKindWithNoGuess("algebra");
    }

    @ParameterizedTest
    @ValueSource(strings = {"integers", "decimals", "fractions&total=hidden", "algebra", "whole&difficulty=medium"})
    @Sweep
    void hintsLeadThroughEveryKindWithNoGuess(String kind) {
        page.navigate("/?view=puzzles&n=3&seed=1&numbers=" + kind);
        assertThat(shown(".grid input")).hasCount(9);
        for (int left = shown(".guess").count(); left > 0; left--) {
            String before = page.locator("#puzzles .sentence").textContent();
            press("Hint");
            assertThat(shown(".sentence")).not().hasText(before);
            assertThat(shown(".sentence")).containsText("Write");
        }
        press("Check my answer");
        assertThat(shown(".sentence")).containsText(kind.equals("algebra") ? "Now write the value of x" : "Solved!");
    }

    @Test
    void aSheetInEighthsHasItsHintsAndMarginsInEighths() {
        page.navigate("/?view=puzzles&n=3&difficulty=easy&numbers=fractions&denominator=8&seed=875048752");
        assertThat(shown(".grid input")).hasCount(9);
        press("Hint");
        assertThat(shown(".sentence")).containsText("Write 15/8");
        press("Hint");
        assertThat(shown(".sentence")).containsText("Write 10/8");
        shown(".guess input").last().fill("9 1/2");
        press("Check my answer");
        assertThat(shown(".mistake")).hasCount(1);
        expectToFit("eighths");
        Assertions.assertThat(shown(".total:not(:empty)").allTextContents())
                .hasSize(8)
                .allMatch(total -> total.matches(".* adds to \\d+/8( .)?"));
    }

    @Test
    void findXTakesAnEquationAndACapital() {
        String sheet = "n=3&seed=1&numbers=algebra";
        JsonNode puzzle = Application.with().get("/puzzles?" + sheet).ok().at("/puzzles/0");
        int x = puzzle.at("/letters/x").asInt();
        page.navigate("/?view=puzzles&" + sheet);
        assertThat(cell(0)).hasAttribute("autocapitalize", "none");
        for (int k = 0; k < 9; k++) {
            String place = "/" + k / 3 + "/" + k % 3;
            if (puzzle.at("/square" + place).isNull()) {
                cell(k).fill("X%+d".formatted(puzzle.at("/solution" + place).asInt() - x));
            }
        }
        shown("[name=x]").fill("x=" + (x + 1));
        press("Check my answer");
        assertThat(shown(".sentence")).hasText("✗ That is not the value of x.");
        shown("[name=x]").fill("X = " + x);
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("Solved!");
    }

    @Test
    void fieldsTakeWhatCellsTakeAndSolveAnswersInMixedNumbers() {
        page.navigate("/?view=puzzles&n=3&seed=1");
        type("first", "1,000\n");
        assertThat(shown(".bank li").last()).containsText("1008");

        page.navigate("/?view=solve&draft=1");
        paste("2 2/3,1/3,?\n?,1 2/3,?\n?,?,?");
        assertThat(cell(0)).hasValue("2 2/3");
        assertThat(cell(5)).hasAttribute("placeholder", "2 1/3");
        expectToFit("mixed");
    }

    @Test
    void anEqualFractionIsRight() {
        page.navigate("/?view=puzzles&n=3&seed=1&numbers=fractions");
        for (String threeHalves : List.of("6/4", "1.5", "1 1/2", "1½")) {
            cell(6).fill(threeHalves);
            press("Check my answer");
            settle();
            assertThat(shown(".sentence")).containsText("Right so far");
        }
        shown(".grid input").nth(6).fill("2/3");
        press("Check my answer");
        assertThat(shown(".mistake")).hasCount(1);
    }

    @Test
    void aGridToCheckShowsNoTotalsUntilItIsJudged() {
        page.navigate("/?view=puzzles&n=4&seed=1&numbers=whole&task=check");
        assertThat(shown(".rule")).containsText("Is it magic?");
        assertThat(shown(".total.right")).hasCount(0);
        press("Not magic");
        assertThat(shown(".sentence")).containsText("✗ No. It is magic: every line adds to 72");
        assertThat(shown(".total.right")).hasCount(10);
    }

    @Test
    void aBirthdayLightsItsPatternsAndPrintsACard() throws IOException {
        page.navigate("/?view=birthday");
        assertThat(shown(".sentence")).hasText("The date: 22 + 12 + 18 + 87 = 139");
        press("Next");
        assertThat(shown(".sentence")).containsText("Row 2");
        assertThat(shown(".lit")).hasCount(4);
        shown("[name=date]").fill("2001-01-01");
        shown("[name=name]").fill("<Иван>");
        Assertions.assertThat(printed()).contains("Happy birthday, <Иван>!", "your date of birth", "add up to 23");
        assertThat(shown(".about")).containsText("Some numbers repeat");
    }

    @Test
    void aClickStraightAfterTypingANameStepsThroughTheNamedSquare() {
        page.navigate("/?view=birthday");
        assertThat(shown(".sentence")).containsText("The date");
        type("name", "Ada");
        press("Next");
        assertThat(shown("caption")).hasText("A square for Ada. The top row is the date: 22 December 1887.");
        assertThat(shown(".sentence")).containsText("Row 2");
    }

    @Test
    void solveFindsXAndBothEditorsPrint() throws IOException {
        page.navigate("/?view=solve&grid=x%2B3_x-4_x%2B1*_x_*__&sum=15");
        assertThat(shown(".verdict")).containsText("x = 5. Every line adds to 15.");
        assertThat(shown(".grid input").nth(4)).hasValue("x");
        Assertions.assertThat(printed()).contains("x−4", "9");
        page.navigate("/?view=check&grid=1_2*3_4");
        shown("[name=title]").fill("Mine");
        Assertions.assertThat(printed()).contains("Mine", "7");
    }
}
