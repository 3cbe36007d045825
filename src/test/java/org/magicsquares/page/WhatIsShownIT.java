package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;

/** The page acts only on what is on the screen, and keeps it. */
class WhatIsShownIT extends Visitor {
    private static final String LO_SHU = "grid=8_1_6*3_5_7*4_9_2";

    @Test
    void aFieldThatIsNotValidStopsTheActionAndSaysWhy() {
        page.navigate("/?view=birthday&date=2000-02-29");
        settle();
        shown("[name=date]").pressSequentially("02292001");
        press("Make");
        assertThat(shown(".error")).containsText("Date: It must be a day of the calendar");
        assertThat(shown(".stage")).isHidden();

        goTo("Solve");
        shown("[name=numbers]").selectOption("list");
        press("Solve");
        assertThat(shown(".error")).containsText("My list: Give one number for each cell");
        page.reload();
        assertThat(shown("[name=numbers]")).hasValue("list");
    }

    @Test
    void aFilesListHasTitlesOutlivesEditsAndAReloadAndOpensABadSquare() {
        page.navigate("/?view=check");
        open("class.txt", "Ann\n8 1 6\n3 5 7\n4 9 3\n\nBob\n8 1 6\n3 five 7\n4 9 2\n");
        shown(".batch button").getByText("Ann").click();
        type(cell(8), "2\n");
        assertThat(shown(".result h3")).hasText("✓ Magic");
        assertThat(shown(".source")).hasText("From square 1 of “class.txt”, with your changes.");
        shown(".batch button").getByText("Ann").click();
        assertThat(shown(".result h3")).hasText("✗ Not magic");
        page.reload();
        shown(".batch button").getByText("Bob").first().click();
        expectTyped("8 1 6 3 ? 7 4 9 2");
        assertThat(shown(".unlinked")).containsText("does not hold the list of squares");
    }

    @Test
    void aRefusedFileIsNamedAndTheSquareBeforeIsNotTakenForIt() {
        page.navigate("/?view=check&" + LO_SHU);
        open("<b>.txt", "1 2 3\n4 5\n");
        assertThat(shown(".error")).containsText("Could not read “<b>.txt”.");
        expectTyped("? ? ? ? ? ? ? ? ?");
        press("Undo");
        expectTyped("8 1 6 3 5 7 4 9 2");
    }

    @Test
    void enterAndTheDateChangeOnlyWhatTheyAreFor() {
        page.navigate("/?n=30&method=random&seed=7");
        type("row", "3\n");
        assertThat(shown("caption")).containsText("Rows 3 to");
        assertThat(shown(".about")).containsText("seed 7.");

        page.navigate("/?view=solve&require=quadrants");
        shown("[name=date]").fill("1887-12-22");
        assertThat(shown(".verdict")).containsText("139");
        assertThat(shown("[name=require]")).hasValue("quadrants");
    }

    @Test
    void aPasteGoesWhereItWasAimed() {
        page.navigate("/?view=check&" + LO_SHU);
        shown("[name=title]").click();
        paste("My very own square");
        assertThat(shown("[name=title]")).hasValue("My very own square");
        cell(3).click();
        paste("30 50 70");
        expectTyped("8 1 6 30 50 70 4 9 2");
        paste("1,000,000,000");
        expectTyped("8 1 6 1,000,000,000 50 70 4 9 2");
        paste("1\t2\t3\t4\n");
        assertThat(shown(".error")).containsText("4 cells, but there is room for 3");
        press("Undo");
        expectTyped("8 1 6 30 50 70 4 9 2");
        paste("2 7 6 9 5 1 4 3 8");
        expectTyped("2 7 6 9 5 1 4 3 8");
        page.goBack();
        expectTyped("8 1 6 3 5 7 4 9 2");
    }

    @Test
    void aRowOrAColumnFillsCellsFromWhereItIsPasted() {
        page.navigate("/?view=check&" + LO_SHU);
        cell(0).click();
        paste("108 101 106");
        expectTyped("108 101 106 3 5 7 4 9 2");
        paste("208,201,206");
        expectTyped("208 201 206 3 5 7 4 9 2");
        paste("1,000 2,000");
        expectTyped("1,000 2,000 206 3 5 7 4 9 2");
        cell(1).click();
        paste("11\r\n\r\n2,5\r\n");
        expectTyped("1,000 11 206 3 ? 7 4 2,5 2");
        cell(5).click();
        paste("1\n2\n3");
        assertThat(shown(".error")).containsText("That column has 3 cells, but there is room for 2");
        paste("1 1/2\n2 1/2");
        assertThat(cell(8)).hasValue("2 1/2");
        paste("1,000\n2,000");
        assertThat(cell(8)).hasValue("2,000");
        cell(0).click();
        paste("1 000,3 1/2,7");
        assertThat(cell(1)).hasValue("3 1/2");
        paste("2\n7\n6\n9\n5\n1\n4\n3\n8");
        expectTyped("2 7 6 9 5 1 4 3 8");
        paste("1,2\n3,4");
        expectTyped("1 2 3 4");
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
    void solveKeepsLettersAndSaysWhatEachCameTo() {
        page.navigate("/?view=solve&sum=15");
        paste("8 a b\n3 5 ?\n? ? 2");
        assertThat(shown(".verdict")).containsText("a = 1, b = 6.");
        expectTyped("8 a b 3 5 ? ? ? 2");
        type(cell(2), "a\n");
        assertThat(shown(".result h3")).hasText("✗ Impossible");

        page.navigate("/?view=solve&letters=unknowns&grid=a__*_b_*__");
        assertThat(cell(8)).hasAttribute("placeholder", "-a+2b");
        assertThat(shown(".verdict")).containsText("Every line adds to 3b.");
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
}
