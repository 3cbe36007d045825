package org.magicsquares.algorithm.figure.solve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Words;

/** The last number goes in the last blank. */
final class LastNumberRule implements FigureRule {

    @Override
    public Optional<FigureStep> apply(Filling filling) {
        if (filling.blanks().size() != 1) {
            return Optional.empty();
        }
        int cell = filling.blanks().get(0);
        BigFraction number = filling.unused().get(0);
        filling.write(cell, number);
        String text = Words.format("Only %s is left, so it goes in cell %d.", number, cell + 1);
        return Optional.of(new FigureStep("last-number", text, Map.of(cell, number), List.of()));
    }
}
