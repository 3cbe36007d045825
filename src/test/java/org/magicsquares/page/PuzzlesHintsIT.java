package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.microsoft.playwright.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.PrintedPage;
import org.magicsquares.Sweep;

/** Puzzles: squares played through their hints. */
class PuzzlesHintsIT extends Visitor {

    @ParameterizedTest
    @ValueSource(strings = {"medium", "hard"})
    void hintsLeadThroughAPuzzle(String difficulty) {
        page.navigate("/?view=puzzles&seed=1&first=-5&difficulty=" + difficulty);
        shown(".guess input").first().fill("99");
        press("Check my answer");
        assertThat(shown(".mistake")).hasCount(1);
        shown(".guess input").first().fill("");
        for (int left = shown(".guess").count() - 1; left >= 0; left--) {
            press("Hint");
            assertThat(shown(".bank li:not(.used)")).hasCount(left);
        }
        page.reload();
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("Solved! Every line adds to 10");
        assertThat(shown(".total.right")).hasCount(10);
        Download sheet = page.waitForDownload(() -> press("Download PDF"));
        Assertions.assertThat(sheet.path()).content(ISO_8859_1).startsWith("%PDF");
    }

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
        Assertions.assertThat(hintsToTheEnd()).doesNotHaveDuplicates().allMatch(hint -> hint.contains("Write"));
        assertThat(shown(".sentence")).containsText(kind.equals("algebra") ? "Now write the value of x" : "Solved!");
    }

    @Test
    void aTrickyPuzzleGivesEachTrialAParagraph() {
        page.navigate("/?view=puzzles&n=4&difficulty=tricky&seed=1");
        press("Hint");
        assertThat(shown(".sentence")).containsText("That rules out 11.");
        Assertions.assertThat(shown(".sentence").innerText()).contains("That rules out 11.\n\n");
        expectToFit("tricky");
        shown(".lit input").clear();
        Assertions.assertThat(hintsToTheEnd()).allMatch(hint -> hint.contains("Write "));
        assertThat(shown(".sentence")).containsText("✓ Solved!");
    }

    /** The answer is 2a-b, a, 3a-5b; 3a-6b, 2a-2b, a+2b; a+b, 3a-4b, 2a-3b. */
    @Test
    void likeTermsCountInAnyOrderAndSoDoesALoneLetter() {
        page.navigate("/?view=puzzles&n=3&numbers=expressions&seed=22");
        type(cell(1), "a");
        type(cell(5), "2b + A");
        type(cell(2), "3a+5b");
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("One expression is wrong.");
        assertThat(shown(".mistake input")).hasValue("3a+5b");
        expectToFit("like-terms-marked");
        for (int typed : List.of(1, 2, 5)) {
            cell(typed).clear();
        }
        Assertions.assertThat(hintsToTheEnd()).allMatch(hint -> hint.contains("from the total, 6a-6b."));
        assertThat(shown(".sentence")).hasText("✓ Solved! Every line adds to 6a-6b.");
    }

    @Test
    void mixedNumbersStayMixed() {
        page.navigate("/?view=puzzles&n=3&numbers=fractions&mixed=true&bank=true&seed=1");
        Assertions.assertThat(hintsToTheEnd()).allMatch(hint -> hint.contains("short of 4 3/4."));
        assertThat(shown(".sentence")).hasText("✓ Solved! Every line adds to 4 3/4.");
        assertThat(shown(".sentence .unbroken")).hasText("4 3/4.");
        assertThat(shown(".total.right")).hasCount(8);
        assertThat(shown(".bank .used")).hasCount(6);
        expectToFit("mixed-puzzle");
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
    void isItMagicGivesItsTotalAndKeepsItsHints() {
        page.navigate("/?view=puzzles&n=3&seed=1&task=check");
        assertThat(shown(".rule")).containsText("The total is 15.");
        press("Hint");
        assertThat(shown(".total.right")).hasCount(1);
        page.reload();
        assertThat(shown(".total.right")).hasCount(1);
    }

    @Test
    void isItMagicMultipliesOutALine() {
        page.navigate("/?view=puzzles&n=3&seed=1&operation=product&task=check");
        press("Hint");
        assertThat(shown(".sentence")).hasText("One more line is multiplied out for you.");
        press("Magic");
        expectNoWordOfSums();
    }
}
