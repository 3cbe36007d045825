package org.magicsquares.format.read.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands at the start of a line and names the cells after it.
 *
 * @param name empty if there is none
 * @param rest the line after it
 */
record LeadIn(String name, String rest) {

    /** Up to 60 characters from a letter, with no separator or bracket among them. */
    private static final String WORDS = "\\p{L}[^,;|&\\t:=\\[{(\\\\]{0,60}+";

    /** "Row 1:" or "M =". */
    private static final String LABEL = WORDS + "[:=]";

    /** "Enter n (3-15):". */
    private static final String LABEL_WITH_HINT = WORDS + "\\([^()]{0,30}+\\)\\h*+:";

    /** "m <-". */
    private static final String R_ASSIGNMENT = "[\\w.]{1,40}+\\h*+<-";

    /** What R prints before a row, "[1,]", and before a list, "[1]". */
    private static final String R_INDEX = "\\[\\d++,\\](?=\\h)|\\[1\\](?=\\h++[-\\d])";

    /** In a CSV, a label with a colon is a field of its own. */
    private static final String SEPARATOR_AFTER_COLON = "(?:(?<=:)[,;\\t])?";

    private static final Pattern NAME = Pattern.compile(
            "\\h*+(" + String.join("|", LABEL, LABEL_WITH_HINT, R_ASSIGNMENT, R_INDEX) + ")" + SEPARATOR_AFTER_COLON);

    static LeadIn none(String line) {
        return new LeadIn("", line);
    }

    static LeadIn name(String line) {
        Matcher name = NAME.matcher(line);
        return name.lookingAt() ? new LeadIn(name.group(1), line.substring(name.end())) : none(line);
    }
}
