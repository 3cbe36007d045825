package org.magicsquares.format.read.text;

import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.format.read.line.WrittenFraction;

/**
 * Reads a cell such as 2x+1, x − 3, 2(x+1) or (a+b)/2, by this grammar. A rule gives null where the text does not follow it.
 *
 * <pre>
 * sum     = product { ("+" | "-") product }
 * product = factor { ("*" | "×" | "·" | "/" | "÷") factor }     and a number may stand straight before a factor
 * factor  = ("+" | "-") factor | number | letter | "(" sum ")"
 * </pre>
 */
final class Expressions {
    private static final int LONGEST = 60;
    /** "12", "0.5", "½" or "1 1/2". */
    private static final Pattern NUMBER =
            Pattern.compile("\\d{0,9}+[¼-¾⅐-⅞]|\\d{1,9}+(?:\\.\\d{1,9}+| \\d{1,9}+/[1-9]\\d{0,8}+)?");

    private static final String HAS_LETTER_BUT_NO_WORD = "(?!.*\\p{L}{2})(?=.*\\p{L})";
    private static final String SYMBOL = "[\\p{L}\\d.()+\\-*·×/÷^²³ ]";

    /** "x*", "x^", "x²" or "x(y". */
    private static final String LETTER_TIMES = "[\\p{L})] ?(?:[*·×^²³]|\\(\\W*\\p{L})";

    /** ")(" or ")x". */
    private static final String BRACKET_TIMES = "\\)[(\\p{L}]";

    /** "1/x" or ")/(x". */
    private static final String OVER_LETTER = "[\\d)] ?[/÷] ?\\(?\\p{L}";

    /** A product, a power or a quotient of letters that its signs give away: "x*y", "x^2", "1/x" or "(x+1)(x+2)". */
    private static final Pattern NOT_LINEAR = Pattern.compile(HAS_LETTER_BUT_NO_WORD + SYMBOL + "*?(?:"
            + String.join("|", LETTER_TIMES, BRACKET_TIMES, OVER_LETTER) + ")" + SYMBOL + "*+");

    /** "1/2", which the grammar reads as a division, and its writer as one number. */
    private static final Pattern SIMPLE_FRACTION = Pattern.compile("\\d{1,9}+ ?/ ?[1-9]\\d{0,8}+(?![\\d.])");

    /** @param fractions how its fractions and mixed numbers were written. There is none in x/2 or in (x+1)/2. */
    record Parsed(Linear value, List<WrittenFraction> fractions) {}

    private final String text;
    private final Set<WrittenFraction> fractions = new LinkedHashSet<>();
    private int at;

    private Expressions(String text) {
        this.text = text;
    }

    /** Null, unless it is linear and is written with a letter. */
    static @Nullable Parsed parse(String text) {
        if (text.length() > LONGEST || text.chars().noneMatch(Character::isLetter)) {
            return null;
        }
        Expressions parser = new Expressions(text);
        Linear sum = parser.sum();
        return sum != null && parser.at == text.length() ? new Parsed(sum, List.copyOf(parser.fractions)) : null;
    }

    /** Whether a text that does not parse is algebra all the same. */
    static boolean isNotLinear(String text) {
        return text.length() <= LONGEST && NOT_LINEAR.matcher(text).matches();
    }

    private @Nullable Linear sum() {
        Linear sum = product();
        while (sum != null && comes("+-")) {
            // The sign is left for the next factor to take.
            Linear term = product();
            sum = term == null ? null : sum.plus(term);
        }
        return sum;
    }

    private @Nullable Linear product() {
        Linear product = factor(false);
        while (product != null) {
            boolean divides = takes("/÷");
            boolean multiplies = !divides && (takes("*×·") || isCoefficient(product));
            if (!divides && !multiplies) {
                break;
            }
            Linear next = factor(divides);
            if (next == null) {
                return null;
            }
            product = divides ? quotient(product, next) : product(product, next);
        }
        return product;
    }

    /** Whether what has been read is a number that stands straight before a factor, as in "2x" and "2(x+1)". */
    private boolean isCoefficient(Linear read) {
        return read.isNumber() && (comes("(") || isLetterNext());
    }

    private static @Nullable Linear product(Linear a, Linear b) {
        if (a.isNumber()) {
            return b.times(a.constant());
        }
        return b.isNumber() ? a.times(b.constant()) : null;
    }

    private static @Nullable Linear quotient(Linear a, Linear b) {
        return b.isNumber() && b.constant().signum() != 0 ? a.times(b.constant().reciprocal()) : null;
    }

    /** @param isDivisor whether it follows a division sign, so that it starts no fraction: x/2/3 has none */
    private @Nullable Linear factor(boolean isDivisor) {
        boolean negative = takes("-");
        if (negative || takes("+")) {
            Linear signed = factor(isDivisor);
            return signed != null && negative ? signed.times(BigFraction.of(-1)) : signed;
        }
        if (takes("(")) {
            Linear inner = sum();
            return takes(")") ? inner : null;
        }
        at = afterSpaces();
        if (isLetterNext()) {
            return Linear.of(text.charAt(at++));
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            return null;
        }
        BigFraction fraction = Numerals.fraction(number.group());
        Matcher simpleFraction = SIMPLE_FRACTION.matcher(text).region(at, text.length());
        if (fraction != null) {
            noteFraction(number.group());
        } else if (!isDivisor && simpleFraction.lookingAt()) {
            noteFraction(simpleFraction.group());
        }
        at = number.end();
        return Linear.of(fraction != null ? fraction : Exact.of(new BigDecimal(number.group())));
    }

    private void noteFraction(String written) {
        Numeral fraction = Numerals.parse(written, LONGEST);
        fractions.add(WrittenFraction.of(fraction.value(), fraction.form()));
    }

    private boolean isLetterNext() {
        return at < text.length() && Character.isLetter(text.charAt(at));
    }

    private boolean comes(String signs) {
        return afterSpaces() < text.length() && signs.indexOf(text.charAt(afterSpaces())) >= 0;
    }

    private boolean takes(String signs) {
        boolean found = comes(signs);
        if (found) {
            at = afterSpaces() + 1;
        }
        return found;
    }

    private int afterSpaces() {
        int next = at;
        while (next < text.length() && text.charAt(next) == ' ') {
            next++;
        }
        return next;
    }
}
