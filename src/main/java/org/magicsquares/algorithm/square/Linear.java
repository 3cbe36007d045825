package org.magicsquares.algorithm.square;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;

/** A linear expression in single letters, such as 2x+1. No letter has a multiple of 0. */
public record Linear(SortedMap<Character, BigFraction> terms, BigFraction constant) {
    public static Linear of(BigFraction constant) {
        return new Linear(Collections.emptySortedMap(), constant);
    }

    public static Linear of(char letter) {
        return new Linear(ImmutableSortedMap.of(letter, BigFraction.ONE), BigFraction.ZERO);
    }

    public boolean isNumber() {
        return terms.isEmpty();
    }

    public BigFraction multipleOf(char letter) {
        return terms.getOrDefault(letter, BigFraction.ZERO);
    }

    public Linear plus(Linear other) {
        if (other.isNumber()) {
            return new Linear(terms, Exact.plus(constant, other.constant));
        }
        SortedMap<Character, BigFraction> sum = new TreeMap<>(terms);
        other.terms.forEach((letter, times) -> sum.merge(letter, times, BigFraction::add));
        sum.values().removeIf(times -> times.signum() == 0);
        return new Linear(sum, Exact.plus(constant, other.constant));
    }

    public Linear minus(Linear other) {
        return other.isNumber()
                ? new Linear(terms, Exact.minus(constant, other.constant))
                : plus(other.times(BigFraction.of(-1)));
    }

    public Linear times(BigFraction factor) {
        SortedMap<Character, BigFraction> product = new TreeMap<>(factor.signum() == 0 ? Map.of() : terms);
        product.replaceAll((letter, times) -> times.multiply(factor));
        return new Linear(product, constant.multiply(factor));
    }

    /** With another expression in place of one letter. */
    public Linear with(char letter, Linear value) {
        BigFraction times = terms.get(letter);
        return times == null ? this : plus(value.minus(of(letter)).times(times));
    }

    /** What one of its letters must be for the whole to be 0. */
    public Linear solvedFor(char letter) {
        return of(letter).minus(times(requireNonNull(terms.get(letter)).reciprocal()));
    }

    /** As a pupil writes it: "3x/2-y+1". */
    public String text(Notation notation) {
        if (isNumber()) {
            return notation.text(constant);
        }
        StringBuilder text = new StringBuilder();
        terms.forEach((letter, times) -> {
            BigInteger top = Exact.numerator(times).abs();
            text.append(times.signum() < 0 ? "-" : text.isEmpty() ? "" : "+")
                    .append(top.equals(BigInteger.ONE) ? "" : top)
                    .append(letter)
                    .append(Exact.isInteger(times) ? "" : "/" + Exact.denominator(times));
        });
        if (constant.signum() != 0) {
            text.append(constant.signum() < 0 ? "" : "+").append(notation.text(constant));
        }
        return text.toString();
    }
}
