package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;

/** What the page says is true, and it says all that it knows. */
class PlainSpeakingIT extends Visitor {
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
    void aWayOutIsOneButtonAndAnErrorMovesNoField() {
        page.navigate("/?n=5&method=uniform-step");
        assertThat(shown("form")).containsText("count rows down, then columns right");
        settle();
        BoundingBox before = shown("[name=break]").boundingBox();
        type("step", "1,0\n");
        assertThat(shown("[aria-invalid=true]")).hasCount(3);
        Assertions.assertThat(shown("[name=break]").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(before);
        press("Set Start to 1,3 and Step to -1,1 and Break to 1,0");
        assertThat(shown(".about")).containsText("adds to 65");
        shown("[name=n]").clear();
        press("Make");
        assertThat(shown(".error")).hasText("Order: It must be a whole number from 1 to 1,000,000.");
    }

    @Test
    void aFailedDownloadSaysSoAndWorkThatTimedOutIsNotRepeated() {
        List<String> asked = new ArrayList<>();
        page.route(Pattern.compile("format=csv"), route -> {
            asked.add(route.request().url());
            route.fulfill(new Route.FulfillOptions()
                    .setStatus(503)
                    .setContentType("application/problem+json")
                    .setBody("{\"type\": \"busy\", \"detail\": \"The search ran out of time.\"}"));
        });
        page.navigate("/?n=3");
        shown("a[download]").click();
        assertThat(shown(".error")).hasText("The search ran out of time.");
        Assertions.assertThat(asked).hasSize(1);
    }

    @Test
    void checkShowsWhyAndThePatternsInSightOnAPhoneWhateverMethodIsLeftChosen() {
        page.setViewportSize(320, 568);
        page.navigate("/?view=check&method=siamese&grid=8_1.5_1_6.5*2.5_5_5.5_4*4.5_3_3.5_6*2_7.5_7_0.5");
        assertThat(shown(".verdict")).isInViewport();
        assertThat(shown(".result .notice")).containsText("odd orders only");
        press("Why associative?");
        assertThat(shown(".working")).containsText("8 + 0.5 = 8.5");
        press("Show the patterns");
        assertThat(shown(".lit")).hasCount(4);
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
    void thePlayerWaitsToBeReadTakesTheSpaceBarAndSaysWhyItIsAway() {
        page.navigate("/?n=8&method=hire");
        press("Start");
        assertThat(shown(".total.wrong")).hasCount(0);
        page.keyboard().press("Space");
        assertThat(shown("[name=play]")).hasText("Pause");
        page.waitForTimeout(1600);
        assertThat(shown(".sentence")).containsText("2 of ");
        type("sum", "268\n");
        assertThat(shown(".about")).containsText("only for the usual total");
    }
}
