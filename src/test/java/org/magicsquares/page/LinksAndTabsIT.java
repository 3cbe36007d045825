package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;

/** What a link holds, and what the tab keeps over a reload or a visit to another view. */
class LinksAndTabsIT extends Visitor {
    private static final String LO_SHU = "grid=8_1_6*3_5_7*4_9_2";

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
    void aReloadKeepsEveryViewsWorkAndSaysWhatALinkCannotHold() {
        page.navigate("/?view=puzzles&seed=1");
        type(shown(".guess input").first(), "1_2");
        type("title", "Homework");
        goTo("Check");
        open("large.csv", Application.with().get("/squares?n=101&format=csv").text());
        assertThat(shown(".unlinked")).containsText("does not hold the large grid. This tab keeps it.");
        page.reload();
        assertThat(shown(".verdict")).containsText("adds to 515201");
        goTo("Puzzles");
        assertThat(shown(".guess input").first()).hasValue("1_2");
        assertThat(shown("[name=title]")).hasValue("Homework");

        page.navigate("/?view=check&upload=another");
        assertThat(shown(".error")).containsText("too large for a link");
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
    void aReloadKeepsANumPyFileOfNearlyFourMegabytes() {
        byte[] file = Application.with().get("/squares?n=999&format=npy").bytes();
        page.navigate("/?view=check");
        shown("[name=file]").setInputFiles(new FilePayload("large.npy", "application/octet-stream", file));
        assertThat(shown(".unlinked")).containsText("This tab keeps it.");
        page.reload();
        assertThat(shown(".verdict")).containsText("adds to 498501999");
    }
}
