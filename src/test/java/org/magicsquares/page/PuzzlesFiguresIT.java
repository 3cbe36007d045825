package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.magicsquares.Application;
import org.magicsquares.Sweep;
import tools.jackson.databind.JsonNode;

/** Puzzles: triangles, stars and the other figures. */
class PuzzlesFiguresIT extends Visitor {

    /** The circles and totals that leave the board or touch another, and the circles too small for a finger. */
    private static final String FAULTS_OF_LAYOUT = """
            (board) => {
              const frame = board.getBoundingClientRect();
              const parts = [...board.querySelectorAll(".cell, .total")];
              const isCircle = (part) => part.matches(".cell");
              // Each part is a rectangle with a radius round it: a circle is a point, and a total has no radius.
              const outline = (part) => {
                const { x, y, width, height } = part.getBoundingClientRect();
                const radius = isCircle(part) ? width / 2 : 0;
                return { x: x + width / 2, y: y + height / 2, across: width / 2 - radius, down: height / 2 - radius, radius };
              };
              const touch = (one, other) => {
                const [a, b] = [outline(one), outline(other)];
                const across = Math.max(0, Math.abs(a.x - b.x) - a.across - b.across);
                const down = Math.max(0, Math.abs(a.y - b.y) - a.down - b.down);
                return Math.hypot(across, down) <= a.radius + b.radius;
              };
              return parts.filter((part) => {
                const box = part.getBoundingClientRect();
                const isOutside = box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
                return isOutside || (isCircle(part) && box.width < 44) || parts.some((other) => other !== part && touch(part, other));
              }).map((part) => part.dataset.number ?? part.textContent).join("; ");
            }""";

    static Stream<JsonNode> figures() {
        return Application.with().get("/figures").ok().valueStream();
    }

    @Test
    void aShapeIsChosenPlayedKeptInTheLinkAndPrinted() throws IOException {
        page.navigate("/?view=puzzles&n=4&numbers=fractions&clues=12&seed=1");
        assertThat(shown("[name=shape] option")).hasCount((int) figures().count() + 1);
        shown("[name=shape]").selectOption("triangle-6");
        assertThat(shown(".figure .cell")).hasCount(6);
        assertThat(shown("form label:visible")).containsText(new String[] {"Shape", "Clues", "Missing numbers"});
        assertThat(shown("form label:visible")).hasCount(3);
        assertThat(shown("[name=add]")).isHidden();
        assertThat(cell(0)).hasAttribute("inputmode", "numeric");
        assertThat(cell(0)).hasAccessibleName("Cell 1, in line with 2 and 3, and with 5 and 6");

        type(shown(".guess input").first(), "9");
        press("Check my answer");
        assertThat(shown(".mistake")).hasCount(1);
        page.evaluate("sessionStorage.clear()");
        page.reload();
        assertThat(shown("[name=shape]")).hasValue("triangle-6");
        assertThat(shown(".guess input").first()).hasValue("9");
        shown(".guess input").first().clear();
        press("Hint");
        assertThat(shown(".numbered polyline.spoken-of")).hasCount(1);
        assertThat(shown(".sentence")).containsText("cell " + shown(".lit").getAttribute("data-number"));

        shown("[name=title]").fill("Year 2");
        Assertions.assertThat(printed()).contains("Year 2", "1 to 6");
        shown("[name=shape]").selectOption("");
        assertThat(shown(".grid .cell")).hasCount(16);
        assertThat(shown("[name=add]")).isVisible();
    }

    @Test
    void everyFigureFitsAPhoneWithAllItsTotals() {
        page.setViewportSize(360, 640);
        page.navigate("/?view=puzzles&shape=star-12");
        for (JsonNode figure : figures().toList()) {
            shown("[name=shape]").selectOption(figure.get("id").asString());
            assertThat(shown(".figure .cell")).hasCount(figure.get("cells").size());
            settle();
            // The widest totals, each with its cross.
            shown(".guess input")
                    .evaluateAll(
                            "all => all.forEach((input) => { input.value = document.querySelectorAll('.figure .cell').length; })");
            press("Check my answer");
            settle();
            assertThat(shown(".total .tick:not(:empty)"))
                    .hasCount(figure.get("lines").size());
            screenshot(figure.get("id").asString() + "-totals");
            Assertions.assertThat(shown(".board").evaluate(FAULTS_OF_LAYOUT))
                    .as(figure.get("id").asString())
                    .isEqualTo("");
        }
    }

    @Test
    void hintsFinishATriangleWithNoClues() {
        playByHints("triangle-6", "0");
    }

    @ParameterizedTest
    @MethodSource("figures")
    @Sweep
    void hintsFinishEveryFigure(JsonNode figure) {
        String id = figure.get("id").asString();
        playByHints(id, "0");
        Assertions.assertThat(playByHints(id, "")).noneMatch(hint -> hint.contains("Try "));
    }

    @Test
    void theOpenTaskTakesEveryRightAnswerAndSaysWhatIsWrongWithOthers() {
        String sheet = "clues=0&seed=1";
        JsonNode puzzle = Application.with()
                .get("/figures/triangle-6/puzzles?" + sheet)
                .ok()
                .at("/puzzles/0");
        int total = puzzle.get("magicConstant").asInt();
        List<Integer> key =
                puzzle.get("solution").valueStream().map(JsonNode::asInt).toList();
        page.navigate("/?view=puzzles&shape=triangle-6&" + sheet);
        assertThat(shown(".rule")).containsText("The total is " + total + ".");

        expectRemark("7", "✗ One number is wrong.");
        expectRemark("1\t1", "✗ It cannot be finished from here.");
        press("Hint");
        settle();
        assertThat(shown(".sentence")).containsText("✗ It cannot be finished from here.");
        expectTyped("1 1 ? ? ? ?");
        expectRemark("0" + key.get(2) + "\t" + key.get(3), "Right so far, with 4 to go.");
        expectRemark("1 2 3 4 5 6", "✗ Not magic.");
        // Taking each number from 7 turns the total t into 21 - t.
        expectRemark(row(key.stream().map(number -> 7 - number)), "But the total must be " + total + ".");
        expectRemark(
                row(IntStream.range(0, 6).mapToObj(k -> key.get((k + 2) % 6))),
                "✓ Solved! Every line adds to " + total + ".");
    }

    @Test
    void aRefusalHasItsWayOutInTheFormAndBesideThePrintButton() throws IOException {
        page.navigate("/?view=puzzles&shape=%3Cb%3E");
        assertThat(shown(".error")).containsText("There is no shape called “<b>”.");
        page.navigate("/?view=puzzles&shape=triangle-6&clues=1");
        press("Set Clues to 0");
        assertThat(page).hasURL(Pattern.compile("clues=0"));
        assertThat(shown("[name=count]")).hasValue("4");
        type("count", "6");
        press("Download PDF");
        press("Set Puzzles to 4");
        Assertions.assertThat(printed()).contains("9", "10", "11", "12");
    }

    @Test
    void theArrowKeysFollowTheDrawing() {
        page.navigate("/?view=puzzles&shape=cross-9&clues=0");
        cell(4).focus();
        page.keyboard().press("ArrowUp");
        assertThat(cell(1)).isFocused();
        page.keyboard().press("ArrowDown");
        page.keyboard().press("ArrowRight");
        assertThat(cell(5)).isFocused();
    }

    /** Returns the hints. */
    private List<String> playByHints(String shape, String clues) {
        page.navigate("/?view=puzzles&seed=1&shape=" + shape + "&clues=" + clues);
        List<String> hints = hintsToTheEnd();
        assertThat(shown(".sentence")).containsText("✓ Solved!");
        assertThat(shown(".total.wrong, section:not([hidden]) .bank li:not(.used)"))
                .hasCount(0);
        expectToFit(shape + "-solved");
        return hints;
    }

    private void expectRemark(String pasted, String remark) {
        cell(0).click();
        paste(pasted);
        settle();
        press("Check my answer");
        assertThat(shown(".sentence")).containsText(remark);
    }

    private static String row(Stream<Integer> numbers) {
        return String.join(" ", numbers.map(String::valueOf).toList());
    }
}
