package org.magicsquares.algorithm.square;

import java.util.Collection;
import org.apache.commons.numbers.fraction.BigFraction;

/** What is done with a line's cells, and the words for it. */
public enum Operation {
    SUM("total", "add", "adds", "+"),
    /** Every cell must be positive. */
    PRODUCT("product", "multiply", "multiplies", "×");

    private final String result;
    private final String plural;
    private final String singular;
    private final String sign;

    Operation(String result, String plural, String singular, String sign) {
        this.result = result;
        this.plural = plural;
        this.singular = singular;
        this.sign = sign;
    }

    /** What every line should have: "total" or "product". */
    public String result() {
        return result;
    }

    /** As in "row 1 adds to 15". */
    public String comesTo() {
        return singular + " to";
    }

    /** As in "the rest add to 9". */
    public String comeTo() {
        return plural + " to";
    }

    public String sign() {
        return sign;
    }

    /** Refuses a grid that has a cell which this operation does not take, and names the cell. */
    public void requireSuits(LetteredGrid grid) {
        for (int cell = 0; this == PRODUCT && cell < grid.numbers().size(); cell++) {
            Linear value = grid.at(cell);
            if (value != null && (!value.isNumber() || value.constant().signum() <= 0)) {
                throw new Refusal(
                        Refusal.Kind.INVALID_PARAMETER,
                        "A square of products takes positive numbers only, and %s is %s.",
                        Position.of(cell, grid.order()).inWords(),
                        value.text(Notation.PLAIN));
            }
        }
    }

    /** The sum or the product of some numbers. */
    public BigFraction resultOf(Collection<BigFraction> numbers) {
        return this == SUM ? Exact.sum(numbers) : LineProduct.of(numbers);
    }

    /** The number that changes no result: 0 or 1. */
    public BigFraction identity() {
        return this == SUM ? BigFraction.ZERO : BigFraction.ONE;
    }

    /** What a result becomes when one of its numbers is taken out, and another is put in. */
    public BigFraction replacing(BigFraction result, BigFraction out, BigFraction in) {
        return this == SUM ? result.add(in).subtract(out) : result.multiply(in).divide(out);
    }
}
