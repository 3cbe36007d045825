package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Sweep;

/** What every view does alike: it takes the first click, shows errors, and fits the screen and paper. */
class AllViewsIT extends Visitor {

    @Test
    void theFirstClickAfterTypingCountsInEveryView() {
        page.navigate("/?n=5");
        type("n", "3");
        pressAndHold("Start");
        expectCells("? 1 ? ? ? ? ? ? ?");

        page.navigate("/?view=check&draft=1&grid=1_2_9*3_4_9*9_9_9");
        type("n", "2");
        pressAndHold("Check");
        assertThat(shown(".verdict")).containsText("row 1 adds to 3, row 2 adds to 7");

        page.navigate("/?view=solve");
        type("n", "4");
        pressAndHold("Solve");
        assertThat(shown(".verdict")).containsText("adds to 34");

        page.navigate("/?view=puzzles&seed=1");
        type("n", "3");
        pressAndHold("Hint");
        assertThat(shown(".cell")).hasCount(9);
        assertThat(shown(".lit")).hasCount(1);
    }

    @Test
    void anErrorShowsTheServicesOwnSentence() {
        page.navigate("/?n=2");
        assertThat(shown(".error")).containsText("No magic square of order 2 exists");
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
    void aBusyServiceIsTriedAgainQuietly() {
        page.route(
                Pattern.compile("/puzzles\\?"),
                route -> route.fulfill(new Route.FulfillOptions().setStatus(503)),
                new Page.RouteOptions().setTimes(1));
        page.navigate("/?view=puzzles");
        assertThat(shown(".cell")).hasCount(16);
        assertThat(shown(".error")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "make, n=5&at=11",
        "birthday, view=birthday&name=Ada",
        "check, view=check&grid=16_3_2_13*5_10_11_8*9_6_7_12*4_15_11_1",
        "solve, view=solve&grid=1/3_5/8_*1/24__*__&sum=1",
        "figure, view=puzzles&shape=hexagon-19&seed=3",
        "puzzles, view=puzzles&n=5&difficulty=medium&seed=3"
    })
    void everyViewFitsADeskAPhoneAndPaper(String name, String state) {
        page.navigate("/?" + state);
        assertThat(shown(":is(.grid, .figure)")).isVisible();
        assertThat(page.locator("[aria-busy=true]")).hasCount(0);
        page.locator("img").all().forEach(image -> assertThat(image).hasJSProperty("complete", true));
        screenshot(name + "-desk");
        page.setViewportSize(375, 740);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        screenshot(name + "-phone");
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(375);
        page.setViewportSize(720, 1000);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        screenshot(name + "-paper");
        assertThat(shown("form")).isHidden();
    }

    @ParameterizedTest
    @CsvSource({
        "strachey, n=10&at=7",
        "lux, n=10&method=lux&at=9",
        "hire, n=6&method=hire&at=9",
        "large, n=202&method=concentric"
    })
    @Sweep
    void everyKindOfConstructionFitsThemToo(String name, String state) {
        everyViewFitsADeskAPhoneAndPaper(name, state);
    }
}
