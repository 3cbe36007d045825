package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Make: the player that builds a square step by step. */
class MakePlayerIT extends Visitor {

    @Test
    void theConstructionPlaysPausesAndSteps() {
        page.navigate("/?n=3");
        press("Start");
        press("Next");
        expectCells("? 1 ? ? ? ? ? ? 2");
        assertThat(shown(".sentence")).containsText("come in at the bottom: write 2");
        page.reload();
        assertThat(shown(".lit")).hasText("2");
        press("Back");
        expectCells("? 1 ? ? ? ? ? ? ?");
        press("Play");
        assertThat(shown(".cell").last()).hasText("2");
        press("Pause");
        assertThat(shown("[name=play]")).hasText("Play");
    }

    @Test
    void thePlayerStaysPutAnswersTheKeysAndDrawsWhatItSpeaksOf() {
        page.navigate("/?n=6&method=lux");
        assertThat(shown(".sentence")).containsText("finished");
        BoundingBox before = shown("[name=next]").boundingBox();
        page.keyboard().press("Home");
        assertThat(shown(".outline[data-label=U]")).hasCount(3);
        page.keyboard().press("ArrowRight");
        assertThat(shown(".helper .lit")).hasText("1");
        Assertions.assertThat(shown("[name=next]").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(before);
    }

    @Test
    void thePlayerWaitsToBeReadTakesTheSpaceBarAndSaysWhyItIsAway() {
        page.navigate("/?n=8&method=hire");
        press("Start");
        assertThat(shown(".total.wrong")).hasCount(0);
        page.evaluate("""
                () => {
                  const start = window.setTimeout;
                  window.waits = [];
                  window.setTimeout = (action, milliseconds) => {
                    waits.push(milliseconds);
                    return start(action, milliseconds);
                  };
                }""");
        page.keyboard().press("Space");
        assertThat(shown("[name=play]")).hasText("Pause");
        Assertions.assertThat((Integer) page.evaluate("Math.max(...waits)")).isGreaterThan(1600);
        assertThat(shown(".sentence")).containsText("2 of ");
        type("sum", "268\n");
        assertThat(shown(".about")).containsText("only for the usual total");
    }

    @Test
    void nextLeavesAFinishedSquareAndTheArrowsStepAfterAMethodIsChosen() {
        page.navigate("/?n=3&method=siamese");
        press("Next");
        settle();
        expectCells("8 1 6 3 5 7 4 9 2");

        shown("[name=method]").focus();
        shown("[name=method]").selectOption("auto");
        settle();
        page.keyboard().press("ArrowLeft");
        page.keyboard().press("ArrowLeft");
        assertThat(shown(".sentence")).containsText("8 of 9");
        page.keyboard().press("ArrowRight");
        assertThat(shown(".sentence")).containsText("9 of 9");
        assertThat(shown("[name=method]")).hasValue("auto");
    }

    /** Safari throws after 100 changes of address in 10 seconds. */
    @Test
    void draggingTheSliderChangesTheAddressSparinglyAndEndsOnItsStep() {
        page.navigate("/?n=5");
        assertThat(shown(".sentence")).containsText("finished");
        int changes = (Integer) shown("[type=range]").evaluate("""
                (slider) => {
                  let changes = 0;
                  const replace = history.replaceState.bind(history);
                  history.replaceState = (...given) => {
                    changes++;
                    replace(...given);
                  };
                  for (let move = 0; move <= 157; move++) {
                    slider.value = move % 25;
                    slider.dispatchEvent(new Event("input"));
                  }
                  return changes;
                }""");
        Assertions.assertThat(changes).isLessThan(50);
        assertThat(page).hasURL(Pattern.compile("at=7$"));
    }
}
