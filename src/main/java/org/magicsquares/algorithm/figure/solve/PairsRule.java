package org.magicsquares.algorithm.figure.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/**
 * A line with two blanks needs a pair of the numbers that are left. Where two such lines cross at a blank, that blank needs
 * a number from a pair of each. If there is only one such number, it goes there.
 */
final class PairsRule implements FigureRule {

    @Override
    public Optional<FigureStep> apply(Filling filling) throws Contradiction {
        for (int cell : filling.blanks()) {
            List<Filling.Group> crossing = filling.groups().stream()
                    .filter(group -> group.cells().contains(cell))
                    .filter(group -> filling.blanksAmong(group.cells()).size() == 2)
                    .toList();
            List<BigFraction> fitting = new ArrayList<>(filling.unused());
            for (Filling.Group group : crossing) {
                List<BigFraction> paired = paired(filling, group);
                if (paired.isEmpty()) {
                    throw new Contradiction(
                            "%s, and no two of the numbers that are left make that.", lack(filling, group));
                }
                fitting.retainAll(paired);
            }
            if (fitting.isEmpty()) {
                throw new Contradiction(
                        "%s Cell %d is in each of these, and no number suits them all.",
                        needs(filling, crossing), cell + 1);
            }
            if (fitting.size() == 1) {
                return Optional.of(fill(filling, cell, fitting.get(0), crossing));
            }
        }
        return Optional.empty();
    }

    private static FigureStep fill(Filling filling, int cell, BigFraction number, List<Filling.Group> crossing) {
        String text = Words.format(
                "%s Cell %d is in each of these, and only %s suits them all. So cell %2$d is %3$s.",
                needs(filling, crossing), cell + 1, number);
        List<Integer> lines =
                crossing.stream().flatMap(group -> group.lines().stream()).toList();
        filling.write(cell, number);
        return new FigureStep("only-fit", text, Map.of(cell, number), lines);
    }

    /** The numbers that are left and have a partner with which they complete a group, ascending. */
    private static List<BigFraction> paired(Filling filling, Filling.Group group) {
        BigFraction lacking = filling.lacking(group);
        return filling.unused().stream()
                .filter(number -> {
                    BigFraction partner = Exact.minus(lacking, number);
                    return filling.isUnused(partner) && !partner.equals(number);
                })
                .toList();
    }

    private static String needs(Filling filling, List<Filling.Group> groups) {
        return groups.stream().map(group -> need(filling, group)).collect(Collectors.joining(" "));
    }

    /** Such as "The line of cells 1, 2 and 3 needs 7 more: 1 and 6, or 3 and 4." */
    private static String need(Filling filling, Filling.Group group) {
        List<BigFraction> paired = paired(filling, group);
        String pairs = IntStream.range(0, paired.size() / 2)
                .mapToObj(k -> Words.format("%s and %s", paired.get(k), paired.get(paired.size() - 1 - k)))
                .collect(Collectors.joining(", or "));
        return lack(filling, group) + ": " + pairs + ".";
    }

    private static String lack(Filling filling, Filling.Group group) {
        return Words.format("%s needs %s more", Words.capitalised(group.name()), filling.lacking(group));
    }
}
