package org.magicsquares.algorithm.figure.solve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Words;

/** The last blank of a line takes what the line still lacks. So does the last blank among the shared cells. */
final class LastBlankOfLineRule implements FigureRule {

    static final String NAME = "last-blank";

    @Override
    public Optional<FigureStep> apply(Filling filling) throws Contradiction {
        for (Filling.Group group : filling.groups()) {
            List<Integer> blanks = filling.blanksAmong(group.cells());
            if (blanks.size() == 1) {
                return Optional.of(fill(filling, group, blanks.get(0)));
            }
        }
        return Optional.empty();
    }

    private static FigureStep fill(Filling filling, Filling.Group group, int cell) throws Contradiction {
        BigFraction number = filling.lacking(group);
        String sums = Words.format(
                "%s must add to %s, and has %s so far.",
                Words.capitalised(group.name()), group.sum(), filling.sumSoFar(group.cells()));
        return new FigureStep(NAME, filling.writeForced(cell, number, sums), Map.of(cell, number), group.lines());
    }
}
