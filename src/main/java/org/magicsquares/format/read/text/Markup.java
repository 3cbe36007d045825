package org.magicsquares.format.read.text;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises the parts of a line that are not its cells: rules, remarks and typography. */
public final class Markup {
    /** "+---+---+" or "├───┼───┤". */
    private static final String TABLE_BORDER = "(?=[-=+|:\\h─-╿]++$).*(?:--|==|[─━═]).*+";

    /** "*****" or "~*~*~", then "= = =", and then the fence of a Markdown code block. */
    private static final String ORNAMENT = "[-=+*_~#.^<>/\\\\•·]{3,}+|(?<mark>[=+~#•·])(?: \\k<mark>){2,}+|```\\w*+";

    /** Three dots are no ornament. They stand for rows that were left out. */
    private static final String NOT_ELISION = "(?!\\.{3}[,\\h]*+$)";

    private static final Pattern RULE =
            Pattern.compile(TABLE_BORDER + "|\\h*+" + NOT_ELISION + "(?:" + ORNAMENT + ")[,;\\h]*+");

    /** "#", "%" or "//", but not the start of a spreadsheet's "#REF!" or "#N/A". */
    private static final String COMMENT_SIGN = "(?:#(?![A-Z/]{3})|%|//)";

    private static final String COMMENT_LINE = "^\\h*+" + COMMENT_SIGN;

    /** After cells, a comment has a letter or is one number, so that "50 % 30 % 20 %" is none. */
    private static final String COMMENT_AFTER_CELLS =
            "(?<=\\h)" + COMMENT_SIGN + "(?=\\P{L}{0,80}+\\p{L}|\\h*+\\d*+\\h*+$)";

    /** "=", "->" or "(sum of row:". */
    private static final String TOTAL_SIGN = "=>?|->|→|(?<=\\h)\\(?(?i:sum|total|product)\\b[\\p{L} ]{0,20}+[:=]?";

    /** "= 65" or "(sum 65)", at the end of a line. */
    private static final String TOTAL = "(?<total>" + TOTAL_SIGN + ")\\h*+-?[\\d./][\\d./^⁰¹²³⁴-⁹]*+\\)?\\h*+$";

    private static final Pattern REMARK = Pattern.compile(String.join("|", COMMENT_LINE, COMMENT_AFTER_CELLS, TOTAL));

    /** A line with none of these has no remark, which spares most lines the pattern. */
    private static final CharMatcher REMARK_SIGNS =
            CharMatcher.anyOf("#%/=>→:(").precomputed();
    /** The end of a row of several cells, as in "1, 6]" or "1 | 6 |". */
    private static final Pattern ROW_BEFORE_TOTAL =
            Pattern.compile("[\\d?_.⁰¹²³⁴-⁹][\\h,;|&]{1,40}+[-\\d?_./^⁰¹²³⁴-⁹]{1,1000}+\\h?[\\])|]?$");

    /** ESC [32m colours a terminal's text, and ESC [K and ESC (B go with it. */
    private static final String STYLE = "\\[[\\d;]{0,30}+[mK]|\\(B";

    /** ESC [2J and ESC c clear the screen, ESC [H goes to its top, and ESC [?25l hides the cursor. */
    private static final String CLEAR = "\\[[0-3]?J|c|\\[[01]?;?[01]?[Hf]|\\[\\?\\d{1,4}+[hl]";

    /** A code that moves the cursor anywhere else is not among these: the cells would not come in the order of the grid. */
    private static final Pattern TERMINAL_CODE = Pattern.compile("\\e(?:" + STYLE + "|" + CLEAR + ")");

    /** Python's ">>> " or "... " before a line. */
    private static final String CONSOLE_PROMPT = ">{1,3}(?=\\h|$)|\\.\\.\\.(?=\\h++\\[)";

    /** MATLAB's " ..." after a row. */
    private static final String CONTINUATION = "(?<=;)\\h*+\\.\\.\\.\\h*+";

    private static final Pattern IN_CONSOLE =
            Pattern.compile("(?s)(?:" + CONSOLE_PROMPT + ")?(?<content>.*?)(?:" + CONTINUATION + ")?");

    private Markup() {}

    static String withoutConsoleMarks(String line) {
        if (!line.startsWith(">") && !line.contains("...")) {
            return line;
        }
        Matcher console = IN_CONSOLE.matcher(line);
        return console.matches() ? console.group("content") : line;
    }

    /** Where a comment starts, or a total such as "= 65" after a row; else the line's length. */
    static int remarkAt(String line) {
        Matcher remark = REMARK.matcher(line);
        if (!REMARK_SIGNS.matchesAnyOf(line) || !remark.find()) {
            return line.length();
        }
        String before = line.substring(0, remark.start()).strip();
        boolean isTotal = remark.group("total") != null;
        return !isTotal || ROW_BEFORE_TOTAL.matcher(before).find() ? remark.start() : line.length();
    }

    /** The rows of "8 1 6 / 3 5 7 / 4 9 2", or else the line alone. The slash of "1 / 2" is a fraction's. */
    static List<String> rowsBetweenSlashes(String line) {
        String[] rows = line.split(" / ");
        boolean areRows =
                rows.length >= 3 && countFields(rows[0]) >= 3 && Stream.of(rows).allMatch(row -> countFields(row) >= 2);
        return areRows ? List.of(rows) : List.of(line);
    }

    /** It counts no further than three. */
    private static int countFields(String row) {
        return row.strip().split("[\\h,]++", 3).length;
    }

    static boolean isRule(String line) {
        return RULE.matcher(line).matches();
    }

    /** With ASCII in place of typographic minus signs, spaces, bars, quotes, full-width forms and other scripts' digits. */
    public static String plain(String text) {
        char[] chars =
                (text.indexOf(0x1B) < 0 ? text : TERMINAL_CODE.matcher(text).replaceAll("")).toCharArray();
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
}
