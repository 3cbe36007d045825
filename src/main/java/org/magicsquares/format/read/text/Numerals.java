package org.magicsquares.format.read.text;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;

/** The ways to write one number. */
final class Numerals {
    /** "12", "2.5", "2,5", ".5" or "1e-3". */
    private static final Pattern DECIMAL = Pattern.compile("(?:\\d++(?:[.,]\\d*+)?|\\.\\d++)(?:[eE]([+-]?\\d++))?");
    /** "7/3" or "4 1/2". */
    private static final Pattern FRACTION = Pattern.compile("(?:(\\d++) )?(\\d++) ?[/⁄] ?(-?\\d++)");
    /** "½", "4½" or "4 ½". */
    private static final Pattern VULGAR = Pattern.compile("(\\d*+) ?([¼-¾⅐-⅞])");
    /** How "4 1/2" and "4½" start. */
    private static final Pattern MIXED = Pattern.compile("\\d++(?: \\d| ?[¼-¾⅐-⅞])");
    /** "1,234", "1 234" or "1.234.567,5". */
    private static final Pattern GROUPED =
            Pattern.compile("[1-9]\\d{0,2}([,. '’])\\d{3}(?:\\1\\d{3})*+(?:(?!\\1)([.,])\\d++)?");

    private static final int LONGEST_EXPONENT = 9;

    private Numerals() {}

    /** Whether a text is one number, although it may hold a space or a comma. */
    static boolean matches(String text) {
        String digits = unsigned(text);
        return !digits.isEmpty()
                && !Character.isLetter(digits.charAt(0))
                && (DECIMAL.matcher(digits).matches()
                        || GROUPED.matcher(digits).matches()
                        || FRACTION.matcher(digits).matches()
                        || VULGAR.matcher(digits).matches());
    }

    static boolean isGrouped(String text) {
        return GROUPED.matcher(unsigned(text)).matches();
    }

    /**
     * Reads a text that {@link #matches}.
     *
     * @throws ArithmeticException with a sentence that says why, if it is too long or has no value
     */
    static Numeral parse(String text, int mostDigits) {
        String digits = unsigned(text);
        if (digits.length() > mostDigits
                && digits.chars().filter(Character::isDigit).count() > mostDigits) {
            throw new ArithmeticException(Words.format(
                    "the number %s has more than %,d digits, which is the limit.", Words.quote(text), mostDigits));
        }
        Numeral size = parseUnsigned(digits, mostDigits);
        return text.startsWith("-") ? new Numeral(size.value().negate(), size.form()) : size;
    }

    private static Numeral parseUnsigned(String digits, int mostDigits) {
        Matcher grouped = GROUPED.matcher(digits);
        if (grouped.matches()) {
            return parseGrouped(digits, grouped);
        }
        Matcher decimal = DECIMAL.matcher(digits);
        if (!decimal.matches()) {
            CellType type = MIXED.matcher(digits).lookingAt() ? CellType.MIXED_NUMBER : CellType.FRACTION;
            return new Numeral(
                    Objects.requireNonNull(fraction(digits)), CellForm.ofFraction(type, writtenDenominator(digits)));
        }
        String exponent = decimal.group(1);
        if (exponent == null) {
            return decimal(digits, markIn(digits));
        }
        if (exponent.length() > LONGEST_EXPONENT || Math.abs(Long.parseLong(exponent)) > mostDigits) {
            throw new ArithmeticException(Words.format(
                    "the exponent of %s is past %,d, which is the limit.", Words.quote(digits), mostDigits));
        }
        return new Numeral(decimal(digits, CellType.NUMBER).value(), CellForm.of(markIn(digits)));
    }

    /** A point or a comma between thousands shows that the other is the decimal mark, unless it could be that mark itself. */
    private static Numeral parseGrouped(String digits, Matcher grouped) {
        String separator = grouped.group(1);
        String plain = digits.replace(separator, "");
        boolean mayBeDecimalMark = grouped.end(1) + 3 == digits.length();
        return switch (separator) {
            case "," ->
                mayBeDecimalMark
                        ? decimal(digits, CellType.COMMA_OR_THOUSANDS)
                        : decimal(plain, CellType.DECIMAL_POINT);
            case "." ->
                mayBeDecimalMark
                        ? decimal(digits, CellType.POINT_OR_THOUSANDS)
                        : decimal(plain, CellType.DECIMAL_COMMA);
            default -> decimal(plain, markIn(plain));
        };
    }

    private static Numeral decimal(String digits, CellType type) {
        BigDecimal number = new BigDecimal(digits.replace(',', '.'));
        return new Numeral(Exact.of(number), CellForm.of(type, Math.max(0, number.scale())));
    }

    private static CellType markIn(String digits) {
        if (digits.contains(",")) {
            return CellType.DECIMAL_COMMA;
        }
        return digits.contains(".") ? CellType.DECIMAL_POINT : CellType.NUMBER;
    }

    /** Null unless it is written as a fraction, with no sign. */
    static @Nullable BigFraction fraction(String digits) {
        Matcher fraction = FRACTION.matcher(speltOut(digits));
        if (!fraction.matches()) {
            return null;
        }
        BigInteger denominator = new BigInteger(fraction.group(3));
        if (denominator.signum() == 0) {
            throw new ArithmeticException(Words.quote(digits) + " divides by zero.");
        }
        return BigFraction.of(new BigInteger(fraction.group(2)), denominator)
                .add(new BigInteger(Objects.requireNonNullElse(fraction.group(1), "0")));
    }

    /** The 8 of "6/8", or 0 if it is negative or very long. */
    private static int writtenDenominator(String digits) {
        Matcher fraction = FRACTION.matcher(speltOut(digits));
        Integer written = fraction.matches() ? Ints.tryParse(fraction.group(3)) : null;
        return written == null ? 0 : Math.max(0, written);
    }

    /** "4 1/2" for "4½". */
    private static String speltOut(String digits) {
        Matcher vulgar = VULGAR.matcher(digits);
        return vulgar.matches()
                ? (vulgar.group(1) + " " + Normalizer.normalize(vulgar.group(2), Normalizer.Form.NFKC)).strip()
                : digits;
    }

    private static String unsigned(String text) {
        return text.startsWith("-") || text.startsWith("+") ? text.substring(1).strip() : text;
    }
}
