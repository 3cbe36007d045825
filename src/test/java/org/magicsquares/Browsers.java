package org.magicsquares;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Chromium, as the tests of the page drive it. */
public final class Browsers {
    private static Browser chromium;

    private Browsers() {}

    /** One for all the tests, until they end. */
    public static synchronized Browser chromium() {
        if (chromium == null) {
            // The shell draws no window round the page, and so is much quicker.
            Path program = Needs.program("chromium-headless-shell", "google-chrome", "chromium", "chromium-browser");
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            PlaywrightAssertions.setDefaultAssertionTimeout(Integer.getInteger("patience", 30_000));
            chromium = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(program)
                            .setArgs(List.of("--disable-gpu", "--disable-quic")));
        }
        return chromium;
    }
}
