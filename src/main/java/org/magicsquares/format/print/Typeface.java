package org.magicsquares.format.print;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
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

    /** Refuses, by name, a character that the font lacks. */
    public static void requirePrintable(String text, Option option) {
        require(text, option, c -> GLYPHS.get().getGlyphId(c) != 0 && SCRIPTS.contains(Character.UnicodeScript.of(c)));
    }

    /** Refuses a character that no text file may hold. */
    public static void requireText(String text, Option option) {
        require(text, option, c -> Character.isDefined(c) && Character.getType(c) != Character.SURROGATE);
    }

    static void require(String text, Option option, IntPredicate allowed) {
        visible(text)
                .codePoints()
                .filter(c -> Character.isISOControl(c) || !allowed.test(c))
                .findFirst()
                .ifPresent(c -> {
                    throw new Refusal(
                                    Refusal.Kind.INVALID_PARAMETER,
                                    "The %s cannot be printed, as the font has no %s (U+%04X, %s). Leave it out.",
                                    Words.id(option),
                                    Words.quote(Character.toString(c)),
                                    c,
                                    Objects.requireNonNullElse(Character.getName(c), "unassigned"))
                            .suggest(MessageCode.REASON_ALONE, option.to());
                });
    }
}
