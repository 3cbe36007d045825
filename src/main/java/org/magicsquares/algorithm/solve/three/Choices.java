package org.magicsquares.algorithm.solve.three;

import com.google.common.collect.Iterators;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;

/**
 * The values that are worth trying in an open cell of a {@link Family}: every {@code stride}-th integer between two ends.
 *
 * @param least null if there is no end below
 * @param most null if there is no end above
 */
record Choices(
        int cell,
        BigFraction sample,
        BigFraction stride,
        @Nullable BigFraction least,
        @Nullable BigFraction most) {
    /** The fewest first, and those that never end last. */
    static final Comparator<Choices> FEWEST_FIRST =
            Comparator.comparing(Choices::span, Comparator.nullsLast(Comparator.naturalOrder()));

    /** Stands for the cell's value in the inequalities. */
    private static final char VALUE = 'v';

    /** The values that leave room for the {@code positive} cells to be 1 or more. */
    static Choices of(Family family, int cell, List<Integer> positive) {
        Linear expression = family.at(cell);
        char parameter = expression.terms().firstKey();
        Linear inValue = expression.minus(Linear.of(VALUE)).solvedFor(parameter);
        Inequalities room = Inequalities.atLeastOne(positive.stream()
                .map(each -> family.at(each).with(parameter, inValue))
                .toList());
        Inequalities onValue = room.projectedOn(VALUE);
        BigFraction sample = expression.constant();
        BigFraction stride = BigFraction.of(family.stride(cell));
        return new Choices(
                cell,
                sample,
                stride,
                onValue.least(VALUE)
                        .map(least -> rounded(least, sample, stride.negate()))
                        .orElse(null),
                onValue.most(VALUE).map(most -> rounded(most, sample, stride)).orElse(null));
    }

    /** The nearest of the cell's values at or below a number or, with a negative stride, at or above it. */
    private static BigFraction rounded(BigFraction number, BigFraction sample, BigFraction stride) {
        return sample.add(Exact.floor(number.subtract(sample).divide(stride)).multiply(stride));
    }

    /** How many strides lie between the ends; null if the values never end. */
    @Nullable
    BigFraction span() {
        return least == null || most == null ? null : most.subtract(least).divide(stride);
    }

    /** All of them, the nearest to a number first. */
    Iterable<BigFraction> nearestFirst(BigFraction number) {
        BigFraction start = rounded(number, sample, stride);
        if (most != null && start.compareTo(most) > 0) {
            start = most;
        }
        if (least != null && start.compareTo(least) < 0) {
            start = least;
        }
        BigFraction middle = start;
        Iterator<BigFraction> down = from(middle, stride.negate());
        Iterator<BigFraction> up = from(middle.add(stride), stride);
        return () -> Iterators.mergeSorted(
                List.of(up, down),
                Comparator.comparing(value -> value.subtract(middle).abs()));
    }

    private Iterator<BigFraction> from(BigFraction first, BigFraction step) {
        return Stream.iterate(first, this::isWithinEnds, step::add).iterator();
    }

    private boolean isWithinEnds(BigFraction value) {
        boolean tooSmall = least != null && value.compareTo(least) < 0;
        boolean tooLarge = most != null && value.compareTo(most) > 0;
        return !tooSmall && !tooLarge;
    }
}
