package org.magicsquares.algorithm.solve.deduce;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;

/** The numbers that a puzzle is to use, which a pupil crosses off. It is empty if the puzzle lists none. */
final class Checklist {

    private final List<BigFraction> all;
    private final String name;

    /** How many times each is still to be used. */
    private final Map<BigFraction, Integer> unused = new LinkedHashMap<>();

    /**
     * @param all each number as often as it is to be used
     * @param name what a sentence calls them
     */
    Checklist(List<BigFraction> all, String name) {
        this.all = all;
        this.name = name;
        all.forEach(number -> unused.merge(number, 1, Integer::sum));
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    List<BigFraction> all() {
        return all;
    }

    String name() {
        return name;
    }

    /** @param opening how the sentence starts, if the number is not to be had: "The 7 in row 1, column 2 is" */
    void crossOff(BigFraction number, Supplier<String> opening) throws Contradiction {
        if (!unused.containsKey(number)) {
            String fault = all.contains(number) ? "%s already used, and %s have no more of it." : "%s not one of %s.";
            throw new Contradiction(fault, opening.get(), name);
        }
        unused.computeIfPresent(number, (each, count) -> count == 1 ? null : count - 1);
    }

    /** The unused numbers that make this sum with another unused one. */
    Set<BigFraction> pairedTo(BigFraction sum) {
        Set<BigFraction> paired = new HashSet<>();
        for (BigFraction number : unused.keySet()) {
            BigFraction partner = Exact.minus(sum, number);
            int copiesNeeded = partner.equals(number) ? 2 : 1;
            if (unused.getOrDefault(partner, 0) >= copiesNeeded) {
                paired.add(number);
            }
        }
        return paired;
    }
}
