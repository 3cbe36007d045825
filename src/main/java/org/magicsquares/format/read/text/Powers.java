package org.magicsquares.format.read.text;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.LineProduct;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;

/** A whole number to a whole power: "2^5", "2**5", "2⁵" or "2^-1". As in algebra, "-2^2" is −4. */
final class Powers {
    private static final String TYPED_EXPONENT = "(?:\\^|\\*\\*)(?<typed>-?\\d++)";
    private static final String RAISED_EXPONENT = "(?<raised>⁻?[⁰¹²³⁴-⁹]++)";
    private static final Pattern POWER =
            Pattern.compile("-?(?<base>\\d++)(?:" + TYPED_EXPONENT + "|" + RAISED_EXPONENT + ")");

    /** Arithmetic with a power in it, such as "2^2×3" or "(1/2)³". */
    private static final Pattern ARITHMETIC = Pattern.compile("(?=.*[\\^⁰¹²³⁴-⁹])(?=.*\\d)[-\\d.(){}/*×x·^⁻⁰¹²³⁴-⁹]++");

    private static final int LONGEST_EXPONENT = 9;

    private Powers() {}

    static boolean matches(String text) {
        return POWER.matcher(text).matches();
    }

    /** Whether it is meant for a number, although it is more than one power. */
    static boolean isArithmetic(String text) {
        return ARITHMETIC.matcher(text).matches();
    }

    /**
     * Reads a text that {@link #matches}. Its length is checked before it is worked out, since 9^999999999 is short to send.
     *
     * @throws ArithmeticException with a sentence that says why, if it is too long or has no value
     */
    static Numeral parse(String text, int mostDigits) {
        Matcher power = POWER.matcher(text);
        if (!power.matches()) {
            throw new IllegalArgumentException("Not a power");
        }
        String writtenExponent = exponentOf(power);
        if (power.group("base").length() > mostDigits || writtenExponent.length() > LONGEST_EXPONENT) {
            throw tooLong(text, mostDigits);
        }
        BigInteger base = new BigInteger(power.group("base"));
        int exponent = Integer.parseInt(writtenExponent);
        if (base.signum() == 0 && exponent <= 0) {
            throw new ArithmeticException("the power " + Words.quote(text) + " has no value.");
        }
        if (Math.abs(exponent) * LineProduct.log10(base) >= mostDigits) {
            throw tooLong(text, mostDigits);
        }
        BigFraction size = BigFraction.of(base.pow(Math.abs(exponent)));
        BigFraction signed = text.startsWith("-") ? size.negate() : size;
        return exponent < 0
                ? new Numeral(signed.reciprocal(), CellForm.of(CellType.FRACTION))
                : new Numeral(signed, CellForm.INTEGER);
    }

    /** In ASCII, however it was written. */
    private static String exponentOf(Matcher power) {
        String raised = power.group("raised");
        return raised == null ? power.group("typed") : Markup.plain(Normalizer.normalize(raised, Normalizer.Form.NFKC));
    }

    private static ArithmeticException tooLong(String text, int mostDigits) {
        return new ArithmeticException(Words.format(
                "the power %s has more than %,d digits, which is the limit.", Words.quote(text), mostDigits));
    }
}
