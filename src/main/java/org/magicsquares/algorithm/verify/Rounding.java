package org.magicsquares.algorithm.verify;

import java.math.BigDecimal;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Words;

/** How rounding explains totals that differ. Each kind says only what {@link RoundingCheck} has worked out exactly. */
sealed interface Rounding {

    String inWords();

    /**
     * The decimals are rounded fractions, and with those fractions every line has the total.
     *
     * @param decimal one cell, as an example
     * @param fraction what that cell stands for
     */
    record OfFractions(BigDecimal decimal, BigFraction fraction, BigFraction total) implements Rounding {
        @Override
        public String inWords() {
            return Notation.FRACTIONS.format(
                    "Not magic as written, but the lines differ only by rounding. If %s stands for %s, and so on, every line adds to %s. Write the numbers as fractions to make the totals exact.",
                    decimal.toPlainString(), fraction, total);
        }
    }

    /**
     * The decimals are as long as a computer's, and the totals differ only in their last digits.
     *
     * @param total one total, without those digits
     */
    record OfFloats(BigDecimal total) implements Rounding {
        @Override
        public String inWords() {
            return Words.format(
                    "Not magic as written, but the lines differ only by as much as a computer's rounding. Every line adds to about %s.",
                    total.toPlainString());
        }
    }
}
