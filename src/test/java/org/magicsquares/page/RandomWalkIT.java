package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.Sweep;

/**
 * Does random things in a view. After each, the form must be what the address says, and at times a visitor who has only
 * the address must see the same form and the same result.
 */
class RandomWalkIT extends Visitor {
    /** What is typed in each field. Some of it is refused by the service, and some by the page. */
    private static final Map<String, List<String>> TEXTS = Map.of(
            "n", List.of("3", "4", "5", "6", "2", ""),
            "sum", List.of("", "15", "34", "x"),
            "first", List.of("1", "-4", "1500"),
            "name", List.of("", "Ada", "<b>&_"),
            "list", List.of("1..9", "-7..8"),
            "step", List.of("", "2,1", "1,0"));

    private static final List<String> CELLS = List.of("", "5", "1/2", "x", "1,500", "a_b");
    private static final List<String> PASTES = List.of("8 1 6\n3 5 7\n4 9 2", "2 7", "8 ? 6\n? 5 ?\n? ? 2");

    /** The fields whose values differ from the address's. */
    private static final String DISAGREEMENTS = """
            () => [...new URLSearchParams(location.search)].filter(([name, value]) => {
              const field = document.querySelector(`section:not([hidden]) form [name="${name}"]`);
              return field?.checkVisibility() && field.value !== value && field.value !== "list";
            }).join()""";

    /** The form, the grid, and what is said of them. */
    private static final String SCREEN = """
            () => [...document.querySelectorAll("section:not([hidden]) :is(form :is(input, select), .cell input, .cell, .total, .about, .rule, .result, .error)")]
              .filter((part) => part.checkVisibility())
              .map((part) => part.value === undefined ? part.textContent : part.value + "/" + part.placeholder)
              .join("|")""";

    @ParameterizedTest
    @ValueSource(strings = {"make", "check", "solve", "puzzles", "birthday"})
    void aShortWalkKeepsTheAddressTheFormAndTheResultInAgreement(String view) {
        walk(view, 6, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"make", "check", "solve", "puzzles", "birthday"})
    @Sweep
    void aLongWalkKeepsTheAddressTheFormAndTheResultInAgreement(String view) {
        walk(view, 30, 2);
    }

    private void walk(String view, int length, long seed) {
        Random random = new Random(seed + view.hashCode());
        List<String> trail = new ArrayList<>();
        page.navigate("/?view=" + view);
        for (int step = 1; step <= length; step++) {
            settle();
            trail.add(act(random));
            settle();
            if (shown("form label:visible input:invalid").count() > 0) {
                shown("[type=submit]").click();
                assertThat(shown("form [aria-invalid=true]")).hasCount(1);
                page.reload();
                continue;
            }
            Assertions.assertThat(page.evaluate(DISAGREEMENTS)).as("%s", trail).isEqualTo("");
            Assertions.assertThat(shown(".error").textContent())
                    .as("%s", trail)
                    .doesNotContainPattern("\\w=\\w|undefined");
            if (step % 3 == 0) {
                expectTheLinkToShowTheSame(trail);
            }
        }
    }

    private void expectTheLinkToShowTheSame(List<String> trail) {
        Object screen = page.evaluate(SCREEN);
        page.evaluate("sessionStorage.clear()");
        page.reload();
        settle();
        Assertions.assertThat(page.evaluate(SCREEN))
                .as("%s after %s", page.url(), trail)
                .isEqualTo(screen);
    }

    /** Uses one control on show, and says how. */
    private String act(Random random) {
        String fields = String.join(
                ", ",
                TEXTS.keySet().stream().map(name -> "input[name=" + name + "]").toList());
        Locator cells = shown(".cell input:not([readonly]):visible");
        if (cells.count() > 0 && random.nextInt(3) == 0) {
            return write(pick(cells.all(), random), random);
        }
        Locator control = pick(
                shown(":is(form select, form button[name], [type=submit], .error button, [name=hint], [name=next], "
                                + fields + "):enabled:visible")
                        .all(),
                random);
        String name = control.getAttribute("name");
        if (control.locator("option").count() > 0) {
            String option = pick(control.locator("option").allTextContents(), random);
            control.selectOption(option);
            return name + ": " + option;
        }
        if (name != null && TEXTS.containsKey(name)) {
            String text = pick(TEXTS.get(name), random);
            control.fill(text);
            control.press("Enter");
            return name + ": " + text;
        }
        String label = control.textContent();
        control.click();
        return label;
    }

    private String write(Locator cell, Random random) {
        if (shown("[name=file]").count() > 0 && random.nextBoolean()) {
            String text = pick(PASTES, random);
            shown(".cell input").first().click();
            paste(text);
            return "paste " + text;
        }
        String text = pick(CELLS, random);
        cell.fill(text);
        return "cell: " + text;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
