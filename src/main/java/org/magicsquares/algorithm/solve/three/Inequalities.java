package org.magicsquares.algorithm.solve.three;

import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Linear;

/** Expressions that must each be 0 or more, where the letters may be any real numbers. */
record Inequalities(List<Linear> expressions) {
    static Inequalities atLeastOne(List<Linear> values) {
        return new Inequalities(values.stream()
                .map(value -> value.minus(Linear.of(BigFraction.ONE)))
                .toList());
    }

    boolean canHold() {
        return without(letters()).expressions.stream()
                .allMatch(each -> each.constant().signum() >= 0);
    }

    /** What they say of one letter alone. */
    Inequalities projectedOn(char letter) {
        return without(Sets.difference(letters(), Set.of(letter)));
    }

    /** The greatest lower bound, once no other letter is left. */
    Optional<BigFraction> least(char letter) {
        return bounds(letter, 1).map(Linear::constant).max(Comparator.naturalOrder());
    }

    /** The least upper bound, once no other letter is left. */
    Optional<BigFraction> most(char letter) {
        return bounds(letter, -1).map(Linear::constant).min(Comparator.naturalOrder());
    }

    private Set<Character> letters() {
        return expressions.stream()
                .flatMap(each -> each.terms().keySet().stream())
                .collect(Collectors.toSet());
    }

    private Inequalities without(Set<Character> letters) {
        Inequalities left = this;
        for (char letter : letters) {
            left = left.without(letter);
        }
        return left;
    }

    /** Fourier and Motzkin's elimination: a letter has a value just when no lower bound is above an upper one. */
    private Inequalities without(char letter) {
        Stream<Linear> unconcerned =
                expressions.stream().filter(each -> !each.terms().containsKey(letter));
        Stream<Linear> gaps =
                bounds(letter, -1).flatMap(upper -> bounds(letter, 1).map(upper::minus));
        return new Inequalities(Stream.concat(unconcerned, gaps).distinct().toList());
    }

    /** @param sign of the letter's multiple: 1 for its lower bounds, and −1 for its upper ones */
    private Stream<Linear> bounds(char letter, int sign) {
        return expressions.stream()
                .filter(each -> each.multipleOf(letter).signum() == sign)
                .map(each -> each.solvedFor(letter));
    }
}
