package org.magicsquares.web.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

class RefusalWordingTest {

    private static final ResourceBundle SENTENCES = ResourceBundle.getBundle("refusals", Locale.ROOT);

    @Test
    void everyCodeHasASentenceAndEverySentenceACode() {
        assertThat(SENTENCES.keySet()).containsExactlyInAnyOrderElementsOf(Words.ids(List.of(MessageCode.values())));
    }

    @ParameterizedTest
    @EnumSource
    void aSentenceNamesOnlyValuesThatItsCodeIsSureToHave(MessageCode code) {
        List<String> known = new ArrayList<>(Words.ids(List.copyOf(code.options())));
        known.add("reason");
        List<String> named = Pattern.compile("\\$\\{(.*?)}")
                .matcher(SENTENCES.getString(Words.id(code)))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(known).containsAll(named);
    }

    @Test
    void aWayOutThatDoesNotWorkIsLeftOutOfTheSentence() {
        Refusal.WayOut order = Option.ORDER.to(3);
        Refusal.WayOut method = Option.METHOD.to("auto");
        Refusal both = new Refusal(Refusal.Kind.UNSUPPORTED_ORDER, "Not 100%%.")
                .suggest(MessageCode.USE_ORDER_OR_METHOD, order, method);
        assertThat(RefusalWording.detail(both)).isEqualTo("Not 100%. Use n=3, or method=auto.");
        assertThat(RefusalWording.detail(both.keepingOnly(List.of(method)))).isEqualTo("Not 100%. Use method=auto.");
        assertThat(RefusalWording.detail(both.keepingOnly(List.of()))).isEqualTo("Not 100%.");
    }

    @Test
    void aCodeCannotBeGivenWithoutItsWaysOut() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Refusal(Refusal.Kind.UNSUPPORTED_ORDER, "No.").suggest(MessageCode.USE_ORDER));
    }
}
