package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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

    /** After cells, a comment has a letter or is one number, so that "50 % 30 % 20 %" is none. */
    private static final Pattern REMARK = Pattern.compile(
            "^\\h*+(?:#(?![A-Z/]{3})|%|//)|(?<=\\h)(?:#(?![A-Z/]{3})|%|//)(?=\\P{L}{0,80}+\\p{L}|\\h*+\\d*+\\h*+$)|(=>?|->|→)\\h*+-?[\\d./]++\\h*+$");

    private static final CharMatcher REMARK_SIGNS = CharMatcher.anyOf("#%/=>→").precomputed();
    private static final Pattern ROW_BEFORE_TOTAL =
            Pattern.compile("[\\d?_.][\\h,;|&]{1,40}+[-\\d?_./]{1,1000}+[\\])]?$");
    /** Each rewrite of a program's syntax needs one of these, so a long row of decimals is spared them all. */
    private static final CharMatcher SYNTAX = CharMatcher.anyOf("[]()}L;>").precomputed();

    private static final String FILLER =
            "\\h*+(?:~|\\{\\}|\\\\(?![lcvd]?dots)[a-zA-Z]++(?:\\{[^\\d&{}]{0,40}\\})?)\\h*+";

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
            new Rewrite("\\{,\\}", ","),
            // A cell that holds only a command with no number in it, such as \null, or only a space.
            new Rewrite("(?m)(?<=&)" + FILLER + "(?=&|$)|^" + FILLER + "(?=&)", "?"));

    private static final List<Rewrite> PROGRAMS = List.of(
            // R's labels, [1,] and [,1], become words.
            new Rewrite("^\\h*+\\[(\\d++),\\](?=\\h)", "row$1"),
            new Rewrite("\\[,(\\d++)\\]", "column$1"),
            new Rewrite("(?<![\\w])\\(([+-][\\d./]++)\\)", "$1"),
            // A full stop after a bracket, R's 8L, a continued line, and a prompt.
            new Rewrite("(?<=[\\])}])\\.(?![\\d.])", ""),
            new Rewrite("(?<=\\d)L\\b", ""),
            new Rewrite("(?<=;)\\h*+\\.\\.\\.\\h*+$|^\\.\\.\\.(?=\\h++\\[)|^>{1,3}(?=\\h|$)", ""));

    private Markup() {}

    /** Where a comment starts, or a total such as "= 65" after a row; else the line's length. */
    public static int remarkAt(String line) {
        Matcher remark = REMARK.matcher(line);
        if (!REMARK_SIGNS.matchesAnyOf(line) || !remark.find()) {
            return line.length();
        }
        String before = line.substring(0, remark.start()).strip();
        boolean isTotal = remark.group(1) != null;
        return !isTotal || ROW_BEFORE_TOTAL.matcher(before).find() ? remark.start() : line.length();
    }

    /** With a semicolon for each slash that ends a row, as in "8 1 6 / 3 5 7 / 4 9 2". One in a fraction stays. */
    public static String withoutRowSlashes(String line) {
        String[] rows = line.split(" / ");
        boolean lists = rows.length >= 3
                && IntStream.range(0, rows.length)
                        .allMatch(k -> rows[k].strip().split("[\\h,]++", 3).length > (k == 0 ? 2 : 1));
        return lists ? String.join("; ", rows) : line;
    }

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
