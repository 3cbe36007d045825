package org.magicsquares.format.read.text;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.Blanks;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.ReadLimits;
import org.magicsquares.format.read.row.Row;

/** Reads one field as a number, a blank or a word. */
public final class CellReader {

    private static final Pattern BLANK = Pattern.compile("\\?+|_+|\\.|-|null|None|NULL|[Nn][Aa][Nn]|NA|□|☐");
    private static final Pattern ELISION = Pattern.compile("\\.{2,}|[…⋮⋯⋱]|\\\\[lcvd]?dots");
    private static final Pattern DECIMAL = Pattern.compile("(?:\\d++(?:[.,]\\d*+)?|\\.\\d++)(?:[eE]([+-]?\\d++))?");
    private static final Pattern FRACTION = Pattern.compile("(?:(\\d++) )?(\\d++) ?[/⁄] ?(-?\\d++)");
    private static final Pattern VULGAR = Pattern.compile("(\\d*+) ?([¼-¾⅐-⅞])");
    private static final Pattern GROUPED =
            Pattern.compile("[1-9]\\d{0,2}([,. '’])\\d{3}(?:\\1\\d{3})*+(?:(?!\\1)([.,])\\d++)?");
    private static final Pattern MONEY = Pattern.compile("([+-]?)(\\p{Sc}) ?(.++)|([^\\p{Sc}]+?) ?(\\p{Sc})");
    private static final String WRAPPERS = "\"'`* ";
    private static final int LONG_DIGITS = 18;
    private static final int LONGEST_EXPONENT = 9;

    private final int mostDigits;
    private final Blanks blanks;
    private final NumberCost cost;
    private final DecimalMarks marks = new DecimalMarks();
    private int fewestPlaces = Integer.MAX_VALUE;
    private @Nullable String currency;

    /** @param whenHeavy is told when the numbers so far, however briefly written, are costly to hold or to check */
    public CellReader(int mostDigits, Blanks blanks, Runnable whenHeavy) {
        this.blanks = blanks;
        this.cost = new NumberCost(whenHeavy);
        this.mostDigits = mostDigits;
    }

    /** Whether a field is one number, although it may hold a space or a comma. */
    public static boolean isOneNumber(String field) {
        String digits = field.startsWith("-") || field.startsWith("+")
                ? field.substring(1).strip()
                : field;
        return Stream.of(DECIMAL, GROUPED, FRACTION, VULGAR)
                .anyMatch(form -> form.matcher(digits).matches());
    }

    public static boolean isCell(String field) {
        String text = CharMatcher.forPredicate(c -> Character.getType(c) == Character.CURRENCY_SYMBOL)
                .removeFrom(unwrapped(field));
        return isOneNumber(text)
                || BLANK.matcher(text).matches()
                || isLetter(text)
                || ELISION.matcher(text).matches();
    }

    /** The decimal places that every number has been written with, at least. */
    public int places() {
        return fewestPlaces == Integer.MAX_VALUE ? 0 : fewestPlaces;
    }

    public void sawSemicolons() {
        marks.sawSemicolons();
    }

    /** A number as a program writes it, which says nothing of how the file's text writes decimals. */
    public void readExact(String number, Row.Builder row) {
        requireRoom(row);
        String digits = number.startsWith("-") ? number.substring(1) : number;
        requireFewDigits(digits, row);
        BigFraction value = requireNonNull(decimal(digits, row));
        add(number.startsWith("-") ? value.negate() : value, CellType.NUMBER, row);
    }

    public void read(String field, Row.Builder row) {
        requireRoom(row);
        String text = unwrapped(field);
        if (!blanks.word().isEmpty() && field.strip().equalsIgnoreCase(blanks.word())) {
            row.add(null, CellType.BLANK);
        } else if (text.isEmpty()) {
            row.add(null, field.contains("*") ? CellType.BLANK : CellType.EMPTY);
        } else if (!readNumber(text, row) && !readMoney(text, row)) {
            Optional<Linear> expression = blanks.expected() ? Expressions.parse(text) : Optional.empty();
            if (expression.isPresent()) {
                cost.addExpression(row.place());
                row.addExpression(expression.get(), isLetter(text) ? CellType.LETTER : CellType.EXPRESSION);
            } else if (BLANK.matcher(text).matches() || isLetter(text)) {
                row.add(null, isLetter(text) ? CellType.LETTER : CellType.BLANK);
            } else if (ELISION.matcher(text).matches() && !row.hasWords()) {
                throw Row.unreadable(
                        row.place(),
                        "%s stands for cells that were left out of the print. Print or save the whole grid.",
                        Words.quote(text));
            } else {
                row.addWord(text);
            }
        }
    }

    /** Adds a number to a row, and counts what it will cost. */
    public void add(BigFraction value, CellType type, Row.Builder row) {
        cost.add(value, row.place());
        row.add(value, type);
    }

    private static void requireRoom(Row.Builder row) {
        if (row.width() >= ReadLimits.ROW_CELLS) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "%s has more than %,d cells. Put each row on a line of its own.",
                    Words.capitalised(row.place().toString()),
                    ReadLimits.ROW_CELLS);
        }
    }

    private void requireFewDigits(String text, Row.Builder row) {
        if (text.length() > mostDigits
                && isOneNumber(text)
                && text.chars().filter(Character::isDigit).count() > mostDigits) {
            throw Row.unreadable(
                    row.place(),
                    "the number %s has more than %,d digits, which is the limit.",
                    Words.quote(text),
                    mostDigits);
        }
    }

    /** Amounts in one currency are numbers. An amount in a second one is a word, since the two cannot be added. */
    private boolean readMoney(String text, Row.Builder row) {
        Matcher money = MONEY.matcher(text);
        if (!money.matches()) {
            return false;
        }
        boolean before = money.group(2) != null;
        String sign = money.group(before ? 2 : 5);
        boolean read = (currency == null || currency.equals(sign))
                && readNumber(before ? money.group(1) + money.group(3) : money.group(4), row);
        currency = read && !row.hasWords() ? sign : currency;
        return read;
    }

    /** Ends a grid: decides its doubtful numbers, and notes how its cells were read. */
    public List<Row> settle(List<Row> grid, Notes notes) {
        cost.endGrid();
        List<Row> rows = marks.settle(grid, notes);
        if (currency != null) {
            notes.add("Read the amounts without their %s.", Words.quote(currency));
        }
        if (marks.usesDecimalComma()) {
            notes.add("Read commas inside numbers as decimal commas.");
        }
        return rows;
    }

    private boolean readNumber(String text, Row.Builder row) {
        boolean negative = text.charAt(0) == '-';
        String digits = negative || text.charAt(0) == '+' ? text.substring(1).stripLeading() : text;
        if (!digits.isEmpty()
                && digits.length() <= LONG_DIGITS
                && digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
            row.add(negative ? -Long.parseLong(digits) : Long.parseLong(digits));
            fewestPlaces = row.hasWords() ? fewestPlaces : 0;
            return true;
        }
        requireFewDigits(text, row);
        Matcher grouped = GROUPED.matcher(digits);
        boolean inGroups = grouped.matches();
        CellType doubt = inGroups && grouped.end(1) + 3 == digits.length() ? doubt(grouped.group(1)) : null;
        CellType type = CellType.NUMBER;
        BigFraction value;
        if (doubt != null) {
            type = doubt;
            marks.sawDoubtful(doubt, text);
            value = Exact.of(new BigDecimal(digits.replace(',', '.')));
        } else if (inGroups) {
            marks.sawThousands(grouped.group(1));
            value = typedDecimal(digits.replace(grouped.group(1), ""), row);
        } else if (DECIMAL.matcher(digits).matches()) {
            value = typedDecimal(digits, row);
        } else {
            type = CellType.FRACTION;
            value = fraction(digits, row);
        }
        if (value != null) {
            add(negative ? value.negate() : value, type, row);
        }
        return value != null;
    }

    private @Nullable BigFraction typedDecimal(String digits, Row.Builder row) {
        // A title's "1.5" says nothing about the grid's numbers.
        if (!row.hasWords()) {
            marks.sawDecimal(digits);
        }
        return decimal(digits, row);
    }

    private @Nullable BigFraction decimal(String digits, Row.Builder row) {
        Matcher decimal = DECIMAL.matcher(digits);
        if (!decimal.matches()) {
            return null;
        }
        String exponent = decimal.group(1);
        if (exponent != null
                && (exponent.length() > LONGEST_EXPONENT || Math.abs(Long.parseLong(exponent)) > mostDigits)) {
            throw Row.unreadable(
                    row.place(),
                    "the exponent of %s is past %,d, which is the limit.",
                    Words.quote(digits),
                    mostDigits);
        }
        BigDecimal number = new BigDecimal(digits.replace(',', '.'));
        fewestPlaces = row.hasWords() ? fewestPlaces : Math.min(fewestPlaces, exponent == null ? number.scale() : 0);
        return Exact.of(number);
    }

    private static @Nullable BigFraction fraction(String digits, Row.Builder row) {
        Matcher vulgar = VULGAR.matcher(digits);
        String spelt = vulgar.matches()
                ? (vulgar.group(1) + " " + Normalizer.normalize(vulgar.group(2), Normalizer.Form.NFKC)).strip()
                : digits;
        Matcher fraction = FRACTION.matcher(spelt);
        if (!fraction.matches()) {
            return null;
        }
        BigInteger denominator = new BigInteger(fraction.group(3));
        if (denominator.signum() == 0) {
            throw Row.unreadable(row.place(), "%s divides by zero.", Words.quote(digits));
        }
        return BigFraction.of(new BigInteger(fraction.group(2)), denominator)
                .add(new BigInteger(Objects.requireNonNullElse(fraction.group(1), "0")));
    }

    private static @Nullable CellType doubt(String separator) {
        return separator.equals(",")
                ? CellType.COMMA_OR_THOUSANDS
                : separator.equals(".") ? CellType.POINT_OR_THOUSANDS : null;
    }

    /** Without the quotes and emphasis that files put round a cell. */
    private static String unwrapped(String field) {
        int start = field.startsWith("=\"") ? 1 : 0;
        int end = field.length();
        while (start < end && WRAPPERS.indexOf(field.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && WRAPPERS.indexOf(field.charAt(end - 1)) >= 0) {
            end--;
        }
        return field.substring(start, end);
    }

    private static boolean isLetter(String text) {
        return text.length() == 1 && Character.isLetter(text.charAt(0));
    }
}
