package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Puzzles played through their hints. */
class HintsIT extends Visitor {

    @Test
    void aTrickyPuzzleGivesEachTrialAParagraph() {
        page.navigate("/?view=puzzles&n=4&difficulty=tricky&seed=1");
        press("Hint");
        assertThat(shown(".sentence")).containsText("That rules out 11.");
        Assertions.assertThat(shown(".sentence").innerText()).contains("That rules out 11.\n\n");
        expectToFit("tricky");
        shown(".lit input").clear();
        Assertions.assertThat(hintsToTheEnd()).allMatch(hint -> hint.contains("Write "));
        assertThat(shown(".sentence")).containsText("✓ Solved!");
    }

    /** The answer is 2a-b, a, 3a-5b; 3a-6b, 2a-2b, a+2b; a+b, 3a-4b, 2a-3b. */
    @Test
    void likeTermsCountInAnyOrderAndSoDoesALoneLetter() {
        page.navigate("/?view=puzzles&n=3&numbers=expressions&seed=22");
        type(cell(1), "a");
        type(cell(5), "2b + A");
        type(cell(2), "3a+5b");
        press("Check my answer");
        assertThat(shown(".sentence")).containsText("One expression is wrong.");
        assertThat(shown(".mistake input")).hasValue("3a+5b");
        expectToFit("like-terms-marked");
        for (int typed : List.of(1, 2, 5)) {
            cell(typed).clear();
        }
        Assertions.assertThat(hintsToTheEnd()).allMatch(hint -> hint.contains("from the total, 6a-6b."));
        assertThat(shown(".sentence")).hasText("✓ Solved! Every line adds to 6a-6b.");
    }

    @Test
    void mixedNumbersStayMixed() {
        page.navigate("/?view=puzzles&n=3&numbers=fractions&mixed=true&bank=true&seed=1");
        Assertions.assertThat(hintsToTheEnd()).allMatch(hint -> hint.contains("short of 4\u00a03/4."));
        assertThat(shown(".sentence")).hasText("✓ Solved! Every line adds to 4 3/4.");
        assertThat(shown(".total.right")).hasCount(8);
        assertThat(shown(".bank .used")).hasCount(6);
        expectToFit("mixed-puzzle");
    }
}
