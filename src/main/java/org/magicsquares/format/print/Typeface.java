package org.magicsquares.format.print;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** The one font of every PDF: PDFBox's own. Embedding it prints alike everywhere, and spares a search of the machine. */
public final class Typeface {
    private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final Supplier<TrueTypeFont> FONT = Suppliers.memoize(() -> Uncheck.get(Typeface::load));
    private static final Supplier<CmapLookup> GLYPHS =
            Suppliers.memoize(() -> Uncheck.get(() -> FONT.get().getUnicodeCmapLookup()));
    /** Soft hyphens, joiners, marks of direction and variation selectors. The font draws some of them as signs. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\x{34F}\\p{InVariationSelectors}\\p{InVariationSelectorsSupplement}]");

    /** What a reader takes for one character, such as a letter with its accents, a flag, or emoji that are joined. */
    private static final Pattern WHOLE_CHARACTER = Pattern.compile("\\X");

    /** A letter, number, punctuation mark or symbol, except the Hangul fillers and the blank of Braille. */
    private static final Pattern LEAVES_INK =
            Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}&&[^\\x{115F}\\x{1160}\\x{3164}\\x{FFA0}\\x{2800}]]");

    private static final Set<Character.UnicodeScript> SCRIPTS = EnumSet.of(
            Character.UnicodeScript.LATIN,
            Character.UnicodeScript.GREEK,
            Character.UnicodeScript.CYRILLIC,
            Character.UnicodeScript.COMMON,
            Character.UnicodeScript.INHERITED);

    private Typeface() {}

    static TrueTypeFont load() throws IOException {
        TrueTypeFont font = new TTFParser().parseEmbedded(PDDocument.class.getResourceAsStream(FILE));
        // Looking for ligatures, which a worksheet does not need, would take most of the time.
        font.setEnableGsub(false);
        return font;
    }

    /** A user's words with accents joined to their letters, and one space for any run of them or any line end. */
    public static String tidy(@Nullable String text) {
        return CharMatcher.whitespace()
                .trimAndCollapseFrom(Normalizer.normalize(Strings.nullToEmpty(text), Normalizer.Form.NFC), ' ');
    }

    /** What leaves ink or space on paper. An SVG keeps the rest, since it joins emoji and shapes some scripts. */
    static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll("");
    }

    /** A character's width at a size of one point, if the font has it. */
    static OptionalDouble width(int character) {
        int glyph = GLYPHS.get().getGlyphId(character);
        return glyph == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Uncheck.get(() ->
                        (double) FONT.get().getAdvanceWidth(glyph) / FONT.get().getUnitsPerEm()));
    }

    /** Refuses a character that the font lacks, and shows it. */
    public static void requirePrintable(String text, Option option) {
        require(text, option, c -> GLYPHS.get().getGlyphId(c) != 0 && SCRIPTS.contains(Character.UnicodeScript.of(c)));
    }

    /** Refuses a character that no text file may hold. */
    public static void requireText(String text, Option option) {
        require(text, option, c -> Character.isDefined(c) && Character.getType(c) != Character.SURROGATE);
    }

    static void require(String text, Option option, IntPredicate allowed) {
        IntPredicate refused = c -> Character.isISOControl(c) || !allowed.test(c);
        if (visible(text).codePoints().noneMatch(refused)) {
            return;
        }
        String character = WHOLE_CHARACTER
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(each -> visible(each).codePoints().anyMatch(refused))
                .findFirst()
                .orElseThrow();
        int codePoint =
                visible(character).codePoints().filter(refused).findFirst().orElseThrow();
        throw new Refusal(
                        Refusal.Kind.INVALID_PARAMETER,
                        "The %s cannot be printed, as the font has no %s. Leave that character out.",
                        Words.id(option),
                        shown(character, codePoint))
                .suggest(MessageCode.REASON_ALONE, option.to());
    }

    /** A character as it was typed. Only one that a reader might not see is given by its code. */
    private static String shown(String character, int codePoint) {
        String quoted = "'" + character + "'";
        if (LEAVES_INK.matcher(character).lookingAt()) {
            return quoted;
        }
        // An emoji that is newer than this Java is unassigned here, but the reader's screen may well show it.
        return Character.isDefined(codePoint)
                ? Words.format("U+%04X (%s)", codePoint, Character.getName(codePoint))
                : Words.format("%s (U+%04X)", quoted, codePoint);
    }
}
