package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.Media;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Application;
import tools.jackson.databind.JsonNode;

/** The page loses no click and no work, and speaks in its own words. */
class DependabilityIT extends Visitor {
    private static final String LO_SHU = "grid=8_1_6*3_5_7*4_9_2";

    @Test
    void theFirstClickAfterTypingCountsInEveryView() {
        page.navigate("/?n=5");
        type("n", "3");
        press("Start");
        expectCells("? 1 ? ? ? ? ? ? ?");

        page.navigate("/?view=check&draft=1&grid=1_2_9*3_4_9*9_9_9");
        type("n", "2");
        press("Check");
        assertThat(shown(".verdict")).containsText("row 1 adds to 3, row 2 adds to 7");

        page.navigate("/?view=solve");
        type("n", "4");
        press("Solve");
        assertThat(shown(".verdict")).containsText("adds to 34");

        page.navigate("/?view=puzzles&seed=1");
        type("n", "3");
        press("Hint");
        assertThat(shown(".cell")).hasCount(9);
        assertThat(shown(".lit")).hasCount(1);
    }

    @Test
    void aDownloadIsOfWhatWasJustTyped() {
        page.navigate("/?n=5");
        type("n", "3");
        Assertions.assertThat(
                        page.waitForDownload(() -> shown("a[download]").click()).path())
                .hasContent("8,1,6\n3,5,7\n4,9,2");
    }

    @Test
    void workSurvivesAnotherTabALowerOrderAndClear() {
        page.navigate("/?view=check&" + LO_SHU);
        type(shown(".cell input").last(), "7");
        goTo("Puzzles");
        type(shown(".guess input").first(), "99");
        goTo("Check");
        type("n", "2");
        expectTyped("8 1 3 5");
        type("n", "3");
        expectTyped("8 1 6 3 5 7 4 9 7");
        press("Clear");
        expectTyped("? ? ? ? ? ? ? ? ?");
        press("Undo");
        expectTyped("8 1 6 3 5 7 4 9 7");
        goTo("Puzzles");
        type("n", "5");
        assertThat(shown(".cell")).hasCount(25);
        type("n", "4");
        assertThat(shown(".guess input").first()).hasValue("99");
    }

    @Test
    void theMethodAndItsMovesSurviveAnOrderThatItDoesNotServe() {
        page.navigate("/?n=5&method=uniform-step&step=2,1");
        assertThat(shown(".about")).containsText("Uniform step, order 5");
        type("n", "6");
        assertThat(shown(".about .notice")).containsText("odd orders");
        type("n", "7");
        assertThat(shown(".about")).containsText("Uniform step, order 7");
        assertThat(shown("[name=step]")).hasValue("2,1");
    }

    @Test
    void aLargeGridsLinkOpens() {
        page.navigate("/?view=check");
        paste(Application.with()
                .get("/squares?n=39&first=1000000000000&format=csv")
                .text());
        assertThat(shown(".good")).hasText("✓ Magic");
        page.reload();
        assertThat(shown(".cell")).hasCount(39 * 39);
        assertThat(shown(".good")).hasText("✓ Magic");
    }

    @Test
    void checkJudgesTheLargeFileThatWasOpened() {
        page.navigate("/?view=check&" + LO_SHU);
        shown("[name=file]")
                .setInputFiles(new FilePayload(
                        "a.csv",
                        "text/csv",
                        Application.with().get("/squares?n=101&format=csv").bytes()));
        assertThat(shown(".board")).containsText("too large to show");
        page.waitForResponse(Pattern.compile("verify"), () -> press("Check"));
        assertThat(shown(".verdict")).containsText("adds to 515201");
    }

    @Test
    void whatIsCopiedInMakeIsPastedInCheckWithTheFocusOnAButton() {
        page.navigate("/?n=3");
        press("Copy");
        assertThat(shown(".export .hint")).hasText("Copied.");
        goTo("Check");
        press("Clear");
        page.keyboard().press("ControlOrMeta+v");
        expectTyped("8 1 6 3 5 7 4 9 2");
    }

    @Test
    void aPasteThatIsRefusedIsKept() {
        page.navigate("/?view=check");
        paste("8\t1\t6\n3\t\t7\n4\t9\t2");
        expectTyped("8 1 6 3 ? 7 4 9 2");
        assertThat(shown(".error")).containsText("no number in row 2, column 2");
        assertThat(shown(".error")).not().containsText("/squares");
        paste("2 7 6\n9 1\n4 3 8");
        assertThat(shown("textarea")).hasValue("2 7 6\n9 1\n4 3 8");
        shown("textarea").fill("2 7 6\n9 5 1\n4 3 8");
        press("Read it again");
        expectTyped("2 7 6 9 5 1 4 3 8");
    }

    @Test
    void ticksAgreeWithTheRepair() {
        // As many lines add to 16 as to 15.
        page.navigate("/?view=check&grid=8_1_6*3_6_7*4_9_2");
        assertThat(shown(".verdict")).containsText("to 5");
        assertThat(shown(".total.wrong")).hasCount(4);
        assertThat(shown(".total.right").filter(new Locator.FilterOptions().setHasText("16")))
                .hasCount(0);
        page.navigate("/?view=check&grid=5_1_6*3_8_7*4_9_2");
        assertThat(shown(".verdict")).containsText("Exchange");
        assertThat(shown(".total.right").filter(new Locator.FilterOptions().setHasNotText("15")))
                .hasCount(0);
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=0                          | n     | Order: It must be from 1 to 1,000,000, not 0.
            n=5&method=knight&sum=67     | sum   | Total: Adding 1 to every cell adds 5 to the total, so this square cannot reach 67. The nearest totals are 65 and 70.
            view=puzzles&n=3&difficulty=hard | difficulty | Set Difficulty to medium
            view=solve&grid=1_*_&numbers=1,2 | list | My list: The list has 2 numbers, but the grid has 4 cells.
            """)
    void anErrorFlagsItsControlInThePagesWordsAndInSightOnAPhone(String state, String control, String words) {
        page.setViewportSize(320, 568);
        page.navigate("/?" + state);
        assertThat(shown("[name=" + control + "]")).hasAttribute("aria-invalid", "true");
        Locator error = shown(".error");
        assertThat(error).containsText(words);
        assertThat(error).isInViewport();
    }

    @Test
    void aWordInACellIsNamedByItsPlace() {
        page.navigate("/?view=check&grid=8_1_6*3_five_7*4_9_2");
        assertThat(shown(".error")).containsText("Row 2: 'five' is not a number, in column 2");
    }

    @Test
    void aBusyServiceIsTriedAgainQuietly() {
        page.route(
                Pattern.compile("/puzzles\\?"),
                route -> route.fulfill(new Route.FulfillOptions().setStatus(503)),
                new Page.RouteOptions().setTimes(1));
        page.navigate("/?view=puzzles");
        assertThat(shown(".cell")).hasCount(16);
        assertThat(shown(".error")).isEmpty();
    }

    @Test
    void solveShowsARelaxedAnswerAndWhatItTook() {
        page.navigate("/?view=solve&grid=5__*_4_*__&sum=12");
        assertThat(shown(".result h3")).hasText("Solved only with zero or negative numbers");
        assertThat(shown(".cell input").last()).hasAttribute("placeholder", "3");
        assertThat(shown(".result")).not().containsText("numbers=");
    }

    @Test
    void thePlayerStaysPutAnswersTheKeysAndDrawsWhatItSpeaksOf() {
        page.navigate("/?n=6&method=lux");
        assertThat(shown(".sentence")).containsText("finished");
        BoundingBox before = shown("[name=next]").boundingBox();
        page.keyboard().press("Home");
        assertThat(shown(".outline[data-label=U]")).hasCount(3);
        page.keyboard().press("ArrowRight");
        assertThat(shown(".helper .lit")).hasText("1");
        Assertions.assertThat(shown("[name=next]").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"n=24, 1280, 800", "n=1000000, 1280, 800", "n=1000000, 390, 844", "n=24, 1920, 1080"})
    void aLargeSquareIsAllOnTheScreenAndCanBeRead(String state, int width, int height) {
        page.setViewportSize(width, height);
        page.navigate("/?" + state);
        assertThat(shown(".grid")).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        Assertions.assertThat((Boolean)
                        shown(".cell").first().evaluate("cell => parseFloat(getComputedStyle(cell).fontSize) >= 11"))
                .isTrue();
    }

    @Test
    void longNumbersAreNotClippedAndPaperTakesOrderTwentyFour() {
        page.navigate("/?view=check&grid=" + "9".repeat(30) + "_1*2_3");
        Assertions.assertThat(shown(".cell input").first().evaluate("input => input.scrollWidth <= input.clientWidth"))
                .isEqualTo(true);
        page.navigate("/?n=24");
        page.setViewportSize(700, 1000);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(shown(".grid")).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
    }
}
