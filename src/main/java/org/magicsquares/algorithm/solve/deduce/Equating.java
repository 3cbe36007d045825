package org.magicsquares.algorithm.solve.deduce;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Words;

/**
 * What follows when two things in a grid must be equal: the value of a letter, or a contradiction. Like a rule, each method
 * returns whether it took a step.
 */
record Equating(WorkingGrid grid) {

    /** As {@link #equate}, if the total is known and is not already the same. */
    boolean withTotal(Fact fact) throws Contradiction {
        Fact total = grid.sourceOfTotal();
        return total != null && !total.value().equals(fact.value()) && equate(total, fact);
    }

    /** The two must not be alike already. */
    boolean equate(Fact one, Fact other) throws Contradiction {
        boolean lettersCancel = one.value().minus(other.value()).isNumber();
        if (lettersCancel) {
            String opening = grid.hasWritten() ? "The working leads to a contradiction. " : "";
            String ending = one.value().isNumber() ? "" : " No values of the letters make those equal.";
            throw new Contradiction("%s%s%s", opening, inWords(one, "but", other), ending);
        }
        String why = inWords(one, "and", other);
        return one.value().isNumber()
                ? solve(why, "equation", other.value(), one.value())
                : solve(why, "equation", one.value(), other.value());
    }

    /** The laws that two facts rest on, and then the facts. */
    private String inWords(Fact one, String conjunction, Fact other) {
        String facts = grid.format(
                "%s %s, %s %s %s.",
                one.words().get(), one.value(), conjunction, other.words().get(), other.value());
        return Stream.of(one.law(), other.law(), Words.capitalised(facts))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Takes a step that solves an equation for its last letter, and one that puts the answer in that letter's place. */
    boolean solve(String why, String rule, Linear left, Linear right) throws Contradiction {
        Linear zero = left.minus(right);
        char letter = zero.terms().lastKey();
        Linear value = zero.solvedFor(letter);
        BigFraction times = requireNonNull(zero.terms().get(letter)).abs();
        List<Linear> given = List.of(left, right);
        List<Linear> collected = List.of(Linear.of(letter).times(times), value.times(times));
        List<Linear> solved = List.of(Linear.of(letter), value);
        // Changing sides is not worth showing, unless it gives the answer.
        List<String> forms = Stream.of(given, collected, solved)
                .filter(sides -> sides.equals(solved) || !sides.equals(Lists.reverse(given)))
                .distinct()
                .map(sides -> grid.text(sides.get(0)) + " = " + grid.text(sides.get(1)))
                .toList();
        String rest = forms.size() == 1 ? "" : ", which gives " + String.join(" and ", forms.subList(1, forms.size()));
        grid.remark(rule, why + " So " + forms.get(0) + rest + ".");
        return grid.substitute(letter, value);
    }
}
