package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.magicsquares.Client;

/** Check: marking a file of many squares, or a class. */
class CheckMarkingIT extends Visitor {
    private static final String LO_SHU = "8 1 6\n3 5 7\n4 9 2\n";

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
    void aListIsMarkedAgainByProducts() throws IOException {
        page.navigate("/?view=check");
        open("two.txt", "12 1 18\n9 6 4\n2 36 3\n\n18 1 12\n4 6 9\n3 36 2\n");
        assertThat(shown(".marks h3")).hasText("0 of 2 squares are magic");
        shown("[name=setMethod]").selectOption("siamese");
        shown("[name=operation]").selectOption("product");
        assertThat(shown(".marks h3")).hasText("2 of 2 squares are magic");
        Assertions.assertThat(Files.readString(saved("Download CSV"))).contains("216");
        expectNoWordOfSums();
    }

    @Test
    void aClassIsAListOfPupilsThatOutlivesAReloadAndDownloads() {
        openAClass();
        page.reload();
        assertThat(shown("[name=setMethod]")).hasValue("siamese");
        assertThat(shown(".pupils li > strong"))
                .hasText(new String[] {"✗ bob.txt", "✗ cy.txt", "✗ di.txt", "✓ <b>ann.txt"});
        assertThat(shown(".pupils li").last()).containsText("ends with: Segmentation fault");
        Assertions.assertThat(saved("Download CSV"))
                .content(UTF_8)
                .contains("name,passes,summary,notes", "<b>ann.txt,true");
        type("setOrder", "3, 4");
        assertThat(shown(".error")).containsText("odd");
        assertThat(shown(".batch li, section:not([hidden]) .error button")).hasCount(0);
    }

    @Test
    void aFailedPupilsSquareSaysWhyAndFramesTheMove() {
        openAClass();
        openSquareOf("bob.txt");
        page.reload();
        expectTyped("8 3 4 1 5 9 6 7 2");
        assertThat(shown(".result h3")).hasText("✗ Does not pass");
        assertThat(shown(".result .verdict")).containsText("transposed");
        assertThat(shown(".strayed input")).hasValue("1");
        expectToFit("class");
        shown("[name=setExact]").selectOption("");
        assertThat(shown(".result h3")).hasText("✓ Passes");
        openSquareOf("di.txt");
        assertThat(shown(".result h3")).hasText("✗ Does not pass");
        assertThat(shown(".strayed input")).hasValue("4");
        assertThat(shown(".meant")).hasCount(1);
    }

    @Test
    void aPasteKeepsTheListAndTheNextFileStartsWithNothingSet() {
        openAClass();
        openSquareOf("bob.txt");
        cell(0).click();
        paste("2 7 6\n9 5 1\n4 3 8");
        assertThat(shown(".result h3")).hasText("✓ Magic");
        assertThat(shown(".batch h3")).hasText("1 of 4 pupils passes");
        cell(0).click();
        paste("2 7 6\n9 5 1\n4 3 8\n\n" + LO_SHU);
        assertThat(shown(".batch h3")).hasText("2 of 2 squares are magic");
        assertThat(shown("[name=setMethod]")).hasValue("");
        press("Back to the marks from 4 files");
        assertThat(shown(".batch h3")).hasText("1 of 4 pupils passes");
    }

    @Test
    void aFolderIsDroppedOrChosen(@TempDir Path home) throws IOException {
        Path folder = home.resolve("4B");
        for (int k = 0; k < 120; k++) {
            Path pupil = Files.createDirectories(folder.resolve("pupil " + k));
            Files.writeString(pupil.resolve("out.txt"), k == 7 ? "Killed" : LO_SHU);
            Files.writeString(pupil.resolve("main.py"), "print(3)");
        }
        page.navigate("/?view=check");
        drop(folder);
        assertThat(shown(".batch h3")).hasText("119 of 120 pupils pass");
        assertThat(shown(".pupils li > strong").first()).hasText("✗ pupil 7");
        Files.writeString(folder.resolve("pupil 7/out.txt"), LO_SHU);
        shown("[name=folder]").setInputFiles(folder);
        assertThat(shown(".batch h3")).hasText("120 of 120 pupils pass");
    }

    @Test
    void aZipIsListedEvenWithOneFileAndADamagedOneIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("class/ann.txt"));
            zip.write(LO_SHU.getBytes(UTF_8));
        }
        page.navigate("/?view=check");
        shown("[name=file]").setInputFiles(new FilePayload("class.zip", "application/zip", bytes.toByteArray()));
        assertThat(shown(".batch li")).containsText("✓ ann.txt");
        open("cut.zip", "PK\3\4cut short");
        assertThat(shown(".error")).containsText("damaged");
        assertThat(shown(".batch li")).hasCount(0);
    }

    private static FilePayload file(String name, String text) {
        return new FilePayload(name, "text/plain", text.getBytes(UTF_8));
    }

    private void openAClass() {
        page.navigate("/?view=check");
        shown("[name=file]").setInputFiles(new FilePayload[] {
            file("<b>ann.txt", LO_SHU + "Segmentation fault"),
            file("bob.txt", "8 3 4\n1 5 9\n6 7 2\n"),
            file("cy.txt", ""),
            file("di.txt", "4 1 ?\n3 ? ?\n? ? 2\n")
        });
        assertThat(shown(".batch h3")).hasText("2 of 4 pupils pass");
        shown("[name=setMethod]").selectOption("siamese");
        shown("[name=setExact]").selectOption("true");
        assertThat(shown(".batch h3")).hasText("1 of 4 pupils passes");
    }

    private void openSquareOf(String pupil) {
        shown(".pupils li")
                .filter(new Locator.FilterOptions().setHasText(pupil))
                .getByText("Open order")
                .click();
    }

    /** A script cannot put a folder in a drop, so the browser itself is told to drag one. */
    private void drop(Path folder) {
        BoundingBox board = shown(".board").boundingBox();
        CDPSession browser = page.context().newCDPSession(page);
        for (String stage : List.of("dragEnter", "dragOver", "drop")) {
            Map<String, Object> data =
                    Map.of("items", List.of(), "files", List.of(folder.toString()), "dragOperationsMask", 1);
            String event = Client.JSON.writeValueAsString(
                    Map.of("type", stage, "x", board.x + 20, "y", board.y + 20, "data", data));
            browser.send(
                    "Input.dispatchDragEvent", JsonParser.parseString(event).getAsJsonObject());
        }
        browser.detach();
    }
}
