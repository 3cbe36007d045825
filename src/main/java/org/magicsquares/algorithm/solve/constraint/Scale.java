package org.magicsquares.algorithm.solve.constraint;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Words;

/**
 * What the solver's values stand for, and how its sentences speak of them. The solver only ever adds. For sums a value
 * is the number itself, and for products it is a logarithm.
 *
 * <p>A sentence marks the words that depend on the operation with braces, as in "row 1 {adds to} 15".
 */
public interface Scale {
    Operation operation();

    Notation notation();

    /** The number that a value stands for; empty if that is irrational. */
    Optional<BigFraction> number(BigFraction value);

    String text(Linear value);

    static Scale ofSums(Notation notation) {
        return new Sums(notation);
    }

    default boolean isInteger(BigFraction value) {
        return number(value).filter(Exact::isInteger).isPresent();
    }

    /** For a sentence that differs by more than its marked words. */
    default String either(String forSums, String forProducts) {
        return operation() == Operation.SUM ? forSums : forProducts;
    }

    /** As {@link Words#format}, with values as what they stand for. */
    default String format(String template, Object... arguments) {
        return worded(
                Words.format(template, Arrays.stream(arguments).map(this::shown).toArray()));
    }

    /** With each marked word in its place. */
    default String worded(String text) {
        return text.replace("{adds to}", operation().comesTo())
                .replace("{add to}", operation().comeTo())
                .replace("{total}", operation().result())
                .replace("{sums}", either("sums", "products"));
    }

    private Object shown(Object argument) {
        if (argument instanceof BigFraction value) {
            return text(Linear.of(value));
        }
        return argument instanceof Linear value ? text(value) : argument;
    }

    /** Every value stands for itself. */
    record Sums(Notation notation) implements Scale {
        @Override
        public Operation operation() {
            return Operation.SUM;
        }

        @Override
        public Optional<BigFraction> number(BigFraction value) {
            return Optional.of(value);
        }

        @Override
        public String text(Linear value) {
            return value.text(notation);
        }
    }
}
