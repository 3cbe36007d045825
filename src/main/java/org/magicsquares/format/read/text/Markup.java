package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;

/** Takes the markup out of a line, leaving numbers, words and separators. */
public final class Markup {

    /** Ends a row in the middle of a line. No line holds one of its own. */
    public static final String ROW_END = "\n";

    private record Rewrite(Pattern pattern, String replacement) {
        Rewrite(String regex, String replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    private static final Pattern RULE = Pattern.compile("(?=[-=+|:\\h─-╿]++$).*(?:--|==|[─━═]).*+");

    /** Each rewrite of a program's syntax needs one of these, so a long row of decimals is spared them all. */
    private static final CharMatcher SYNTAX = CharMatcher.anyOf("[(L;>");

    private static final List<Rewrite> LATEX = List.of(
            new Rewrite("\\\\\\\\(?:\\[[^\\]]{0,20}\\])?|\\\\(?:cr|tabularnewline)\\b", ROW_END),
            new Rewrite(
                    "\\\\begin\\{(?:array|tabular)\\}\\h*+(?:\\[\\w\\])?\\{(?:[^{}]|\\{[^{}]{0,40}\\}){0,1000}+\\}|\\\\(?:begin|end)\\{[\\w*]{1,30}\\}",
                    ROW_END),
            new Rewrite("\\\\[dt]?frac\\{([^{}]{1,2000})\\}\\{([^{}]{1,2000})\\}", " $1/$2"),
            new Rewrite("\\\\(?:text|math)(?:bf|it|rm|sf|tt)?\\{([^{}]{0,2000})\\}", "$1"),
            new Rewrite("\\\\(?:square|Box)\\b", "?"),
            new Rewrite(
                    "\\\\(?:left|right)(?:\\\\?[\\[\\](){}|.])|\\\\(?:hline|(?:top|mid|bottom)rule|bf|centering)\\b|\\\\[\\[\\](),;! ]|\\$",
                    " "),
            new Rewrite("\\{,\\}", ","));

    private static final List<Rewrite> PROGRAMS = List.of(
            // R's labels, [1,] and [,1], become words.
            new Rewrite("^\\h*+\\[(\\d++),\\](?=\\h)", "row$1"),
            new Rewrite("\\[,(\\d++)\\]", "column$1"),
            new Rewrite("(?<![\\w])\\(([+-][\\d./]++)\\)", "$1"),
            // R's 8L, a continued line, a prompt, and a comment after code.
            new Rewrite("(?<=\\d)L\\b", ""),
            new Rewrite("(?<=;)\\h*+\\.\\.\\.\\h*+$|^\\.\\.\\.(?=\\h++\\[)|^>{1,3}(?=\\h|$)", ""));

    private Markup() {}

    /** Whether the line only draws a table's border. */
    public static boolean isRule(String line) {
        return RULE.matcher(line).matches();
    }

    public static boolean isLatex(String line) {
        return line.indexOf('\\') >= 0 || line.indexOf('&') >= 0 || line.startsWith("$$");
    }

    public static String withoutLatex(String line) {
        return rewritten(line, LATEX);
    }

    public static String withoutProgramSyntax(String line) {
        return SYNTAX.matchesAnyOf(line) ? rewritten(line, PROGRAMS) : line;
    }

    /** With ASCII in place of typographic minus signs, spaces, bars, quotes, full-width forms and other scripts' digits. */
    public static String plain(String text) {
        char[] chars = text.toCharArray();
        int length = 0;
        for (char c : chars) {
            if (c < 0x80) {
                chars[length++] = c == '\f' ? ' ' : c;
            } else if (Character.getType(c) != Character.FORMAT) {
                chars[length++] = plain(c);
            }
        }
        return new String(chars, 0, length);
    }

    private static char plain(char c) {
        if (Character.isDigit(c)) {
            return (char) ('0' + Character.digit(c, 10));
        }
        if (Character.isSpaceChar(c)) {
            return ' ';
        }
        if (c >= '！' && c <= '～') {
            return (char) (c - '！' + '!');
        }
        return switch (c) {
            case '−', '–', '‒', '‐', '‑', '—', '﹣' -> '-';
            case '│', '┃', '║' -> '|';
            case '“', '”' -> '"';
            default -> c;
        };
    }

    private static String rewritten(String line, List<Rewrite> rewrites) {
        String text = line;
        for (Rewrite rewrite : rewrites) {
            text = rewrite.pattern().matcher(text).replaceAll(rewrite.replacement());
        }
        return text;
    }
}
