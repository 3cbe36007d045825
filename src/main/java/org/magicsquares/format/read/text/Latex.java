package org.magicsquares.format.read.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.magicsquares.format.read.line.Place;

/** Cuts a line of LaTeX into rows and cells, and then takes the commands out of each cell. */
final class Latex {
    /** "\\[2pt]", "\cr", or the start or end of an environment, with a table's "{|c|c|c|}". */
    private static final Pattern ROW_END =
            Pattern.compile("\\\\\\\\(?:\\[[^\\]]{0,20}\\])?|\\\\(?:cr|tabularnewline)\\b"
                    + "|\\\\begin\\{(?:array|tabular)\\}\\h*+(?:\\[\\w\\])?\\{(?:[^{}]|\\{[^{}]{0,40}\\}){0,1000}+\\}"
                    + "|\\\\(?:begin|end)\\{[\\w*]{1,30}\\}");
    /** "\frac{1}{2}", with any space that parts it from the whole of a mixed number. */
    private static final Pattern FRACTION =
            Pattern.compile(" ?\\\\[dt]?frac\\{([^{}]{1,2000})\\}\\{([^{}]{1,2000})\\}");
    /** "\mathbf{5}", the "{,}" of a decimal, or a number in braces. */
    private static final Pattern STYLED = Pattern.compile(
            "\\\\(?:text|math)(?:bf|it|rm|sf|tt)?\\{([^{}]{0,2000})\\}|(?<![\\w}])\\{(-?[\\d.]++)\\}|\\{(,)\\}");
    /** "\left[", "\hline", "\," or "$". */
    private static final Pattern DECORATION = Pattern.compile(
            "\\\\(?:left|right)(?:\\\\?[\\[\\](){}|.])|\\\\(?:hline|(?:top|mid|bottom)rule|bf|centering)\\b|\\\\[\\[\\](),;! ]|\\$");
    /** A cell that holds only a space, or a command with no number in it, such as "\null" or "\phantom{x}". */
    private static final Pattern FILLER =
            Pattern.compile("~|\\{\\}|\\\\(?![lcvd]?dots)[a-zA-Z]++(?:\\{[^\\d{}]{0,40}\\})?");

    private Latex() {}

    static boolean matches(String line) {
        return line.indexOf('\\') >= 0 || line.indexOf('&') >= 0 || line.startsWith("$$");
    }

    static List<Piece> cut(String line, Place place) {
        List<Piece> pieces = new ArrayList<>();
        for (String row : rows(line)) {
            boolean isCommand = row.startsWith("\\") && !row.contains("&");
            if (!row.isEmpty()) {
                pieces.add(new Piece(isCommand ? Piece.Kind.AFTER_LIST : Piece.Kind.ROW, row, place, 0));
            }
        }
        return pieces;
    }

    /** Each row as plain cells between ampersands. A part that holds no cells keeps its unknown commands. */
    private static List<String> rows(String line) {
        return ROW_END.splitAsStream(line)
                .map(row -> row.contains("&")
                        ? Arrays.stream(row.split("&", -1)).map(Latex::cell).collect(Collectors.joining(" & "))
                        : plain(row))
                .toList();
    }

    private static String cell(String field) {
        String text = plain(field);
        return FILLER.matcher(text).matches() ? "?" : text;
    }

    private static String plain(String field) {
        String text = FRACTION.matcher(field).replaceAll(" $1/$2");
        return DECORATION
                .matcher(STYLED.matcher(text).replaceAll("$1$2$3"))
                .replaceAll(" ")
                .strip();
    }
}
