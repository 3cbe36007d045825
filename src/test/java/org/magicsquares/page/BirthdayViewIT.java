package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Birthday: a square whose top row is a date. */
class BirthdayViewIT extends Visitor {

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
        pressAndHold("Next");
        assertThat(shown("caption")).hasText("A square for Ada. The top row is the date: 22 December 1887.");
        assertThat(shown(".sentence")).containsText("Row 2");
    }

    @Test
    void aDayThatIsNotInTheCalendarStopsTheActionAndSaysWhy() {
        page.navigate("/?view=birthday&date=2000-02-29");
        settle();
        shown("[name=date]").pressSequentially("02292001");
        press("Make");
        assertThat(shown(".error")).containsText("Date: It must be a day of the calendar");
        assertThat(shown(".stage")).isHidden();
    }
}
