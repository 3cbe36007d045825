package org.magicsquares.format.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** Sets characters past ASCII with what the smallest LaTeX has. They are declared, so the text stays as it was typed. */
final class TexCharacters {
    private static final int LAST_ASCII = '~';
    /** In a form, this stands for the letter that an accent goes on. */
    private static final String LETTER = "@";

    private static final Map<String, String> FORMS = Splitter.on('\n')
            .omitEmptyStrings()
            .trimResults()
            .withKeyValueSeparator(Splitter.on(' ').limit(2))
            .split(resource("tex-characters.txt"));
    private static final String MACROS = resource("tex-macros.tex");

    private TexCharacters() {}

    static boolean has(int character) {
        return form(Character.toString(character)).isPresent();
    }

    /** The declarations that this text needs; none for ASCII. */
    static String preamble(String text) {
        String declarations = text.codePoints()
                .filter(c -> c > LAST_ASCII)
                .distinct()
                .mapToObj(c -> "\\DeclareUnicodeCharacter{%04X}{\\mbox{%s}}\n"
                        .formatted(c, form(Character.toString(c)).orElseThrow()))
                .collect(Collectors.joining());
        return declarations.isEmpty() ? "" : MACROS + declarations;
    }

    /** A character that is not listed is put together from its letter and its accents, the last one outermost. */
    private static Optional<String> form(String character) {
        if (character.length() == 1 && character.charAt(0) <= LAST_ASCII) {
            return Optional.of(character);
        }
        if (FORMS.containsKey(character)) {
            return Optional.of(FORMS.get(character));
        }
        String parts = Normalizer.normalize(character, Normalizer.Form.NFD);
        if (parts.length() == 1 || !Character.isLetter(parts.charAt(0))) {
            return Optional.empty();
        }
        String letter = Normalizer.normalize(parts.substring(0, parts.length() - 1), Normalizer.Form.NFC);
        return Optional.ofNullable(FORMS.get("◌" + parts.charAt(parts.length() - 1)))
                .flatMap(accent -> form(accent.startsWith("\\stack") ? dotless(letter) : letter)
                        .map(base -> accent.replace(LETTER, base)));
    }

    private static String dotless(String letter) {
        return letter.replace('i', 'ı').replace('j', 'ȷ').replace('і', 'ı');
    }

    private static String resource(String name) {
        return Uncheck.get(() -> Resources.toString(Resources.getResource(TexCharacters.class, name), UTF_8));
    }
}
