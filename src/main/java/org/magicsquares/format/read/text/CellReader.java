package org.magicsquares.format.read.text;

import static org.magicsquares.format.read.line.Row.DIGIT;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.ReadLimits;
import org.magicsquares.format.read.line.ReadMeter;
import org.magicsquares.format.read.line.RowBuilder;

/** Reads one field as a number, an expression, a blank or a word. It remembers nothing of how other fields were written. */
public final class CellReader {
    private static final Pattern BLANK = Pattern.compile("\\?+|null|None|NULL|[Nn][Aa][Nn]|NA|[.□☐]");
    private static final Pattern DASH = Pattern.compile("_+|-");
    private static final Pattern ELISION = Pattern.compile("\\.{2,}|[…⋮⋯⋱]|\\\\[lcvd]?dots");
    /** "-£1.50" or "8 €". */
    private static final Pattern MONEY = Pattern.compile("([+-]?)(\\p{Sc}) ?(.++)|([^\\p{Sc}]+?) ?(\\p{Sc})");
    /** "(-3)" or "[ 9 ]". */
    private static final Pattern IN_BRACKETS = Pattern.compile("[(\\[{]++([^)\\]}]*+)[)\\]}]++");
    /** "np.int64(8)". */
    private static final Pattern NUMPY_SCALAR = Pattern.compile("^np\\.\\w++\\(([^()]++)\\)$");
    /** "8L". */
    private static final Pattern LONG_LITERAL = Pattern.compile("-?\\d{1,19}+L");

    /** A number with a byte that was not decoded, which may have been its minus sign, its currency or a fraction. */
    private static final Pattern UNDECODED_NUMBER = Pattern.compile("(?=.*\\d)(?!.*\uFFFD{2})[-+\\d.,/\uFFFD]++");

    private static final CharMatcher WRAPPER = CharMatcher.anyOf("\"'`* ").precomputed();

    private static final int LONG_DIGITS = 18;

    private final int mostDigits;
    private final String blankWord;
    private final Operation operation;
    private final ReadMeter meter;

    public CellReader(ReadContext context) {
        this.mostDigits = context.limits().digits();
        this.blankWord = context.expected().blankWord();
        this.operation = context.expected().operation();
        this.meter = context.meter();
    }

    /** An expression with letters as a parameter gives it, in any form that a cell may have. */
    public static Optional<Linear> expression(String typed) {
        return Optional.ofNullable(Expressions.parse(Markup.plain(typed).strip()))
                .map(Expressions.Parsed::value);
    }

    /** One number as a parameter gives it, in any form that a cell may have. */
    public static Optional<Numeral> number(String typed, int mostDigits, Operation operation) {
        try {
            return Optional.ofNullable(numeral(unwrapped(Markup.plain(typed).strip()), mostDigits, operation));
        } catch (ArithmeticException noValue) {
            return Optional.empty();
        }
    }

    /**
     * Null if the text is not written as a number.
     *
     * @throws ArithmeticException if it is, but is too long or has no value
     */
    private static @Nullable Numeral numeral(String text, int mostDigits, Operation operation) {
        if (operation == Operation.PRODUCT && Powers.matches(text)) {
            return Powers.parse(text, mostDigits);
        }
        if (LONG_LITERAL.matcher(text).matches()) {
            Numeral number = Numerals.parse(text.substring(0, text.length() - 1), mostDigits);
            return new Numeral(number.value(), CellForm.of(CellType.LONG_OR_TIMES_L));
        }
        String inner = withoutBrackets(text);
        String digits = amount(inner);
        if (!Numerals.matches(digits)) {
            return null;
        }
        Numeral number = Numerals.parse(digits, mostDigits);
        CellForm form = number.form();
        boolean mayBeNegative = !inner.equals(text) && "+-".indexOf(digits.charAt(0)) < 0;
        CellType type = mayBeNegative ? CellType.BRACKETED : form.type();
        String currency = digits.equals(inner) ? null : inner.replaceAll("\\P{Sc}", "");
        return new Numeral(
                number.value(), new CellForm(type, form.places(), form.denominator(), currency, null, List.of()));
    }

    /** Whether a field is one cell, although it may hold a space or a comma, or is meant for one. */
    static boolean isCell(String field) {
        String text = withoutBrackets(unwrapped(field));
        if (text.isEmpty() || Numerals.matches(amount(text)) || Powers.matches(text)) {
            return true;
        }
        boolean isMark = BLANK.matcher(text).matches()
                || DASH.matcher(text).matches()
                || ELISION.matcher(text).matches();
        return isMark || Expressions.parse(unwrapped(field)) != null || Expressions.isNotLinear(text);
    }

    /** A number as a program writes it, which says nothing of how the file's text writes decimals. */
    public void readExact(String number, RowBuilder row) {
        requireRoom(row);
        try {
            Numeral read = Numerals.parse(number, mostDigits);
            add(read.value(), CellForm.of(CellType.NUMBER, read.form().places()), row);
        } catch (ArithmeticException noValue) {
            row.addFault("%s", String.valueOf(noValue.getMessage()));
        }
    }

    public void read(String field, RowBuilder row) {
        requireRoom(row);
        String text = unwrapped(field);
        if (!blankWord.isEmpty() && field.strip().equalsIgnoreCase(blankWord)) {
            row.cells().add(null, CellForm.of(CellType.BLANK));
        } else if (text.isEmpty()) {
            row.cells().add(null, field.contains("*") ? CellForm.of(CellType.DASH) : CellForm.EMPTY);
        } else if (text.length() <= LONG_DIGITS && DIGIT.matchesAllOf(text)) {
            row.cells().add(Long.parseLong(text));
        } else {
            readNumberOrOther(text, row);
        }
    }

    private void readNumberOrOther(String text, RowBuilder row) {
        Numeral number;
        try {
            number = numeral(text, mostDigits, operation);
        } catch (ArithmeticException noValue) {
            row.addFault("%s", String.valueOf(noValue.getMessage()));
            return;
        }
        if (number == null) {
            readOther(text, row);
        } else {
            add(number.value(), number.form(), row);
        }
    }

    private void readOther(String text, RowBuilder row) {
        Expressions.Parsed expression = Expressions.parse(text);
        String mark = withoutBrackets(text);
        if (expression != null) {
            meter.addExpression(expression.value(), expression.fractions(), row.place());
            CellType type = text.length() == 1 ? CellType.LETTER : CellType.EXPRESSION;
            row.cells().add(null, CellForm.of(type, expression.value(), expression.fractions()));
        } else if (BLANK.matcher(mark).matches() || DASH.matcher(mark).matches()) {
            row.cells().add(null, CellForm.of(DASH.matcher(mark).matches() ? CellType.DASH : CellType.BLANK));
        } else if (ELISION.matcher(text).matches()) {
            row.addFault(
                    "%s stands for cells that were left out of the print. Print or save the whole grid.",
                    Words.quote(text));
        } else if (Expressions.isNotLinear(text)) {
            row.addFault("%s is not a number. %s", Words.quote(text), RowBuilder.NOT_LINEAR);
        } else if (Powers.matches(text)) {
            row.addFault("%s is not a number. Work out the power, and write its value.", Words.quote(text));
        } else if (operation == Operation.PRODUCT && Powers.isArithmetic(text)) {
            row.addFault(
                    "%s is not one power of a whole number, as 2^5 is. Work it out, and write its value.",
                    Words.quote(text));
        } else if (text.contains(RowBuilder.UNDECODED)
                && UNDECODED_NUMBER.matcher(text).matches()) {
            row.addFault("%s", RowBuilder.notANumber(text, "a row of cells"));
        } else {
            row.addWord(text);
        }
    }

    /** Adds a number to a row, and counts what it will cost. */
    public void add(BigFraction value, CellForm form, RowBuilder row) {
        meter.addNumber(value, row.place());
        row.cells().add(value, form.equals(CellForm.INTEGER) ? CellForm.INTEGER : form);
    }

    private static void requireRoom(RowBuilder row) {
        if (row.cells().width() >= ReadLimits.ROW_CELLS) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "%s has more than %,d cells. Put each row on a line of its own.",
                    Words.capitalised(row.place().toString()),
                    ReadLimits.ROW_CELLS);
        }
    }

    /** Without its currency sign, if it has one. */
    private static String amount(String text) {
        if (text.chars().noneMatch(c -> Character.getType(c) == Character.CURRENCY_SYMBOL)) {
            return text;
        }
        Matcher money = MONEY.matcher(text);
        if (!money.matches()) {
            return text;
        }
        boolean signComesFirst = money.group(2) != null;
        return signComesFirst ? money.group(1) + money.group(3) : money.group(4);
    }

    private static String withoutBrackets(String text) {
        if (text.isEmpty() || Brackets.depthChange(text.charAt(0)) <= 0) {
            return text;
        }
        Matcher bracketed = IN_BRACKETS.matcher(text);
        return bracketed.matches() ? bracketed.group(1).strip() : text;
    }

    /** Without the quotes and emphasis that files put round a cell, as in ="8" and **8**. */
    private static String unwrapped(String field) {
        if (field.startsWith("np.")) {
            return NUMPY_SCALAR.matcher(field).replaceFirst("$1");
        }
        return WRAPPER.trimFrom(field.startsWith("=\"") ? field.substring(1) : field);
    }
}
