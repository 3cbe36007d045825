package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;
import tools.jackson.databind.JsonNode;

/** Puzzles: choosing a square, writing in it, and having it marked. */
class PuzzlesViewIT extends Visitor {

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

    @Test
    void aFieldTakesWhatACellTakes() {
        page.navigate("/?view=puzzles&n=3&seed=1");
        type("first", "1,000\n");
        assertThat(shown(".bank li").last()).containsText("1008");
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
    void aPuzzleTakesANumberHoweverItIsTyped() {
        page.navigate("/?view=puzzles&n=3&seed=1&first=-4");
        JsonNode puzzle =
                Application.with().get("/puzzles?n=3&seed=1&first=-4").ok().at("/puzzles/0");
        for (int k = 0; k < 9; k++) {
            int number = puzzle.get("solution").get(k / 3).get(k % 3).asInt();
            if (puzzle.get("square").get(k / 3).get(k % 3).isNull()) {
                type(shown(".cell input").nth(k), number < 0 ? "–" + -number : "+0" + number);
            }
        }
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("Solved!");
    }

    @Test
    void anAnswerIsRightIfAFairReadingOfItIs() {
        // The solution is 17 4 12, 6 11 16, 10 18 5, and x is 8.
        page.navigate("/?view=puzzles&n=3&seed=1&numbers=algebra");
        type(cell(1), "4,000");
        type(cell(2), "x+4");
        type("x", "8");
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("Right so far");
        type(cell(2), "x+5");
        type("x", "x");
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("That is not the value of x. One number is wrong.");

        String query = "n=3&seed=1&first=1500";
        page.navigate("/?view=puzzles&" + query);
        var puzzle = Application.with().get("/puzzles?" + query).ok().at("/puzzles/0");
        for (int k = 0; k < 9; k++) {
            String place = "/" + k / 3 + "/" + k % 3;
            if (puzzle.at("/square" + place).isNull()) {
                type(cell(k), "1," + puzzle.at("/solution" + place).asInt() % 1000);
            }
        }
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("Solved!");
        assertThat(shown(".total.right")).hasCount(8);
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
    void aGridToCheckShowsNoTotalsUntilItIsJudged() {
        page.navigate("/?view=puzzles&n=4&seed=1&numbers=whole&task=check");
        assertThat(shown(".rule")).containsText("Is it magic?");
        assertThat(shown(".total.right")).hasCount(0);
        press("Not magic");
        assertThat(shown(".sentence")).containsText("✗ No. It is magic: every line adds to 72");
        assertThat(shown(".total.right")).hasCount(10);
    }

    @Test
    void typingInAPuzzleCancelsNeitherItsSheetNorTheNextPuzzle() {
        List<Route> held = new ArrayList<>();
        page.route(Pattern.compile("/puzzles\\?(n=5|.*pdf)"), held::add);
        page.navigate("/?view=puzzles&seed=1");
        press("Download PDF");
        type(shown(".guess input").first(), "7");
        page.waitForCondition(() -> held.size() == 1);
        page.waitForDownload(() -> held.get(0).resume());

        type("n", "5\n");
        page.waitForCondition(() -> held.size() == 2);
        shown(".guess input").first().pressSequentially("9");
        held.get(1).resume();
        assertThat(shown(".cell")).hasCount(25);
    }

    @Test
    void noWidthBreaksATotalAtItsMinusSign() {
        page.navigate("/?view=puzzles&n=3&numbers=expressions&seed=22");
        assertThat(shown(".rule")).containsText("The total is 6a-6b.");
        Object widthsThatBreakIt = shown(".rule").evaluate("""
                (rule) => {
                  const total = document.createRange();
                  total.selectNodeContents([...rule.childNodes].findLast((piece) => piece.textContent));
                  return Array.from({ length: 240 }, (_, k) => 120 + k).filter((width) => {
                    rule.style.width = `${width}px`;
                    return total.getClientRects().length > 1;
                  }).join();
                }""");
        Assertions.assertThat(widthsThatBreakIt).isEqualTo("");
    }

    /** The answer is 2a-b, a, 3a-5b; 3a-6b, 2a-2b, a+2b; a+b, 3a-4b, 2a-3b. */
    @Test
    void aPasteFillsARowAColumnOrTheSquareButChangesNoClue() {
        page.navigate("/?view=puzzles&n=3&numbers=expressions&seed=22");
        cell(0).click();
        paste("-b+2a\ta\t7");
        assertThat(cell(1)).hasValue("a");
        assertThat(cell(2)).hasValue("7");
        paste("9\tb\t8");
        assertThat(shown(".error")).hasText("That would put 9 in row 1, column 1, where the clue is 2a-b.");
        assertThat(cell(1)).hasValue("a");
        cell(2).click();
        paste("5\n6\n");
        assertThat(cell(5)).hasValue("6");
        paste("1 2\n3 4");
        assertThat(shown(".error")).hasText("That square is of order 2, but this one is of order 3.");
        paste("2a-b,a,3a-5b\n3a-6b,2a-2b,a+2b\na+b,3a-4b,2a-3b");
        assertThat(cell(5)).hasValue("a+2b");
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("Solved!");
    }
}
