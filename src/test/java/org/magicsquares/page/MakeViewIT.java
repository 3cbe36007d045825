package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Media;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Sweep;

/** Make: choosing a square by its order, method, total or properties. */
class MakeViewIT extends Visitor {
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
    void makeOffersOnlyTheMethodsThatServeTheOrderAndBackWorks() {
        page.navigate("/?n=3");
        expectCells("8 1 6 3 5 7 4 9 2");
        assertThat(shown(".total.right")).hasCount(8);
        shown("[name=n]").fill("6");
        shown("[name=n]").press("Enter");
        assertThat(shown("[name=method] option")).hasText(new String[] {
            "Automatic", "De la Hire", "Strachey", "Conway's LUX", "Yin magic", "Concentric", "Primes", "Random"
        });
        assertThat(shown(".about")).containsText("111");
        page.goBack();
        expectCells("8 1 6 3 5 7 4 9 2");
    }

    @Test
    void aLargeOrderShowsAHeatMapAndAWindowWithAnExactTotal() {
        page.navigate("/?n=999999&row=999999");
        assertThat(shown("caption")).hasText("Rows 999994 to 999999, columns 1 to 6");
        assertThat(shown(".about")).containsText("499998500001999999");
        assertThat(shown(".heat img").last()).hasJSProperty("naturalWidth", 600);
    }

    @Test
    void aLateAnswerNeverReplacesANewerOne() {
        List<Route> held = new ArrayList<>();
        page.route(Pattern.compile("squares\\?n=7"), held::add);
        page.navigate("/?n=7");
        assertThat(shown(".busy")).hasText("Working…");
        page.waitForCondition(() -> !held.isEmpty());
        shown("[name=n]").fill("3");
        shown("[name=n]").press("Enter");
        expectCells("8 1 6 3 5 7 4 9 2");
        held.get(0).resume();
        press("End");
        expectCells("8 1 6 3 5 7 4 9 2");
        assertThat(shown(".busy")).isEmpty();
    }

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
    void aSquareOfOrderFourIsGivenItsDudeneyGroup() {
        page.navigate("/?view=make&n=4&method=most-perfect");
        assertThat(shown(".about")).containsText("Dudeney group 1.");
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
    void enterMovesTheWindowAndKeepsTheSeed() {
        page.navigate("/?n=30&method=random&seed=7");
        type("row", "3\n");
        assertThat(shown("caption")).containsText("Rows 3 to");
        assertThat(shown(".about")).containsText("seed 7.");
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
    void paperTakesOrderTwentyFour() {
        page.navigate("/?n=24");
        page.setViewportSize(700, 1000);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(shown(".grid")).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
    }
}
