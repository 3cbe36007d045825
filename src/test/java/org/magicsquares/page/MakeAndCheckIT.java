package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Sweep;

/** Properties in Make; files of many squares and "I was following…" in Check. */
class MakeAndCheckIT extends Visitor {
    /** An order, a property, how many groups show it, and their sum. */
    private static final String GROUPS = """
            5, associative, 12, 26
            5, pandiagonal, 8, 65
            4, compact, 16, 34
            4, most-perfect, 8, 17
            8, franklin, 32, 260
            5, concentric, 8, 39
            8, bimagic, 18, 11180
            4, quadrants, 4, 34
            """;

    @Test
    void theMagiciansSquareIsPlayedForACalledTotal() {
        page.navigate("/?view=make&n=4&sum=57");
        shown("[name=method]").selectOption("magician");
        expectCells("8 11 37 1 36 2 7 12 3 39 9 6 10 5 4 38");
        assertThat(shown(".about")).not().containsText("Frénicle");
        press("Start");
        assertThat(shown(".shaded")).hasCount(4);
        shown(".player input").fill("6");
        expectCells("8 11 ? 1 36 2 7 12 3 ? 9 6 10 5 4 ?");
        assertThat(shown(".sentence")).containsText("57 − 21 = 36");
        expectToFit("magician");
        type("sum", "33");
        press("Set Total to 34");
        expectCells("8 11 14 1 13 2 7 12 3 16 9 6 10 5 4 15");
    }

    @Test
    void aSquareOfOrderFourIsPlacedAmongThe880() {
        page.navigate("/?view=check&grid=16_3_2_13*5_10_11_8*9_6_7_12*4_15_14_1");
        assertThat(shown(".result")).containsText("Frénicle index 175, and is in Dudeney group 3.");
        assertThat(shown("[name=method]")).containsText("Siamese");
        assertThat(shown("[name=method]")).not().containsText("Magician");
        expectToFit("durer");
        page.navigate("/?view=make&n=4&method=most-perfect");
        assertThat(shown(".about")).containsText("Dudeney group 1.");
    }

    @Test
    void aPastedRowOrColumnWithOneFilledCellKeepsItsPlace() {
        page.navigate("/?view=solve");
        cell(0).click();
        paste("\t8\t");
        expectTyped("? 8 ? ? ? ? ? ? ?");
        cell(0).click();
        paste("\r\n3\r\n\r\n");
        expectTyped("? 8 ? 3 ? ? ? ? ?");
    }

    @Test
    void aSquareIsAskedForByItsProperties() {
        page.navigate("/?view=make&n=12");
        press("Properties");
        shown(".wishes [value=pandiagonal]").check();
        shown(".wishes [value=associative]").check();
        assertThat(shown(".about h3")).hasText("Ultramagic, order 12");
        assertThat(shown(".player")).isVisible();
        shown(".wishes [value=franklin]").check();
        assertThat(shown(".error")).containsText("No magic square of order 12");
    }

    @ParameterizedTest
    @CsvSource({"8, franklin, 260", "8, bimagic, 11180"})
    void theFirstGroupsThatShowWhyHaveTheSameSum(int n, String property, int sum) {
        everyGroupThatShowsWhyHasTheSameSum(n, property, 3, sum);
    }

    @ParameterizedTest
    @CsvSource(textBlock = GROUPS)
    @Sweep
    void everyGroupThatShowsWhyHasTheSameSum(int n, String property, int groups, int sum) {
        page.navigate("/?view=make&at=1&n=" + n + "&require=" + property);

        Set<String> seen = new HashSet<>();
        for (int k = 1; k <= groups; k++) {
            shown(".why").getByText("Why " + property + "?").click();
            assertThat(shown(".working")).hasText(Pattern.compile("^" + k + " of .* = " + sum + "\\. "));
            seen.add(String.join(" ", shown(".cell.lit").allTextContents()));
        }
        Assertions.assertThat(seen).hasSize(groups);
    }

    @Test
    void aFileOfManySquaresIsListedWithTheFailingOnesFirst() {
        page.navigate("/?view=check");
        String file = "8 1 6\n3 5 7\n4 9 2\n\n".repeat(60) + "8 1 6\n3 5 7\n4 2 9\n\n<b>1 2 3\n4 5 6\n7 8 9\n1 2\n";
        open("all.txt", file);
        assertThat(shown(".batch h3")).hasText("60 of 62 squares are magic");
        assertThat(shown(".batch li")).hasCount(50);
        assertThat(shown(".batch li").first()).containsText("Square 61, line 241");
        shown(".batch li button").first().click();
        expectTyped("8 1 6 3 5 7 4 2 9");
        assertThat(shown(".result")).containsText("Exchange the 2");
        press("Show more");
        assertThat(shown(".batch li")).hasCount(62);
    }

    @Test
    void aGridWithLettersGetsAVerdict() {
        page.navigate("/?view=check&grid=x%2B3_1_6*3_x_7*4_9_2&method=siamese");
        assertThat(shown(".result .verdict")).hasText("Magic only when x = 5.");
        assertThat(shown(".result")).not().containsText("follows the method");
    }

    @Test
    void theTicksGoToTheTotalThatTheNumbersFix() {
        page.navigate("/?view=check&grid=1_2_9*3_4_5*8_6_7");
        assertThat(shown(".result .verdict")).containsText("must add to 15");
        assertThat(shown(".total.right")).hasCount(0);
        assertThat(shown(".total.wrong")).hasCount(8);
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

    /** Safari refuses a write that comes after the click has been handled. */
    @Test
    void copyAsksForTheClipboardDuringTheClickAndOwnsUpToAFailure() {
        page.navigate("/?n=5");
        settle();
        page.evaluate("""
                () => {
                  const write = navigator.clipboard.write.bind(navigator.clipboard);
                  navigator.clipboard.write = (items) =>
                    window.event?.type === "click" ? write(items) : Promise.reject(new Error("Not allowed"));
                }""");
        type("n", "3");
        press("Copy");
        assertThat(shown(".export .hint")).hasText("Copied.");
        Assertions.assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo("8,1,6\n3,5,7\n4,9,2\n");

        page.route(Pattern.compile("format=csv"), route -> route.fulfill(new Route.FulfillOptions().setStatus(400)));
        press("Copy");
        assertThat(shown(".error")).containsText("Something went wrong");
        assertThat(shown(".export .hint")).isEmpty();
    }

    /** Safari throws after 100 changes of address in 10 seconds. */
    @Test
    void draggingTheSliderChangesTheAddressSparinglyAndEndsOnItsStep() {
        page.navigate("/?n=5");
        assertThat(shown(".sentence")).containsText("finished");
        int changes = (Integer) shown("[type=range]").evaluate("""
                (slider) => {
                  let changes = 0;
                  const replace = history.replaceState.bind(history);
                  history.replaceState = (...given) => {
                    changes++;
                    replace(...given);
                  };
                  for (let move = 0; move <= 157; move++) {
                    slider.value = move % 25;
                    slider.dispatchEvent(new Event("input"));
                  }
                  return changes;
                }""");
        Assertions.assertThat(changes).isLessThan(50);
        assertThat(page).hasURL(Pattern.compile("at=7$"));
    }

    @Test
    void nextLeavesAFinishedSquareAndTheArrowsStepAfterAMethodIsChosen() {
        page.navigate("/?n=3&method=siamese");
        press("Next");
        settle();
        expectCells("8 1 6 3 5 7 4 9 2");

        shown("[name=method]").focus();
        shown("[name=method]").selectOption("auto");
        settle();
        page.keyboard().press("ArrowLeft");
        page.keyboard().press("ArrowLeft");
        assertThat(shown(".sentence")).containsText("8 of 9");
        page.keyboard().press("ArrowRight");
        assertThat(shown(".sentence")).containsText("9 of 9");
        assertThat(shown("[name=method]")).hasValue("auto");
    }

    @Test
    void downloadSaysHowManyCellsItWillFetch() {
        page.navigate("/?n=10000");
        assertThat(shown(".export .notice")).containsText("100,000,000 cells");
        expectToFit("download");
        shown("[name=format]").selectOption("pdf");
        assertThat(shown(".export .notice")).containsText("you get the window on show");
        type("n", "5\n");
        assertThat(shown(".export .notice")).isHidden();
    }
}
