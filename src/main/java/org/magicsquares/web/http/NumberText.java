package org.magicsquares.web.http;

import java.math.BigInteger;
import java.util.Optional;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Numeral;
import org.magicsquares.web.problem.ApiException;

/**
 * One number in a parameter, which may be written in any way that a cell may.
 *
 * @param name the parameter's
 * @param operation with products, it may be a power
 */
record NumberText(String name, String text, int mostDigits, Operation operation) {
    /** The limit on a cell's digits may be lower than a seed needs. */
    private static final int LONG_DIGITS = 19;

    NumberText(String name, String text, int mostDigits) {
        this(name, text, mostDigits, Operation.SUM);
    }

    /** Empty if it is no number, or if it is in brackets and so may be negative. */
    Optional<Numeral> read() {
        return CellReader.number(text, mostDigits, operation)
                .filter(number -> number.form().type() != CellType.BRACKETED);
    }

    /** Empty for "1.000" too, which is 1 to some writers and a thousand to others. */
    Optional<BigInteger> readWhole() {
        return new NumberText(name, text, Math.max(mostDigits, LONG_DIGITS))
                .read()
                .filter(number -> number.form().type() != CellType.POINT_OR_THOUSANDS)
                .map(number -> number.settled(false))
                .filter(Exact::isInteger)
                .map(Exact::numerator);
    }

    Numeral require() {
        return read().orElseThrow(this::notANumber);
    }

    /** A whole number that fits a signed integer of so many bits. */
    long requireWhole(int bits) {
        BigInteger number = readWhole()
                .orElseThrow(() -> ApiException.invalidValue(
                        name, "must be a whole number, such as 15 or 1000, not %s.", Words.quote(text)));
        if (number.bitLength() >= bits) {
            throw ApiException.invalidValue(
                    name, "is out of range: %s overflows a %d-bit integer.", Words.quote(text), bits);
        }
        return number.longValue();
    }

    ApiException notANumber() {
        if (CellReader.number(text, mostDigits, operation).isPresent()) {
            String fault = "has %s, which may be negative, as in accounts. Write a minus sign, or no brackets.";
            return ApiException.invalidValue(name, fault, Words.quote(text));
        }
        String examples = operation == Operation.SUM ? "15, -3, 0.5, 7/3 or 1 1/6" : "216, 6^3, 0.5 or 7/3";
        return ApiException.invalidValue(
                name,
                "has %s, which is not a number such as %s, of at most %,d digits.",
                Words.quote(text),
                examples,
                mostDigits);
    }
}
