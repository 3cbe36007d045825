package org.magicsquares.web.problem;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import org.apache.commons.text.StringSubstitutor;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** Words a refusal for the API, in which a way out is a query parameter. The sentences are in refusals.properties. */
final class RefusalWording {
    private static final ResourceBundle SENTENCES = ResourceBundle.getBundle("refusals", Locale.ROOT);

    private RefusalWording() {}

    static String detail(Refusal refusal) {

        Map<String, String> values = new HashMap<>(Map.of("reason", refusal.detail()));
        for (Refusal.WayOut way : refusal.waysOut()) {

            values.put(Words.id(way.option()), Words.join(way.values(), "or"));
        }

        // The values may hold users' text, so neither pass may read them as a template.
        values.replaceAll((name, text) -> text.replace("%", "%%"));
        return refusal.reworded(new StringSubstitutor(values)
                .setDisableSubstitutionInValues(true)
                .replace(SENTENCES.getString(Words.id(refusal.code()))));
    }
}
