package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands at the start of a line, before its cells.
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

    /** "c", "iv", "2", "2b" or "Q2". */
    private static final String ITEM = "(?:\\p{L}|[ivx]{2,4}|Q?\\d{1,2}[a-z]?)";

    /** Before a box that is drawn with bars, an item needs no punctuation: "A | 8 | 1 | 6 |". */
    private static final String ITEM_BEFORE_BOX = ITEM + "(?=\\h++\\|.*\\|\\h*+$)";

    /** "(c)", "c)", "c." or "Q2", and then a space. */
    private static final Pattern QUESTION_NUMBER = Pattern.compile(
            "\\h*+(" + String.join("|", "\\(?" + ITEM + "\\)", ITEM + "\\.", "Q\\d{1,2}", ITEM_BEFORE_BOX) + ")\\h++");

    private static final CharMatcher IN_A_ROW_OF_NUMBERS =
            CharMatcher.anyOf("0123456789-+./ \t,;|").precomputed();

    /** What may end a prompt and also be in a row of numbers: the dots of "Size...", or the dash of "Size:- ". */
    private static final Pattern END_OF_PROMPT = Pattern.compile("\\.++|\\h?-(?=\\h)");

    /** It starts with no digit, and has a word. A code page's letters are read as U+FFFD. */
    private static final String WITH_A_WORD = "\\D*?[\\p{L}\uFFFD]{2}.*+";

    /** "n?", "n = ?" or ">". */
    private static final String TERSE = "\\p{L}[ =]*+[?>]|>++";

    private static final Pattern PROMPT = Pattern.compile(WITH_A_WORD + "|" + TERSE);

    /** A mark that no number starts with. After it the first cell may follow with no space. */
    private static final CharMatcher PROMPT_MARK = CharMatcher.anyOf("?:>=!.)]");

    /** "8 1 6", outside brackets. Words that hold such a run are no prompt. */
    private static final Pattern THREE_NUMBERS = Pattern.compile("\\d[\\h,;|]++-?\\d++[\\h,;|]++-?\\d(?![^()]*+\\))");

    private static final int LONGEST_PROMPT = 200;

    static LeadIn none(String line) {
        return new LeadIn("", line);
    }

    /** A name that its own punctuation shows to be one, as in "Row 1:" and "M =". */
    static LeadIn name(String line) {
        Matcher name = NAME.matcher(line);
        return name.lookingAt() ? new LeadIn(name.group(1), line.substring(name.end())) : none(line);
    }

    /**
     * A question's number or a program's prompt that may stand before a first row. The line alone cannot show that it does:
     * "(c)" may be a cell, and so may the "a" and the 5 of "Type a size, such as 5:".
     */
    static Optional<LeadIn> possible(String line) {
        Matcher number = QUESTION_NUMBER.matcher(line);
        if (number.lookingAt()) {
            return Optional.of(new LeadIn(number.group(1), line.substring(number.end())));
        }
        int end = IN_A_ROW_OF_NUMBERS.trimTrailingFrom(line).length();
        Matcher more = END_OF_PROMPT.matcher(line).region(end, line.length());
        int split = more.lookingAt() ? more.end() : end;
        LeadIn prompt = new LeadIn(line.substring(0, split).strip(), line.substring(split));
        return prompt.isPrompt() ? Optional.of(prompt) : Optional.empty();
    }

    private boolean isPrompt() {
        if (name.length() > LONGEST_PROMPT || !THREE_NUMBERS.matcher(rest).find()) {
            return false;
        }
        boolean isWords =
                PROMPT.matcher(name).matches() && !THREE_NUMBERS.matcher(name).find();
        return isWords && endsClearly();
    }

    /** "Size?8" and "Enter the size8" do. But "ten8" may be a typo, and a byte that was not decoded may be a minus sign. */
    private boolean endsClearly() {
        char last = name.charAt(name.length() - 1);
        boolean isEndOfSentence = Character.isLetter(last) && name.contains(" ");
        return Character.isWhitespace(rest.charAt(0)) || PROMPT_MARK.matches(last) || isEndOfSentence;
    }
}
