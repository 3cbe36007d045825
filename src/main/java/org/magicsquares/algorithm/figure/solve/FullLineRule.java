package org.magicsquares.algorithm.figure.solve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.square.Words;

/** A full line gives the total. */
final class FullLineRule implements FigureRule {

    @Override
    public Optional<FigureStep> apply(Filling filling) {
        if (filling.total() != null) {
            return Optional.empty();
        }
        Figure figure = filling.figure();
        for (int line = 0; line < figure.lines().size(); line++) {
            List<Integer> cells = figure.lines().get(line);
            if (filling.blanksAmong(cells).isEmpty()) {
                BigFraction total = filling.sumSoFar(cells);
                filling.learnTotal(total);
                String text = Words.format(
                        "%s is full, and adds to %s. So every line must add to %2$s.",
                        Words.capitalised(figure.lineInWords(line)), total);
                return Optional.of(new FigureStep("total", text, Map.of(), List.of(line)));
            }
        }
        return Optional.empty();
    }
}
