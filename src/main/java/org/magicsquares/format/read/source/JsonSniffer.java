package org.magicsquares.format.read.source;

import java.util.regex.Pattern;
import org.magicsquares.format.read.line.ReadLimits;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

/** Tells JSON from other text. Python's and MATLAB's lists look much like it, and are left to the rules for text. */
public final class JsonSniffer {
    /** How an object starts, as {"square": does and the list {{8, 1, 6} does not. */
    private static final Pattern OBJECT =
            Pattern.compile("\\s*+(?://.*+\\s*+)?\\{\\s*+(?://.*+\\s*+)?(?:[\"'}]|\\w++\\s*+:)");

    private JsonSniffer() {}

    /**
     * Whether a text opens an object, or is strictly one array.
     *
     * @param whole whether this is all of the text, and not only its start
     */
    public static boolean isJson(String head, boolean whole) {
        if (!head.stripLeading().startsWith("[")) {
            return OBJECT.matcher(head).lookingAt();
        }
        // A head may stop inside a value, but not at a comma.
        String wholeValues = whole ? head : head.substring(0, head.lastIndexOf(',') + 1);
        try (JsonParser strict = JsonMapper.shared().createParser(wholeValues)) {
            strict.nextToken();
            while (!strict.streamReadContext().inRoot()
                    && strict.streamReadContext().getNestingDepth() <= ReadLimits.DEPTH) {
                strict.nextToken();
            }
            return strict.streamReadContext().inRoot() && strict.nextToken() == null;
        } catch (JacksonException e) {
            return !whole && e.getOriginalMessage().startsWith("Unexpected end-of-input");
        }
    }
}
