package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;

/** Check: the verdict on one square. */
class CheckViewIT extends Visitor {
    private static final String LO_SHU = "grid=8_1_6*3_5_7*4_9_2";

    @Test
    void checkMarksWhatIsTypedAndRepairsItByKeyboard() {
        page.navigate("/?view=check");
        shown(".grid input").first().focus();
        for (String number : "8 1 6 3 5 7 4 8".split(" ")) {
            page.keyboard().type(number);
            page.keyboard().press("ArrowRight");
        }
        page.keyboard().type("2\n");
        assertThat(shown(".verdict")).containsText("Change the 8 in row 3, column 2 to 9.");
        assertThat(shown(".total.wrong")).hasText(new String[] {"Row 3 adds to 14 ✗", "Column 2 adds to 14 ✗"});
        assertThat(shown("[aria-invalid=true]")).hasCount(2);
        shown(".result button").press("Enter");
        assertThat(shown(".result")).containsText("opposite each other through the centre");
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
    void theTicksGoToTheTotalThatTheNumbersFix() {
        page.navigate("/?view=check&grid=1_2_9*3_4_5*8_6_7");
        assertThat(shown(".result .verdict")).containsText("must add to 15");
        assertThat(shown(".total.right")).hasCount(0);
        assertThat(shown(".total.wrong")).hasCount(8);
    }

    @Test
    void aSquareOfOrderFourIsPlacedAmongThe880() {
        page.navigate("/?view=check&grid=16_3_2_13*5_10_11_8*9_6_7_12*4_15_14_1");
        assertThat(shown(".result")).containsText("Frénicle index 175, and is in Dudeney group 3.");
        assertThat(shown("[name=method]")).containsText("Siamese");
        assertThat(shown("[name=method]")).not().containsText("Magician");
        expectToFit("durer");
    }

    @Test
    void aGridWithLettersGetsAVerdict() {
        page.navigate("/?view=check&grid=x%2B3_1_6*3_x_7*4_9_2&method=siamese");
        assertThat(shown(".result .verdict")).hasText("Magic only when x = 5.");
        assertThat(shown(".result")).not().containsText("follows the method");
    }

    @Test
    void aSlipInAWalkIsShownWithItsRule() {
        page.navigate("/?view=check&grid=8_1_7*3_5_6*4_9_2");
        shown("[name=method]").selectOption("siamese");
        assertThat(shown(".result .notice"))
                .containsText(
                        "The 6 is in row 2, column 3, but the method puts it in row 1, column 3. Go up and right");
        assertThat(shown(".meant input")).hasValue("7");
        assertThat(shown(".strayed input")).hasValue("6");
        page.reload();
        assertThat(shown("[name=method]")).hasValue("siamese");
    }

    @Test
    void anUnfinishedGridOfOnesOwnGetsItsFrames() {
        page.navigate("/?view=check&method=siamese");
        cell(0).click();
        paste("4 1 ?\n3 ? ?\n? ? 2");
        assertThat(shown(".error")).containsText("The 4 is in row 1, column 1");
        assertThat(shown(".strayed input")).hasValue("4");
    }

    @Test
    void aWordInACellIsNamedByItsPlace() {
        page.navigate("/?view=check&grid=8_1_6*3_five_7*4_9_2");
        assertThat(shown(".error")).containsText("Row 2: 'five' is not a number, in column 2");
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
    void aGridIsPrintedWithItsTitleAndTotals() throws IOException {
        page.navigate("/?view=check&grid=1_2*3_4");
        shown("[name=title]").fill("Mine");
        Assertions.assertThat(printed()).contains("Mine", "7");
    }

    @Test
    void longNumbersAreNotClipped() {
        page.navigate("/?view=check&grid=" + "9".repeat(30) + "_1*2_3");
        Assertions.assertThat(shown(".cell input").first().evaluate("input => input.scrollWidth <= input.clientWidth"))
                .isEqualTo(true);
    }
}
