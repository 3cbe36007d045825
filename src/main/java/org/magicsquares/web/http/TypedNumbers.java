package org.magicsquares.web.http;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.FractionHabits;
import org.magicsquares.format.read.text.Numeral;

/** The numbers of one parameter with their doubtful commas settled, and the notation that they were typed in. */
record TypedNumbers(List<BigFraction> values, Notation notation) {
    static TypedNumbers of(List<Numeral> numerals, boolean gridHasDecimalCommas) {
        boolean decimalCommas = gridHasDecimalCommas
                || numerals.stream().anyMatch(each -> each.form().type() == CellType.DECIMAL_COMMA);
        FractionHabits habits = new FractionHabits();
        numerals.forEach(each -> habits.add(each.value(), each.form()));
        return new TypedNumbers(
                numerals.stream().map(each -> each.settled(decimalCommas)).toList(), habits.notation());
    }
}
