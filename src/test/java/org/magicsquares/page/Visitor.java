package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.Media;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.magicsquares.Application;
import org.magicsquares.Browsers;

/** Someone at the page, in a real browser. They type and click with no pause in between. */
abstract class Visitor {
    private static final List<String> ERRORS = new ArrayList<>();

    /** One tab for all the tests, since opening one costs more than most tests do. It is emptied after each. */
    static Page page;

    private static void openTab() {
        page = Browsers.chromium()
                .newPage(new Browser.NewPageOptions()
                        .setBaseURL(Application.with().url("/"))
                        .setPermissions(List.of("clipboard-read", "clipboard-write")));
        page.onPageError(ERRORS::add);
        page.onConsoleMessage(message -> {
            // The browser logs each refusal that the page asks for and explains.
            if (message.type().equals("error") && !message.text().matches(".*status of (400|422|503).*")) {
                ERRORS.add(message.text());
            }
        });
    }

    @BeforeEach
    void sitAtADesk() {
        if (page == null) {
            openTab();
        }
        ERRORS.clear();
        page.setViewportSize(1280, 800);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN).setColorScheme(ColorScheme.LIGHT));
    }

    @AfterEach
    void theConsoleIsClean() {
        page.navigate("/icon.svg");
        page.evaluate("sessionStorage.clear()");
        page.unrouteAll();
        Assertions.assertThat(ERRORS).isEmpty();
    }

    Locator shown(String selector) {
        return page.locator("section:not([hidden]) " + selector);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Holds the button down, as a hand does, so that a redrawing at the loss of focus would swallow the click. */
    void pressAndHold(String name) {
        button(name).hover();
        page.mouse().down();
        settle();
        page.mouse().up();
    }

    void press(String name) {
        button(name).click();
    }

    void goTo(String view) {
        page.locator("nav").getByText(view).click();
    }

    /** Types over whatever a field holds, and stays in it. */
    void type(Locator field, String text) {
        field.click();
        page.keyboard().press("ControlOrMeta+a");
        page.keyboard().type(text);
    }

    void type(String name, String text) {
        type(shown("[name=" + name + "]"), text);
    }

    void paste(String text) {
        page.evaluate("text => navigator.clipboard.writeText(text)", text);
        page.keyboard().press("ControlOrMeta+v");
    }

    void open(String file, String text) {
        shown("[name=file]").setInputFiles(new FilePayload(file, "text/plain", text.getBytes(StandardCharsets.UTF_8)));
    }

    Locator cell(int index) {
        return shown(".cell input").nth(index);
    }

    /** Waits until the page has nothing left to do. */
    void settle() {
        page.evaluate("""
                async () => {
                  do await new Promise((resolve) => setTimeout(resolve, 10));
                  while (document.querySelector("[aria-busy=true]"));
                }""");
    }

    /** Fills every blank of a puzzle by a hint, and checks the answer. It returns the hints. */
    List<String> hintsToTheEnd() {
        assertThat(shown(".guess").first()).isVisible();
        List<String> hints = new ArrayList<>();
        for (int blanks = shown(".guess").count(); blanks > 0; blanks--) {
            shown("[name=hint]").click();
            settle();
            assertThat(shown(".error")).isEmpty();
            hints.add(shown(".sentence").innerText());
        }
        press("Check my answer");
        return hints;
    }

    /** The words of the view's PDF. */
    String printed() throws IOException {
        Download pdf = page.waitForDownload(() -> press("Download PDF"));
        try (PDDocument document = Loader.loadPDF(pdf.path().toFile())) {
            return new PDFTextStripper().getText(document);
        }
    }

    Path saved(String button) {
        return page.waitForDownload(() -> press(button)).path();
    }

    /** With -Dscreenshots, leaves a picture of the page in target/screenshots. */
    void screenshot(String name) {
        if (Boolean.getBoolean("screenshots")) {
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of("target", "screenshots", name + ".png")));
        }
    }

    void expectToFit(String name) {
        settle();
        for (int width : new int[] {360, 1024}) {
            page.setViewportSize(width, 768);
            screenshot(name + "-" + width);
            Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .isEqualTo(width);
        }
    }

    /** The choice "Add" and the button "Add to a book" begin with a capital. */
    void expectNoWordOfSums() {
        settle();
        Assertions.assertThat(page.locator("section:not([hidden])").innerText())
                .doesNotContainPattern("\\b(add(s|ed)?|[Tt]otals?|sums?)\\b");
    }

    void expectCells(String numbers) {
        assertThat(shown(".cell")).hasText(numbers.replace("?", "").split(" ", -1));
    }

    void expectTyped(String numbers) {
        String[] cells = numbers.replace("?", "").split(" ", -1);
        assertThat(shown(".cell input")).hasCount(cells.length);
        IntStream.range(0, cells.length)
                .forEach(k -> assertThat(shown(".cell input").nth(k)).hasValue(cells[k]));
    }
}
