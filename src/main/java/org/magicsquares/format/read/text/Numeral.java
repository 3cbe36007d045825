package org.magicsquares.format.read.text;

import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;

/** One number, and how it was written. */
public record Numeral(BigFraction value, CellForm form) {
    /**
     * Its value as a parameter. "1,234" is over a thousand, unless the numbers beside it have decimal commas. "1.234" is
     * always a decimal, since programs write it so.
     */
    public BigFraction settled(boolean besideDecimalCommas) {
        boolean isThousands = form.type() == CellType.COMMA_OR_THOUSANDS && !besideDecimalCommas;
        return isThousands ? value.multiply(1000) : value;
    }
}
