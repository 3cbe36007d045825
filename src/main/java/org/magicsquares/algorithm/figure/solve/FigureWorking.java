package org.magicsquares.algorithm.figure.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Notation;

/**
 * What a person can work out of a figure with certainty. The simplest rule that applies is always the next one used.
 *
 * @param finished whether the steps fill every blank
 * @param contradiction why there is no solution, if the steps come upon a reason
 */
public record FigureWorking(
        List<FigureStep> steps, boolean finished, @Nullable String contradiction) {

    public static FigureWorking of(FigureProblem problem) {
        List<FigureRule> rules = List.of(
                new FullLineRule(),
                new LastBlankOfLineRule(),
                new LastNumberRule(),
                new SharedCellsRule(problem.figure()),
                new PairsRule());
        List<FigureStep> steps = new ArrayList<>();
        try {
            Filling filling = new Filling(problem);
            for (Optional<FigureStep> step = next(filling, rules); step.isPresent(); step = next(filling, rules)) {
                steps.add(step.get());
            }
            return new FigureWorking(steps, filling.blanks().isEmpty(), null);
        } catch (Contradiction found) {
            return new FigureWorking(steps, false, found.reason(Notation.PLAIN));
        }
    }

    private static Optional<FigureStep> next(Filling filling, List<FigureRule> rules) throws Contradiction {
        filling.requireFullGroupsToAgree();
        for (FigureRule rule : rules) {
            Optional<FigureStep> step = rule.apply(filling);
            if (step.isPresent()) {
                return step;
            }
        }
        return Optional.empty();
    }

    public boolean needsOnlyLastBlanks() {
        return finished && steps.stream().allMatch(step -> step.rule().equals(LastBlankOfLineRule.NAME));
    }
}
