package org.magicsquares.format.read.block;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.WordsBetween;

/**
 * Decides whether the words between two squares are the title of the second, or a footer of the first, as a program's verdict
 * is. The first of these rules that applies decides.
 *
 * <ol>
 *   <li>Words above the first square, words that end in a colon, and words like the last title are a title.
 *   <li>Words that are nearer to the square above are a footer.
 *   <li>Words that sound like a verdict are a footer if they are midway, or if the second square has words under it too.
 *   <li>Other words that are midway are a footer if no square has had a title, and the second has words under it too.
 *   <li>All other words are a title.
 * </ol>
 */
final class Titles {

    /** "This is not a magic square", "Valid", "Magic: True" or "Sum = 15", but not "Square no. 2". */
    private static final Pattern VERDICT = Pattern.compile(
            "(?i)\\b(?:is|isn't|not|no(?!\\.? ?\\d)|yes|true|false|(?:in)?valid|(?:in)?correct|pass(?:ed)?|fail(?:ed)?|ok|good|wrong|sums?|total|constant)\\b");

    private boolean isAfterASquare;
    private @Nullable String lastTitle;

    /**
     * The title of the next square, or null.
     *
     * @param words the nearest above it
     * @param hasWordsUnder whether words also stand under it
     */
    @Nullable
    String ofNextSquare(@Nullable WordsBetween words, boolean hasWordsUnder) {
        boolean isTitle = words != null && !isFooter(words, hasWordsUnder);
        isAfterASquare = true;
        if (words == null || !isTitle) {
            return null;
        }
        lastTitle = words.text();
        return lastTitle;
    }

    private boolean isFooter(WordsBetween words, boolean nextHasWordsUnder) {
        String text = words.text();
        boolean isLikeLastTitle = lastTitle != null && Row.pattern(text).equals(Row.pattern(lastTitle));
        boolean leadsOn = words.isName() || text.endsWith(":");
        if (!isAfterASquare || leadsOn || isLikeLastTitle) {
            return false;
        }
        if (words.gapBelow().isWiderThan(words.gapAbove())) {
            return true;
        }
        boolean isMidway = words.gapBelow().equals(words.gapAbove());
        if (soundsLikeAVerdict(text)) {
            return isMidway || nextHasWordsUnder;
        }
        return isMidway && lastTitle == null && nextHasWordsUnder;
    }

    /** A program that prints its verdict above each square has done so above the first. */
    private boolean soundsLikeAVerdict(String text) {
        boolean verdictsAreTitles =
                lastTitle != null && VERDICT.matcher(lastTitle).find();
        return !verdictsAreTitles && VERDICT.matcher(text).find();
    }

    /** A square's share of a title such as "Ann,,,,Bob" above several, or all of a title that does not divide so. */
    static @Nullable String shareOf(@Nullable String title, int square, int squares) {
        if (title == null || squares == 1) {
            return title;
        }
        String[] names = title.split("[,; ]{2,}|\t+");
        return names.length == squares ? names[square] : title;
    }
}
